import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { json, putDown, showTab } from "./steps.js";

export async function settleTheDispute(user) {
  await user.inspect("home");
  await user.tap("Test of Arms", "Settle a dispute");
  await user.sees("Choose a counter");
  await user.inspect("dispute-empty");
  user.taps = 0;
  await putDown(user, "tank", "0501", "0601");
  await user.tap("red", "Side");
  await putDown(user, "rifles", "0505");
  await putDown(user, "observer", "0505");
  await user.seesCounter("observer 0505 ok");
  await user.inspect("dispute-set-up");

  await user.tap("Orders");
  await user.tapUnit("tank");
  // 6 against 3 is 2-1, where a 5 or a 6 kills; the observer then dies on 1 or 2.
  await user.sees(/tank fire rifles rifles: .*destroyed 1\/3 .*observer: .*destroyed 1\/9/, ".targets");
  assert.equal(await user.page.$$eval(".rings .lit", (lit) => lit.length), 1);
  await user.inspect("dispute-order");
  await user.tapUnit("observer");
  await user.sees("[stacks.individual]", ".written-lines");
  await user.tap("6", "Faces of the die");
  await user.tapUnit("tank-2");
  await user.tapUnit("rifles");
  await user.sees("is 1 die short");
  await user.tap("5", "Faces of the die");
  await user.sees("the companion roll for observer");
  await user.inspect("dispute-dice");
  await user.tap("4", "Faces of the die");
  await user.tap("Result");
  await user.tap("destroyed", "What the table made of rifles");
  await user.tap("destroyed", "What the table made of observer");
  await user.sees("the table's result is not valid; 1 order is illegal.");
  await user.inspect("dispute-result");
  await showTab(user, "Ruling");
  await user.sees("observer is ok, not destroyed as claimed");
  assert.ok(user.taps <= 20, `it took ${user.taps} taps`);
  await user.sees("It would be legal under stacks = random or rules = original");
  await user.inspect("dispute-ruling");

  const ruling = json(["judge", await user.save("The scenario")], 1);
  assert.deepEqual(
    ruling.faults.map(({ rule }) => rule),
    ["stacks.individual"],
  );
  assert.deepEqual(ruling.disagrees, ["observer"]);
  assert.ok(json(["verify", await user.save("The log")]).ok);
  assert.match(readFileSync(await user.save("The page"), "utf8"), /data-unit='rifles' data-status='destroyed'/);
}

export async function editTextAndMap(user) {
  await user.tap("Example: did the observer die?");
  await user.tap("Text");
  const label = "The text of observer-dispute.toml";
  const text = await user.valueOf(label);
  await user.fill(label, text.replace('"0601"', '"0701"'));
  await user.seesCounter("tank-2 0701 ok");
  await user.fill(label, text.replace("defence = 3", "defenc = 3"));
  await user.sees(/observer-dispute.toml, line 8: .*"defenc".*defence/, ".remarks");
  assert.equal(await user.text(".numbers .faulty"), "8");
  await user.inspect("dispute-text");
  await user.fill(label, text);
  await user.seesCounter("tank-2 0601 ok");

  await user.tap("Set up");
  await user.tap("woods", "Terrain");
  await user.tapPlace("0404");
  await user.until("the woods", () => user.page.$eval(".ground", ({ innerHTML }) => innerHTML.includes("woods")));
  await user.tap("tank-2", "Units to change");
  await user.fill("name", "Old Faithful");
  await user.sees("Old Faithful", ".side-panel h2");
  await user.inspect("dispute-unit");
  await user.tapPlace("0603");
  await user.seesCounter("Old Faithful 0603 ok");
  await user.tap("Undo");
  await user.seesCounter("Old Faithful 0601 ok");
  await user.tap("Redo");
  await user.seesCounter("Old Faithful 0603 ok");
  await user.tap("Text");
  assert.match(
    await user.valueOf(label),
    /^# A table's mistake.*"?Old Faithful"? fire rifles : 5 4.*woods = \["0404"\]/s,
  );
}

export async function correctAMistake(user) {
  await user.tap("Example: did the observer die?");
  await user.tap("Orders");
  await user.tap("4", "The orders so far");
  await user.tap("2", "Faces of the die");
  await user.sees("tank-2 fire rifles 5 2", ".written-lines");
  await user.seesCounter("observer 0505 destroyed");
  await user.tap("Put an order before this");
  await user.seesCounter("rifles 0505 ok");
  await user.inspect("dispute-insert");
  await user.tapUnit("tank-1");
  await user.tap("tank-1 fire rifles");
  await user.tap("1", "Faces of the die");
  await user.sees(/tank-1 fire observer 6 .* tank-1 fire rifles 1 .* tank-2 fire rifles 5 2/, ".written-lines");
}

export async function disputeOnATable(user) {
  await user.tap("A Fistful of TOWs", "Settle a dispute");
  await putDown(user, "heavy-tank", "10,4");
  await user.tap("red", "Side");
  await putDown(user, "light-tank", "12,18");
  await user.tap("Types of your own");
  await user.fill("Or paste a row", "name\tkind\tfront\tflank\nT-55\tvehicle\t5\t3");
  await user.inspect("dispute-types");
  await user.tap("Add these types");
  await user.sees("Tap the map to put down: T-55.");
  await user.tapPlace("30,20");
  await user.seesCounter("T-55 30,20 ok");
  await user.tap("cover", "Terrain");
  await user.tapPlace("20,6");
  await user.tapPlace("28,11");
  await user.tap("Orders");
  await user.tapUnit("heavy-tank");
  await user.tap("move", "Orders");
  await user.sees("The lit ones are legal");
  await user.inspect("dispute-table");
  await user.tapPlace("13,8");
  await user.seesCounter("heavy-tank 13,8 ok");
  await user.tapUnit("heavy-tank");
  await user.tap("fire", "Orders");
  await user.tap("heavy-tank fire light-tank");
  await user.tap("10", "Faces of the die");
  await user.sees("heavy-tank fire light-tank 10", ".written-lines");
  const saved = readFileSync(await user.save("The scenario"), "utf8");
  assert.match(saved, /from = \[20, 6\], to = \[28, 11\]/);
  assert.match(saved, /turn 1 blue move\nheavy-tank move 13,8\nturn 1 blue fire\nheavy-tank fire light-tank : 10\n/);
}
