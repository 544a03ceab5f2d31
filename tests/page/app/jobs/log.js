import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { play, rollcall } from "../../support.js";
import { json } from "./steps.js";

export async function checkALog(user) {
  const log = "replays/river-crossing.replay";
  await user.open("Open a log…", log);
  await user.sees("This log is verified.");
  await user.sees(json(["verify", log]).digest);
  await user.inspect("log-verdict");

  await user.tap("Replay");
  await user.tap("Go to the end");
  const { units } = json(["state", log]);
  const expected = Object.entries(units).map(([name, { at, status }]) => [name, at, status].filter(Boolean).join(" "));
  assert.deepEqual(await user.counters(), expected.sort());
  await user.choose("Whose story to tell", "major");
  await user.inspect("log-replay");
  await user.tap("Why?");
  await user.sees(/major.* is destroyed.*stacks\.companion/, "dialog");
  await user.inspect("log-why");
  await user.tap("Close");

  await user.tap("Luck");
  await user.sees(String(json(["luck", log]).dice[0].count));
  await user.inspect("log-luck");
  await user.tap("Other rules");
  const { units: fates } = json(["diff", log, "--against", "original"], 1);
  await user.tap("In words");
  await user.sees(
    new RegExp(
      Object.keys(fates)
        .map((name) => `(?=.*${name})`)
        .join(""),
    ),
    "dialog",
  );
  await user.inspect("log-other-rules-in-words");
  await user.tap("Close");
  await user.until("two boards", async () => (await user.page.$$(".board")).length === 2);
  await user.inspect("log-other-rules");

  await user.tap("Save");
  await user.inspect("save");
  const again = play(await user.download("The scenario"), "exported.replay");
  assert.deepEqual(readFileSync(again), readFileSync(log));
  rollcall(["rules", "test-of-arms", "--rules", await user.save("The rules")]);
}
