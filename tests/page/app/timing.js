// Prints the app's figures for docs/performance.md. It is a measurement and no test, so CI only lints it.
import { statSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { play, rollcall, scratch } from "../support.js";
import { address, desktop, launch, withApp } from "./user.js";

const hex = (column, row) => [column, row].map((number) => String(number).padStart(2, "0")).join("");

/** Two lines of 25 units, in range of each other. */
function battle(game, ground, unitAt) {
  const units = ["blue", "red"].flatMap((side, line) =>
    Array.from({ length: 25 }, (_, n) => `{ id = "${side}${n}", side = "${side}", ${unitAt(n, line)} }`),
  );
  return scratch(`${game}.toml`, `game = "${game}"\nunit = [\n${units.join(",\n")}]\n${ground}\n`);
}
const battles = {
  "Test of Arms": {
    file: battle(
      "test-of-arms",
      "map = { columns = 25, rows = 16 }",
      (n, line) => `kind = "afv", at = "${hex(n + 1, 6 + 4 * line)}", attack = 6, range = 6, defence = 6, move = 6`,
    ),
    counter: "tank",
    emptyPlace: (n) => hex(n + 8, 3),
    face: "1",
  },
  "A Fistful of TOWs": {
    file: battle("fistful-of-tows", "", (n, line) => `type = "heavy-tank", at = [${2 + n * 1.75}, ${12 + 10 * line}]`),
    counter: "heavy-tank",
    emptyPlace: (n) => `${10 + 3 * n},6`,
    face: "1",
  },
};

/** In the page: from the next click to the frame in which `selector` first has other contents. */
function timeNextTap(selector) {
  const contents = () => [...document.querySelectorAll(selector)].map(({ outerHTML }) => outerHTML).join();
  const before = contents();
  window.took = 0;
  const wait = (start) =>
    requestAnimationFrame(() =>
      contents() === before ? wait(start) : setTimeout(() => (window.took = performance.now() - start)),
    );
  document.addEventListener("click", ({ timeStamp }) => wait(timeStamp), { once: true, capture: true });
}

const times = new Map();
const note = (what, ms) => times.set(what, [...(times.get(what) ?? []), ms]);

const timer = (user, game) => async (what, selector, tap) => {
  // As a person would, it lets the ruling catch up.
  await pause(500);
  await user.page.evaluate(timeNextTap, selector);
  await tap();
  // Asking sooner would take one of the cores.
  await pause(200);
  note(`${game}: ${what}`, await user.until(what, () => user.page.evaluate(() => window.took)));
};

async function timeTaps(user, game, { file, counter, emptyPlace, face }) {
  const timed = timer(user, game);
  await user.open("Open a scenario…", file);
  await user.tap(counter, "Counters");
  await user.tap("Show the whole board");
  for (let n = 0; n < 7; ++n) {
    await timed("put down a counter", "[data-unit]", () => user.tapPlace(emptyPlace(n)));
    await user.tap("Undo");
  }
  await user.tap("Orders");
  for (let n = 8; n < 15; ++n) {
    await user.tapUnit(`blue${n}`);
    await user.control("fire", "Orders");
    await user.tap("fire", "Orders");
    await user.sees("fire red", ".targets");
    await timed("give an order", ".written-line.open:not(:has(.given-face))", () => user.tapUnit(`red${n}`));
    await timed("tap in a die", ".written-line", () => user.tap(face, "Faces of the die"));
    await timed("choose a unit, and light its orders", ".order-form .chips", () => user.tapUnit(`blue${n + 1}`));
    await user.tap("Cancel");
  }

  await user.goHome();
  await user.open("Open a scenario or log…", file);
  await user.tap("Start");
  await user.control("End the phase");
  for (let n = 8; n < 15; ++n) {
    await timed("in play, choose a unit", ".order-form .chips", () => user.tap(`blue${n}`, "Units that can act"));
    const isFire = await user.page.$(".targets button");
    await timed("in play, give an order", "[data-unit], .account", () =>
      isFire ? user.tap(`blue${n} fire`) : user.tapPlace(`${4 * n - 20},${n % 2 ? 4 : 8}`),
    );
  }
}

/** Each tap plays the game again from its start, so the last turn is the slowest. */
async function timeLastTurn(user) {
  const timed = timer(user, "bradley-advance, its last turn");
  const whole = rollcall([
    "export",
    play("replays/bradley-advance.toml", "whole.replay", "--seed", "7", "--bot", "tactical"),
  ]);
  await user.open(
    "Open a scenario or log…",
    scratch("late.toml", whole.replace(/(.*turn \d+ blue move\n).*?"""/s, '$1"""')),
  );
  await user.tap("Start");
  await user.sees("blue: move");
  for (let n = 0; n < 7; ++n) {
    const name = await user.text(`.next-move .piece:nth-child(${(n % 2) + 1})`);
    await timed("choose a unit", ".order-form .chips", () => user.tap(name, "Units that can act"));
    const lit = await user.page.$eval(".lit-place", (dots) =>
      DOMPoint.fromPoint(dots.getPointAtLength(0)).matrixTransform(dots.getScreenCTM()).toJSON(),
    );
    await timed("give an order", ".account", () => user.tapAt(lit));
    await user.tap("Undo");
  }
}

for (const name of ["chromium", "firefox"]) {
  const launched = await launch(name);
  for (let round = 0; round < 5; ++round) {
    await withApp(launched, desktop, async ({ page }) =>
      note(`ready, in ${name}`, await page.evaluate(() => performance.getEntriesByName("ready")[0].startTime)),
    );
  }
  for (const [game, each] of name === "chromium" ? Object.entries(battles) : [])
    await withApp(launched, desktop, (user) => timeTaps(user, game, each));
  if (name === "chromium") await withApp(launched, desktop, timeLastTurn);
  await launched.browser.close();
}
console.log(`${statSync(fileURLToPath(address)).size} bytes`);
for (const [what, all] of times) {
  const sorted = all.toSorted((a, b) => a - b);
  console.log(`| ${what} | ${sorted[Math.floor(all.length / 2)].toFixed()} ms | ${sorted.at(-1).toFixed()} ms |`);
}
