// The engine in a browser gives what it gives natively.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { rollcall, scratch } from "../support.js";
import { desktop, launch, withApp } from "./user.js";

const logsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".replay"))
    .map((name) => join(folder, name));

/** The command that made a log of `replays/`. That of a finding is the legal game of its scenario. */
function commandFor(log) {
  const lines = readFileSync("replays/README.md", "utf8").split("\n");
  return lines.find((line) => line.endsWith(` -o ${log}`)) ?? "$ rollcall judge ";
}

async function makeAgain(user, log) {
  const [command, scenario] = [commandFor(log), log.replace(/replay$/, "toml")];
  if (command.includes(" judge ")) {
    await user.open("Open a scenario…", scenario);
    return user.save("The log");
  }
  return watchBots(user, scenario, command);
}

async function watchBots(user, scenario, command) {
  await user.open("Open a scenario or log…", scenario);
  await user.tap("Watch bots");
  const bots = await user.page.$$eval(".seating select", (all) =>
    all.map(({ labels }) => labels[0].firstChild.innerText),
  );
  for (const label of bots) {
    const bot = new RegExp(`--bot (?:${label.split(" ").at(-1)}=)?(\\w+) `).exec(command);
    await user.choose(label, bot?.[1] ?? "no bot");
  }
  await user.tap("Repeat a game");
  await user.fill("Seed", /--seed (\d+)/.exec(command)?.[1] ?? "");
  await user.tap("Start");
  await user.control("Verdict");
  return user.save("The log");
}

async function makesEachLogAgain(user) {
  const logs = logsIn("replays");
  assert.ok(logs.length >= 15);
  for (const log of logs) {
    assert.ok(readFileSync(await makeAgain(user, log)).equals(readFileSync(log)), log);
    await user.goHome();
  }
}

async function searchesAlike(user) {
  const words = ["play", "replays/air-strike.toml", "--bot", "search", "--seed", "1", "-o", scratch("search.replay")];
  rollcall(words);
  assert.ok(readFileSync(await watchBots(user, words[1], words.join(" "))).equals(readFileSync(words.at(-1))));
}

async function verifiesFrozenLogs(user) {
  const logs = logsIn("tests/frozen");
  assert.ok(logs.length >= 18);
  for (const log of logs) {
    await user.open("Open a log…", log);
    await user.sees(/Whose view do you want|\.replay: /);
    if (await user.has("Show both")) await user.tap("Show both");
    await user.sees(/This log (is verified|follows the rules).*the orders give the same events/);
    await user.sees(JSON.parse(rollcall(["verify", log, "--json"])).digest);
    await user.goHome();
  }
}

/** The counts of a search depend on every one of its games, and its finding on every step of the shrinking. */
async function checksTheSameGames(user) {
  for (const [title, game, sort] of [
    ["Test of Arms", "test-of-arms", "observer"],
    ["A Fistful of TOWs", "fistful-of-tows", "heavy-tank"],
  ]) {
    await user.tap(title, "Try a rule");
    const rules = await user.save("The rules");
    const words = ["check", game, "--rules", rules, "--games", "100"];
    await user.tap("Check");
    await user.choose("Games", "100");
    await user.tap("Run the check");
    const native = rollcall(words).replace(/\s+/g, " ");
    await user.sees(/100 generated games, [\d,]+ orders, [\d,]+ events/.exec(native)[0], ".results");

    await user.choose("Can a unit of this kind…", sort);
    await user.tap("Run the check");
    await user.tap("Open on the map");
    await user.control("Verdict");
    rollcall([...words, "--never", `${sort} destroyed`, "-o", scratch(`${game}.replay`)], 1);
    assert.ok(readFileSync(await user.save("The log")).equals(readFileSync(scratch(`${game}.replay`))), game);
    await user.goHome();
  }
}

for (const browser of ["chromium", "firefox"]) {
  describe(browser, () => {
    let launched;
    before(async () => (launched = await launch(browser)));
    after(() => launched.browser.close());
    for (const job of [makesEachLogAgain, searchesAlike, verifiesFrozenLogs, checksTheSameGames])
      test(`${job.name}, ${browser}`, () => withApp(launched, desktop, job));
  });
}
