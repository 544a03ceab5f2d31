// Each job from end to end, by pointing. Expected results are the rules', or the command line's on the same files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { play, rollcall, scratch } from "../support.js";
import { KeyboardUser } from "./keyboard-user.js";
import { desktop, launch, phone, withApp } from "./user.js";

const json = (words, status) => JSON.parse(rollcall([...words, "--json"], status));

/** On a wide screen the ruling, and the trials of rules, are always in view. */
async function showTab(user, tab) {
  if (user.size === phone) await user.tap(tab);
}

async function putDown(user, counter, ...places) {
  await user.tap(counter, "Counters");
  for (const place of places) await user.tapPlace(place);
}

async function settleTheDispute(user) {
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

async function editTextAndMap(user) {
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

async function correctAMistake(user) {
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

async function disputeOnATable(user) {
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

async function checkALog(user) {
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

const duel = `game = "test-of-arms"
title = "Duel"
turns = 2
unit = [
  { id = "tank", side = "blue", kind = "afv", at = "0202", attack = 6, range = 2, defence = 8, move = 2 },
  { id = "rifles", side = "red", kind = "troop", at = "0204", defence = 3 },
]
battery = [{ id = "guns", side = "blue", type = "field" }]
map = { columns = 6, rows = 6 }
`;

async function startDuel(user, ...choices) {
  await user.open("Open a scenario or log…", scratch("duel.toml", duel));
  for (const choice of choices) await user.tap(choice);
  await user.inspect("play-seating");
  await user.tap("Start");
}

async function endPhase(user, next) {
  await user.tap("End the phase");
  await user.sees(next);
}

async function endAnyPhase(user) {
  const moment = await user.text(".moment");
  await user.tap((await user.has("Do not react")) ? "Do not react" : "End the phase");
  await user.until("the next phase", async () => (await user.text(".moment")) !== moment);
}

async function playABot(user) {
  await startDuel(user, "We throw real dice");
  await user.sees("Turn 1, blue: plot");
  await endPhase(user, "Turn 1, blue: first-fire");
  await user.tap("Undo");
  await user.sees("Turn 1, blue: plot");
  await endPhase(user, "Turn 1, blue: first-fire");
  await user.tapUnit("tank");
  await user.sees("rifles: ok", ".targets");
  await user.inspect("play-order");
  await user.tapUnit("rifles");
  await user.sees("Tap its face");
  await user.inspect("play-dice");
  await user.tap("6", "Faces of the die");
  await user.seesCounter("rifles 0204 destroyed");
  await user.tap("Undo");
  await user.sees("That cannot be taken back: a die has been rolled.");
  await user.tap("Close");
  while (await user.has("End the phase")) await endAnyPhase(user);
  await user.sees("The game is over: blue wins");
  await user.inspect("play-over");
  assert.deepEqual(
    json(["verify", await user.save("The log")]).cautions.map(({ kind }) => kind),
    ["thrown"],
  );
}

async function playAtOneScreen(user) {
  await user.open("Open a scenario or log…", "replays/bradley-advance.toml");
  await user.tap("At one screen");
  await user.tap("Start");
  const log = play("replays/bradley-advance.toml", "advance.replay", "--seed", "1");
  const seenBy = (side) => Object.keys(json(["state", log, "--side", side]).units).sort();
  const names = async () =>
    (await user.page.$$eval("[data-unit]", (all) => all.map(({ dataset }) => dataset.unit))).sort();
  const hidden = seenBy("red").filter((name) => !seenBy("blue").includes(name));
  assert.ok(hidden.length > 0);

  await user.sees(/Hand the screen to blue|as blue sees it/);
  if (await user.has("I play blue")) await user.tap("I play blue");
  await user.sees("as blue sees it");
  assert.deepEqual(await names(), seenBy("blue"));
  await user.inspect("play-battle");
  while (!(await user.has("I play red"))) {
    const page = await user.page.$eval("#app", ({ innerHTML }) => innerHTML);
    for (const name of hidden) assert.ok(!page.includes(name), `blue is shown ${name}`);
    await endAnyPhase(user);
  }
  assert.deepEqual(await names(), []);
  await user.inspect("play-hand-over");
  await user.tap("I play red");
  await user.sees("as red sees it");
  assert.deepEqual(await names(), seenBy("red"));
  await user.tap("Look back");
  await user.control("Go to the end");
  await user.inspect("play-look-back");
  await user.tap("Go on playing");

  // Once the map is covered, nobody knows who holds the screen.
  while (!(await user.has("I play blue"))) await endAnyPhase(user);
  await user.tap("Undo");
  await user.sees("Hand the screen to red");
}

async function playByMail(user) {
  await startDuel(user, "By e-mail");
  await user.tap("guns", "Units that can act");
  await user.tap("smoke", "Orders");
  await user.tapPlace("0606");
  await user.sees(/guns.*0606/, ".account");
  for (const next of ["first-fire", "blue: move", "last-fire", "Waiting for red"]) await endPhase(user, next);
  await user.inspect("play-waiting");
  const sent = await user.download("Save the log to send");
  await user.tap("Undo");
  await user.sees("That cannot be taken back: you have saved it to send.");
  await user.open("Open the reply…", sent);
  await user.sees("saved-duel-turn-1-from-blue.replay: has nothing new");
  await user.tap("Close");

  const orders = scratch("red.txt", "turn 1 red move\nrifles move 0205\nresolve\n");
  const forged = play("replays/river-crossing.toml", "forged.replay", "--seed", "1");
  await user.open("Open the reply…", forged);
  await user.sees("forged.replay: does not go on from your own copy");
  await user.tap("Close");
  rollcall(["play", "--resume", sent, "--orders", orders, "-q", "-o", scratch("reply.replay")]);
  await user.open("Open the reply…", scratch("reply.replay"));
  await user.seesCounter("rifles 0205 ok");
  await user.sees("Turn 2, blue: plot");
  // Red has passed a moment at which the tank could have fired.
  await user.sees("reply.replay has", ".next-move");

  await user.goHome();
  await user.open("Open a log…", scratch("reply.replay"));
  await user.open("Open your earlier copy…", sent);
  await user.choose("Who sent this log?", "red");
  await user.sees(/read its cautions.*since your copy/);
  await user.inspect("log-cautions");

  await user.goHome();
  await user.open("Open a scenario or log…", sent);
  await user.tap("Start");
  await user.sees("as red sees it");
}

async function tryARule(user) {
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
  await user.sees(/\d+ of 10,000 games/);
  await user.inspect("rules-progress");
  await user.tap("Stop");
  await user.sees("Stopped");
  await user.choose("Games of each", "50");
  await user.tap("Run the comparison");
  await user.sees("blue wins");
  await user.inspect("rules-compare");
  assert.equal(
    json(["rules", "test-of-arms", "companion.dies_on", "--rules", await user.save("The rules")]).values[0].value,
    "1",
  );
}

async function addRules(user) {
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

async function playALuaGame(user) {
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

async function openEachExample(user) {
  for (const [example, words] of [
    ["Example: did the observer die?", "the table's result is not valid"],
    ["Example: a whole battle", "This log is verified."],
    ["Example: play against a bot", "as blue sees it"],
    ["Example: leaders direct fire", "modifier.leader-directs: added"],
    ["A new game in Lua", "our-game.lua"],
  ]) {
    await user.tap(example);
    await user.sees(words, "main.work");
    await user.goHome();
  }
}

const mainJobs = { openEachExample, settleTheDispute, checkALog, playABot, tryARule };
const allJobs = {
  ...mainJobs,
  editTextAndMap,
  correctAMistake,
  disputeOnATable,
  playAtOneScreen,
  playByMail,
  addRules,
  playALuaGame,
};

for (const [browser, how, size, jobs, Kind] of [
  ["chromium", "desktop", desktop, allJobs],
  ["chromium", "phone", phone, allJobs],
  ["chromium", "keyboard", desktop, allJobs, KeyboardUser],
  ["firefox", "desktop", desktop, mainJobs],
]) {
  describe(`${browser} ${how}`, () => {
    let launched;
    before(async () => (launched = await launch(browser)));
    after(() => launched.browser.close());
    for (const [name, job] of Object.entries(jobs))
      test(`${name}, ${browser} ${how}`, () => withApp(launched, size, job, { Kind }));
  });
}
