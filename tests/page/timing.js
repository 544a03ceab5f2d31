// Prints the page's figures for docs/performance.md. It is a measurement and no test, so CI only lints it.

import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launch, play, report, rollcall, scratch, visit } from "./support.js";

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** Milliseconds from navigation, or from a key, to the frame after it has been drawn. */
function untilDrawn(key) {
  const start = key ? performance.now() : 0;
  if (key) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))));
}

async function measure(browser, name, scenario, bot) {
  const log = play(scenario, "game.replay", "--seed", "7", "--bot", bot);
  const { events } = JSON.parse(rollcall(["verify", log, "--json"]));
  const address = report([log]);
  const [opens, steps] = [[], []];
  for (let round = 0; round < 5; ++round) {
    await visit(browser, address, async (page) => {
      opens.push(await page.evaluate(untilDrawn));
      for (let step = 0; step < 20; ++step) steps.push(await page.evaluate(untilDrawn, "ArrowRight"));
      if (!(await page.locator("#link").getAttribute("href")).match(/at=[1-9]\d+/))
        throw new Error("no step was taken");
    });
  }
  const kilobytes = Math.round(statSync(fileURLToPath(address)).size / 1000);
  console.log(
    `| ${name} | ${events} | ${kilobytes} kB | ${median(opens).toFixed()} ms | ${median(steps).toFixed()} ms |`,
  );
}

const browser = await launch();
for (const name of ["river-crossing", "bradley-advance"])
  await measure(browser, name, `replays/${name}.toml`, "tactical");
const endless = readFileSync("replays/river-crossing.toml", "utf8")
  .replace(/^turns = .*/m, "turns = 100")
  .replace(/^objectives = .*/m, "");
await measure(browser, "river-crossing for 100 turns", scratch("long.toml", endless), "random");
await browser.close();
