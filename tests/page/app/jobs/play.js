import assert from "node:assert/strict";
import { play, rollcall, scratch } from "../../support.js";
import { json } from "./steps.js";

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

export async function playABot(user) {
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

export async function playAtOneScreen(user) {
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

export async function playByMail(user) {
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
