// Uses the app as a person does: by what the screen says, with a real pointer or keyboard.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import process from "node:process";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { scratch } from "../support.js";

export const address = pathToFileURL(process.env.ROLLCALL_APP ?? "build/app/rollcall.html").href;
export const desktop = { width: 1280, height: 800 };
export const phone = { width: 390, height: 760, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };

const patienceMs = Number(process.env.ROLLCALL_PATIENCE_MS ?? 60_000);
const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
let browsers = 0;

/** `chromium` or `firefox`, with a folder of its own for downloads. */
export async function launch(name) {
  const downloads = scratch(`downloads-${++browsers}`);
  mkdirSync(downloads);
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const browser = await puppeteer.launch(
    name === "firefox"
      ? {
          browser: "firefox",
          executablePath: process.env.FIREFOX,
          extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
        }
      : { executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic", ...asRoot] },
  );
  return { name, browser, downloads };
}

/** In the page: the control that says this, within the part that has that label. */
function controlSaying(words, within) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const part = within ? [...scope.querySelectorAll("[aria-label]")].find((each) => each.ariaLabel === within) : scope;
  const said = (control) =>
    (
      control.ariaLabel ??
      (control.labels?.[0] ?? control).querySelector(":is(label, .counters *) > span")?.textContent ??
      control.textContent
    )
      .replace(/\s+/g, " ")
      .trim();
  const controls = [...(part?.querySelectorAll("button, a, summary, select, input, textarea") ?? [])].filter(
    (control) => control.checkVisibility() && !control.disabled,
  );
  return controls.find((each) => said(each) === words) ?? controls.find((each) => said(each).startsWith(words));
}

/** In the page: where a hex or a point is on the screen, by the numbers that are printed on the map. */
function screenPointOf(place) {
  const ground = document.querySelector(".ground");
  const labels = new Map([...ground.querySelectorAll("text")].map((text) => [text.textContent, text]));
  const of = (label, axis) => labels.get(label)[axis].baseVal[0].value;
  const [east, north] = place.split(",").map(Number);
  const inch = place.includes(",") && (of("6″", "x") - of("0″", "x")) / 6;
  const [x, y] = inch
    ? [of("0″", "x") + east * inch, of("0", "y") - 5 - north * inch]
    : [of(place, "x"), of(place, "y") + 29];
  return new DOMPoint(x, y).matrixTransform(ground.getScreenCTM()).toJSON();
}

/** In the page: a point at which a counter is on top. */
function screenPointOn(name) {
  const counter = [...document.querySelectorAll(".board [data-unit]")].find(({ dataset }) => dataset.unit === name);
  const { x, y, width, height } = counter?.getBoundingClientRect() ?? {};
  const parts = [0.5, 0.3, 0.7, 0.15, 0.85];
  const points = parts.flatMap((across) => parts.map((down) => ({ x: x + across * width, y: y + down * height })));
  return counter && points.find((at) => document.elementFromPoint(at.x, at.y)?.closest("[data-unit]") === counter);
}

export class User {
  taps = 0;

  constructor(page, { name, downloads }, size) {
    Object.assign(this, { page, browserName: name, downloads, size });
  }

  /** Tries until it gives something. Polling from here needs nothing that the page's policy forbids. */
  async until(what, attempt) {
    for (const end = Date.now() + patienceMs; Date.now() < end; await pause(15)) {
      const found = await attempt();
      if (found) return found;
    }
    const said = (await this.text()).replace(/\b\d{4}\s/g, "").replace(/\s+/g, " ");
    assert.fail(`never saw ${what}; the page says: ${said.slice(0, 3000)}`);
  }

  text(selector = "body") {
    return this.page.evaluate((part) => document.querySelector(part)?.innerText ?? "", selector);
  }

  /** Waits for words, or for a pattern, whose match it gives. */
  sees(words, selector = "body") {
    return this.until(words, async () => {
      const text = (await this.text(selector)).replace(/\s+/g, " ");
      return typeof words === "string" ? text.includes(words) : words.exec(text);
    });
  }

  async has(words, within) {
    return Boolean((await this.page.evaluateHandle(controlSaying, words, within)).asElement());
  }

  control(words, within) {
    return this.until(`a control "${words}"`, async () =>
      (await this.page.evaluateHandle(controlSaying, words, within)).asElement(),
    );
  }

