import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { showTab } from "./steps.js";

export async function studyAPosition(user) {
  await user.tap("Example: did the observer die?");
  await user.tap("Study");
  await user.choose("The chance that", "rifles");
  await user.choose("Vary", "rifles: defence");
  await user.fill("Values", "2,3,6");
  await user.choose("Test that the chance", "never rises");
  await user.tap("Make the table");
  await user.sees("the chance never rises along unit.rifles.defence");
  await user.inspect("study-table");
  assert.match(readFileSync(await user.download("Save the spreadsheet"), "utf8"), /^unit.rifles.defence,chance,/);

  await user.tap("Prove");
  await user.choose("Can this unit…", "observer");
  await user.tap("Run the proof");
  await user.sees("no game within the bounds has fewer orders");
}

export async function proveAndPublish(user) {
  await user.tap("Example: leaders direct fire");
  assert.match(readFileSync(await user.save("The player aid"), "utf8"), /<b>leader-directs<\/b>/);
  await showTab(user, "Try it");
  await user.tap("Show what changes");
  assert.match(
    readFileSync(await user.download("Save the page for playtesters"), "utf8"),
    /Leaders did nothing but rally/,
  );

  await user.tap("Prove");
  await user.choose("Ask about an invariant", "individual-hit");
  await user.tap("Run the proof");
  await user.sees("Proved: individual-hit, within these bounds");
  await user.inspect("rules-proof");
}
