import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "rollcall-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** A path in a folder that lasts as long as the tests. */
export function scratch(name, content) {
  const path = join(folder, name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

export function rollcall(words, expectedStatus = 0) {
  const { status, stdout, stderr } = spawnSync(process.env.ROLLCALL, words, { encoding: "utf8", maxBuffer: 1 << 28 });
  assert.equal(status, expectedStatus, `rollcall ${words.join(" ")}: ${stderr}`);
  return stdout;
}

export function play(scenario, name, ...flags) {
  rollcall(["play", scenario, "--quiet", "-o", scratch(name), ...flags]);
  return scratch(name);
}

let pages = 0;

/** Writes a page, and gives its address. */
export function report(words, expectedStatus = 0) {
  const file = scratch(`page-${++pages}.html`);
  rollcall(["report", ...words, "-o", file], expectedStatus);
  return pathToFileURL(file).href;
}

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

/** Uses a page, and fails if meanwhile it logs an error, opens a dialog or asks for anything but itself. */
export async function visit(browser, address, use, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
  const faults = [];
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    page.on("console", (message) => faults.push(`console: ${message.text()}`));
    page.on("pageerror", (error) => faults.push(`error: ${error.stack}`));
    page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on("request", (request) => {
      const url = request.url().split("#")[0];
      if (url !== address.split("#")[0] && !url.startsWith("data:")) faults.push(`request: ${url}`);
    });
    await page.goto(address);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** The event that each board shows, by the page's link to the moment. */
export async function seqs(page) {
  const link = await page.locator("#link").getAttribute("href");
  return /at=([\d,]+)/.exec(link)[1].split(",").map(Number);
}

export function jump(page, hash) {
  return page.evaluate(
    (to) =>
      new Promise((resolve) => {
        window.addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = to;
      }),
    hash,
  );
}

/** Each counter of a board: what it says of itself, and where it is really drawn, by the map's own numbers. */
function countersOn(board) {
  const middle = (element) => new DOMPoint(0, 0).matrixTransform(element.transform.baseVal.consolidate().matrix);
  const ground = board.previousElementSibling;
  const [under, over] = [ground.getScreenCTM(), board.getScreenCTM()];
  if (Math.abs(under.a / over.a - 1) > 0.01 || Math.hypot(under.e - over.e, under.f - over.f) > 3) {
    throw new Error("the counters' sheet has slipped off the ground's");
  }
  const numbers = new Map([...ground.querySelectorAll("text")].map((text) => [text.textContent, text]));
  const of = (label, axis) => numbers.get(label)[axis].baseVal[0].value;
  return [...board.querySelectorAll("[data-unit]")].map((counter) => {
    const { unit, status, at } = counter.dataset;
    let { x, y } = middle(counter);
    // A stand that has made room in a crowd is tied to its true place.
    const knot = board.querySelector(`[transform^="translate(${x} ${y})"] > circle[r="4"]`);
    if (knot && at.includes(",")) [x, y] = [x + knot.cx.baseVal.value, y + knot.cy.baseVal.value];
    let astray = 0;
    if (at.includes(",")) {
      const inch = (of("6″", "x") - of("0″", "x")) / 6;
      const [east, north] = at.split(",").map(Number);
      astray = Math.hypot(x - of("0″", "x") - east * inch, y - (of("0", "y") - 5) + north * inch);
    } else if (at) {
      astray = Math.hypot(x - of(at, "x"), y - (of(at, "y") + 29));
    }
    return { unit, status, at, astray, marked: counter.textContent.includes(status.toUpperCase()) };
  });
}

/** Checks a board against what `state --json` says of the same moment, and gives that. */
export async function expectState(page, log, { game = 0, flags = [] } = {}) {
  const seq = (await seqs(page))[game];
  const state = JSON.parse(rollcall(["state", log, "--json", "--at", String(seq), ...flags]));
  const board = page.locator(".board").nth(game);
  const counters = await board.evaluate(countersOn);
  const expected = Object.entries(state.units).map(([unit, { status, at }]) => [unit, status, String(at ?? "")]);
  assert.deepEqual(counters.map(({ unit, status, at }) => [unit, status, at]).sort(), expected.sort(), `event ${seq}`);
  for (const { unit, status, at, astray, marked } of counters) {
    // Counters share a hex, and wrecks a spot. A passenger goes wherever its carrier is drawn.
    const leeway = state.units[unit].in ? Infinity : at.includes(",") && status !== "destroyed" ? 2 : 42;
    assert.ok(astray <= leeway, `at event ${seq}, ${unit} is drawn ${astray} from ${at}`);
    if (status !== "ok" && status !== "destroyed") assert.ok(marked, `${unit} does not show that it is ${status}`);
  }
  const titles = await board.locator(".layer title").allTextContents();
  const clouds = state.clouds.filter(({ hexes }) => hexes.some((hex) => hex !== "off-map"));
  assert.deepEqual(
    titles.flatMap((title) => /^cloud at (.*?) \(/.exec(title)?.[1] ?? []).sort(),
    clouds.map(({ hexes }) => hexes.join(" ")).sort(),
  );
  return { ...state, counters };
}
