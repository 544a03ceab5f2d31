import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { json, putDown, showTab } from "./steps.js";

export async function tryARule(user) {
  await user.tap("Test of Arms", "Try a rule");
  await user.fill("Find a rule", "companion.dies_on");
  await user.fill("companion.dies_on", "7000000");
  await user.sees("companion.dies_on", ".notice");
  await user.tap("Close");
  await user.fill("companion.dies_on", "1");
  await user.sees("companion.dies_on: 2 → 1");
  await user.inspect("rules-change");
  await showTab(user, "Try it");
  await user.tap("Show what changes");
  await user.sees("Open on the map");
  await user.inspect("rules-what-changes");
  await user.tap("Open on the map");
  await user.until("a map", async () => (await user.counters()).length > 1);
  await user.page.goBack();

  await user.tap("Check");
  await user.choose("Games", "100");
  await user.choose("Can a unit of this kind…", "observer");
  await user.tap("Run the check");
  await user.sees(/observer destroyed.* is broken/);
  await user.inspect("rules-check");
  await user.tap("Open on the map");
  await user.until("a lost observer", async () => (await user.page.$$(".replay .line")).length > 0);
  await user.page.goBack();

  await user.tap("Compare");
  await user.choose("Games of each", "10,000");
  await user.tap("Run the comparison");
  await user.sees(/\d+ of 20,000 games/);
  await user.inspect("rules-progress");
  await user.tap("Stop");
  await user.sees("Stopped");
  await user.choose("Games of each", "50");
  await user.tap("Run the comparison");
  await user.sees("blue wins");
  await user.inspect("rules-compare");
  assert.match(readFileSync(await user.download("Save the chart"), "utf8"), /The difference from revised/);

  await user.tap("Sweep");
  await user.choose("Games of each", "10");
  await user.choose("The second side's bot", "hold");
  await user.tap("Run the sweep");
  await user.sees("blue tactical, red hold");
  await user.sees("force.blue");
  await user.until("the chart", () => user.page.$eval(".result-picture", (chart) => chart.clientHeight > 100));
  await user.inspect("rules-sweep");
  assert.equal(
    json(["rules", "test-of-arms", "companion.dies_on", "--rules", await user.save("The rules")]).values[0].value,
    "1",
  );
}

export async function addRules(user) {
  await user.tap("Test of Arms", "Try a rule");
  await user.tap("Add");
  await user.fill("The rule, in a sentence", "Close fire is deadly.");
  await user.tap("Manual: Modifiers");
  await user.sees("[[modifier]]", "dialog");
  await user.inspect("rules-manual");
  await user.tap("Close");
  await user.fill("Only when", "range <= 2");
  await user.inspect("rules-add");
  await user.tap("Add the modifier");
  await user.sees("The modifier close-fire-is is added.");
  await user.fill("Paste them here", "die\t1-1\t2-1\n1\t-\t-\n2\t-\t-\n3\t-\t-\n4\t-\tP\n5\tP\tP\n6\tP\tX\n");
  await user.tap("Close");
  await user.tap("Use these cells");
  await user.sees("Your cells are now in fire.table.");
  await user.tap("Close");
  await user.open("Open a script…", "docs/examples/dig-in.lua");
  await user.control("The text of dig-in.lua");
  await user.tap("Change");
  await user.fill("Find a rule", "fire.table");
  await user.choose("2-1, on a 5", "X");
  await user.until("the cell", async () => (await user.valueOf("2-1, on a 5")) === "X");
  await user.inspect("rules-table");

  await showTab(user, "Try it");
  await user.tap("Use them");
  await user.tap("Set up a position");
  await putDown(user, "tank", "0202");
  await user.tap("red", "Side");
  await putDown(user, "rifles", "0204");
  await user.tap("Orders");
  await user.tapUnit("rifles");
  await user.control("dig", "Orders");
  await user.tap("Cancel");
  await user.tapUnit("tank");
  // 6 against 3 is the last column, in which only a 5 and a 6 now kill.
  await user.sees("rifles: ok 1/2 (50.0%), pinned 1/6 (16.7%), destroyed 1/3 (33.3%)");
}

export async function playALuaGame(user) {
  await user.tap("muskets.lua");
  const text = await user.valueOf("The text of muskets.lua");
  await user.inspect("rules-lua");
  await user.fill("The text of muskets.lua", `\n\nnonsense(\n${text}`);
  await user.sees(/muskets.lua, line \d+/, ".remarks");
  await user.tap("Undo");
  await showTab(user, "Try it");
  await user.tap("Use them");
  await user.tap("Play the game's small starter");
  await user.tap("Start");
  await user.tap("blue1", "Units that can act");
  await user.control("Cancel");
  await user.until("lit places", () => user.page.$eval(".lit-place", (dots) => dots.getAttribute("d")));
  await user.inspect("play-lua");
}