  async tapAt({ x, y }) {
    ++this.taps;
    await (this.size.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.nextFrame();
  }

  nextFrame() {
    return this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }

  /** It must be on top where it is tapped, and have stood still for a frame. */
  async tap(words, within) {
    const middleOf = async (control) => {
      control.scrollIntoView({ block: "nearest", inline: "nearest" });
      const before = control.getBoundingClientRect();
      await new Promise(requestAnimationFrame);
      const { x, y, width, height } = control.getBoundingClientRect();
      const at = { x: x + width / 2, y: y + height / 2 };
      return y === before.y && control.contains(document.elementFromPoint(at.x, at.y)) && at;
    };
    await this.tapAt(
      await this.until(`"${words}" uncovered`, async () => (await this.control(words, within)).evaluate(middleOf)),
    );
  }

  async tapPlace(place) {
    const isInView = ({ x, y }) => Boolean(document.elementFromPoint(x, y)?.closest(".map"));
    const point = () => this.page.evaluate(screenPointOf, place);
    if (!(await this.page.evaluate(isInView, await point()))) await this.tap("Show the whole board");
    await this.tapAt(await point());
  }

  async tapUnit(name) {
    await this.tapAt(await this.until(`the counter ${name}`, () => this.page.evaluate(screenPointOn, name)));
  }

  /** By its first words. */
  async choose(label, words) {
    const select = await this.control(label);
    const valueOf = (element, start) => [...element.options].find(({ text }) => text.startsWith(start))?.value;
    const [value] = await this.until(`the choice ${words}`, async () => {
      const found = await select.evaluate(valueOf, words);
      return found !== undefined && [found];
    });
    await select.select(value);
  }

  /** In place of what a field has, as if pasted; then it leaves the field. */
  async fill(label, text) {
    const field = await this.control(label);
    await field.evaluate((element, pasted) => {
      element.focus();
      element.select();
      document.execCommand(pasted ? "insertText" : "delete", false, pasted);
      element.blur();
    }, text);
  }

  async valueOf(label) {
    return (await this.control(label)).evaluate(({ value }) => value);
  }

  /** Gives files to the button that asks for them. */
  async open(words, ...paths) {
    const input = await (await this.control(words)).evaluateHandle((button) => button.nextElementSibling);
    await input.uploadFile(...paths);
  }

  /** Gives the path of what a tap downloads. */
  async download(words) {
    for (const old of readdirSync(this.downloads)) rmSync(join(this.downloads, old));
    await this.tap(words);
    const name = await this.until("a download", () => {
      const names = readdirSync(this.downloads);
      const isWhole = names.length === 1 && !/^\.|\.(crdownload|part)$/.test(names[0]);
      return isWhole && readFileSync(join(this.downloads, names[0])).length > 0 && names[0];
    });
    return scratch(`saved-${name}`, readFileSync(join(this.downloads, name)));
  }

  async save(what) {
    await this.tap("Save");
    return this.download(what);
  }

  /** `NAME PLACE STATUS` for each counter of the first board. */
  counters() {
    return this.page.$$eval(".board [data-unit]", (all) =>
      all.map(({ dataset: { unit, at, status } }) => [unit, at, status].filter(Boolean).join(" ")).sort(),
    );
  }

  seesCounter(said) {
    return this.until(`the counter ${said}`, async () => (await this.counters()).includes(said));
  }

  async goHome() {
    await this.tap("rollcall: all jobs");
    await this.sees("Settle a dispute");
  }

  /** Fails if axe finds anything serious, in light or dark, or if the page is wider than its screen. */
  async inspect(screen) {
    const overflow = await this.page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
    assert.ok(overflow <= 0, `${screen} is ${overflow} pixels too wide`);
    if (this.browserName !== "chromium") return;
    await this.page.evaluate(`window.axe ?? (() => {${axe}})()`);
    for (const value of ["dark", "light"]) {
      await this.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      const found = await this.page.evaluate(async (isOnlyColour) => {
        // The map is a picture, and has thousands of parts.
        const options = {
          preload: false,
          resultTypes: ["violations"],
          ...(isOnlyColour && { runOnly: ["color-contrast"] }),
        };
        const { violations } = await window.axe.run({ exclude: [".ground", ".definitions", ".board text"] }, options);
        return violations
          .filter(({ impact }) => impact === "serious" || impact === "critical")
          .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
      }, value === "dark");
      assert.deepEqual(found, [], `${screen}, ${value}`);
      const folder = process.env.ROLLCALL_SCREENSHOTS;
      if (folder) await this.page.screenshot({ path: join(folder, `${screen}-${this.size.width}-${value}.png`) });
    }
  }
}

/**
 * Uses the app in a new profile, and fails if meanwhile it logs anything, opens a dialog or asks for anything but
 * itself. `use` also gets a way to open another tab. `prepare` runs in each page before the app does.
 */
export async function withApp(launched, size, use, { prepare, Kind = User } = {}) {
  const isChromium = launched.name === "chromium";
  const context = await launched.browser.createBrowserContext(
    isChromium ? { downloadBehavior: { policy: "allow", downloadPath: launched.downloads } } : {},
  );
  const faults = [];
  const openTab = async (to = address) => {
    const page = await context.newPage();
    await page.setViewport(size);
    page.on("console", (message) => faults.push(`console: ${message.text()}`));
    page.on("pageerror", (error) => faults.push(`error: ${error.stack}`));
    page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on("request", (request) => {
      const url = request.url().split("#")[0];
      if (url !== to.split("#")[0] && !/^(data|blob):/.test(url)) faults.push(`request: ${url}`);
    });
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(to);
    const user = new Kind(page, launched, size);
    await user.until("the app", () => page.$("h1"));
    return user;
  };
  try {
    await use(await openTab(), openTab);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}
