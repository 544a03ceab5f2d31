import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { after, before, describe, test } from "node:test";
import { expectState, jump, launch, play, report, rollcall, scratch, seqs, visit } from "./support.js";

const hostile = "</script><img src=x onerror=alert(1)>";
const phone = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

const games = [
  {
    game: "test-of-arms",
    scenario: "replays/river-crossing.toml",
    units: `{ id = "${hostile}", side = "blue", kind = "afv", at = "0501", attack = 6, range = 6 },
            { id = "target", side = "red", kind = "troop", at = "0505", defence = 3 },`,
    start: "turn 1 blue first-fire",
  },
  {
    game: "fistful-of-tows",
    scenario: "replays/bradley-advance.toml",
    units: `{ id = "${hostile}", side = "blue", type = "bradley", at = [10, 10] },
            { id = "target", side = "red", type = "light-tank", at = [10, 14] },`,
    start: "turn 1 blue fire",
  },
];

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

for (const { game, scenario, units, start } of games) {
  describe(game, () => {
    let log, address, events;
    before(() => {
      log = play(scenario, `${game}.replay`, "--seed", "7", "--bot", "tactical");
      address = report([log]);
      events = rollcall(["replay", log, "--json"])
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    });

    test("the counters match the state after stepping forwards, back and jumping", () =>
      visit(browser, address, async (page) => {
        const opening = await expectState(page, log);
        assert.equal(opening.seq, 0);
        const visited = [0];
        for (let step = 0; step < 4; ++step) {
          await (step % 2 ? page.keyboard.press("ArrowRight") : page.locator("#forward").click());
          const { seq } = await expectState(page, log);
          assert.ok(seq > visited.at(-1));
          visited.push(seq);
        }
        await page.keyboard.press("ArrowLeft");
        assert.equal((await expectState(page, log)).seq, visited[3]);

        await page.keyboard.press("End");
        assert.equal((await expectState(page, log)).seq, events.length);
        await page.locator("#back").click();
        assert.ok((await expectState(page, log)).seq < events.length);
        await page.locator("#slider").fill("150");
        await expectState(page, log);
        const losses = events.filter((event) => event.new === "destroyed");
        for (const { seq } of [losses.at(-1), losses[0], { seq: losses[0].seq - 1 }]) {
          await jump(page, `#at=${seq}`);
          assert.equal((await expectState(page, log)).seq, seq);
        }
        await page.keyboard.press("Home");
        const again = await expectState(page, log);
        assert.deepEqual(new Set(again.counters), new Set(opening.counters));
      }));

    test("steps go by phase and by turn", () =>
      visit(browser, address, async (page) => {
        await page.keyboard.press("Shift+ArrowRight");
        const [seq] = await seqs(page);
        const [here, nextOrder] = [events[seq - 1], events.slice(seq).find(({ verb }) => verb && verb !== "end")];
        assert.notEqual(`${nextOrder.side} ${nextOrder.phase}`, `${here.side} ${here.phase}`);
        await page.locator("#stride").selectOption("by turn");
        for (const turn of [1, 2, 3]) {
          await page.locator("#forward").click();
          assert.equal((await expectState(page, log)).turn, turn);
        }
        await page.keyboard.press("[");
        assert.equal((await expectState(page, log)).turn, 2);
      }));

    test("a link opens at its moment, and a counter tells its story", async () => {
      const { seq, entity } = events.find((event) => event.new === "destroyed");
      await visit(browser, `${address}#${seq}`, async (page) => {
        assert.equal((await expectState(page, log)).seq, seq);
        await page.locator(`[data-unit="${entity}"]`).dispatchEvent("click");
        assert.match(await page.locator(".card").innerText(), new RegExp(`^${entity} [^]*destroyed`));
        assert.ok((await page.locator(".line.loss").count()) > 0);
        await page.waitForURL(`${address}#at=${seq}&unit=${entity}`);
        await page.keyboard.press("Escape");
        assert.ok(await page.locator(".card").isHidden());
      });
    });

    test("the log that it saves is the same bytes, and it gives verify's digest", () =>
      visit(browser, address, async (page) => {
        const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".save").click()]);
        assert.equal(download.suggestedFilename(), `${game}.replay`);
        assert.ok(readFileSync(await download.path()).equals(readFileSync(log)));
        const { digest } = JSON.parse(rollcall(["verify", log, "--json"]));
        assert.ok((await page.locator("#evidence").innerText()).includes(digest));
      }));

    test("a side's page shows that side's view, and offers no log", () =>
      visit(browser, report([log, "--side", "blue"]), async (page) => {
        for (const key of ["Home", "]", "]", "End", "["]) {
          await page.keyboard.press(key);
          await expectState(page, log, { flags: ["--side", "blue"] });
        }
        assert.equal(await page.locator("[download]").count(), 0);
      }));

    test("names stay text, in the page and in the still picture", async () => {
      const toml = `game = "${game}"\ntitle = "${hostile}"\nsides = ["blue", "red"]\nstart = "${start}"
        unit = [\n${units}\n]\norders = '"${hostile}" fire target'\n`;
      const named = play(scratch("hostile.toml", toml), "<b>'.replay", "--seed", "1");
      await visit(browser, report([named]), async (page) => {
        await page.locator("summary").first().click();
        await page.locator(".chooser").selectOption(hostile);
        await expectState(page, named);
        assert.equal(await page.title(), hostile);
        assert.equal(await page.locator("h1").textContent(), hostile);
        assert.equal(await page.locator(".card strong").textContent(), hostile);
        assert.ok((await page.locator("summary").first().textContent()).includes(hostile));
        assert.equal(await page.locator(".save").textContent(), "Save <b>'.replay");
        assert.equal(await page.locator("img").count(), 0);
      });
      const still = scratch("hostile.svg", rollcall(["state", named, "--svg"]));
      await visit(browser, pathToFileURL(still).href, async (page) => {
        const found = await page.evaluate(() => [document.title, document.querySelector("img, parsererror")]);
        assert.deepEqual(found, [hostile, null]);
      });
    });

    test("on a phone it fits the screen, and the map zooms and pans", () =>
      visit(
        browser,
        address,
        async (page) => {
          const view = async () => (await page.locator(".board").getAttribute("viewBox")).split(" ").map(Number);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
          await page.getByLabel("Show the whole board").tap();
          const whole = await view();
          const screen = await page.context().newCDPSession(page);
          const touch = (type, ...xs) =>
            screen.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 250, id })) });
          await touch("touchStart", 170, 210);
          for (const reach of [30, 45, 60]) await touch("touchMove", 190 - reach, 190 + reach);
          await touch("touchEnd");
          const pinched = await view();
          assert.ok(pinched[2] < whole[2] / 2);
          await touch("touchStart", 250);
          for (const x of [220, 190]) await touch("touchMove", x);
          await touch("touchEnd");
          assert.ok((await view())[0] > pinched[0]);
        },
        phone,
      ));

    test("without its script it shows the last position and says so", () =>
      visit(
        browser,
        address,
        async (page) => {
          const standing = Object.values(JSON.parse(rollcall(["state", log, "--json"])).units);
          const lost = standing.filter(({ status }) => status === "destroyed");
          assert.equal(await page.locator("[data-status=destroyed]").count(), lost.length);
          assert.ok(await page.locator(".still-note").isVisible());
          assert.ok(await page.locator(".timeline").isHidden());
        },
        { javaScriptEnabled: false },
      ));

    test("two games keep abreast, each on its own board", () => {
      const other = play(scenario, `${game}-8.replay`, "--seed", "8", "--bot", "tactical");
      return visit(browser, report([log, other]), async (page) => {
        for (const key of ["ArrowRight", "]", "]", "End"]) {
          await page.keyboard.press(key);
          await expectState(page, log);
          await expectState(page, other, { game: 1 });
        }
        assert.ok((await page.locator(".rings .differs").count()) > 0);
      });
    });
  });
}

describe("a dispute", () => {
  // An X on the rifles is 2 faces in 6 at 2-1, and the observer beside them then dies on 1-2.
  const scenario = "tests/cases/test-of-arms/stacks-companion-dies.toml";
  let log;
  before(() => (log = play(scenario, "dispute.replay")));

  test("an attack opens to its figures, dice, rule, standing and exact chance", () =>
    visit(browser, report([log]), async (page) => {
      const attack = page.locator("details").first();
      await attack.locator("summary").click();
      const grounds = await attack.locator(".grounds").innerText();
      for (const wanted of [/attack 6/, /defence 3/, /thrown at the table/, /1\/3 \(33.3%\)/, /stand-in/]) {
        assert.match(grounds, wanted);
      }
      assert.match(grounds, /observer destroyed 11.1% 1\/9/);
      assert.deepEqual(await attack.locator(".die").allTextContents(), ["6"]);
      assert.equal((await expectState(page, log)).units.rifles.status, "destroyed");
      assert.ok((await page.locator(".layer").last().locator("path").count()) > 0, "the shot is drawn");
    }));

  test("two logs open where they part, with what differs marked", () => {
    const spared = play(scenario, "spared.replay", "--set", "companion.dies_on=1");
    return visit(browser, report([log, spared]), async (page) => {
      assert.equal((await expectState(page, log)).units.observer.status, "destroyed");
      assert.equal((await expectState(page, spared, { game: 1 })).units.observer.status, "ok");
      assert.match(await page.locator(".lead").last().innerText(), /stacks\.companion.*companion\.dies_on: 2 → 1/);
      assert.equal(await page.locator(".rings .differs").count(), 2);
      assert.equal(await page.locator(".line:has(.flag)", { hasText: "observer" }).count(), 2);
      await page.keyboard.press("Home");
      assert.equal(await page.locator(".rings .differs").count(), 0);
    });
  });

  test("a broken invariant is marked on the timeline", () => {
    const toml = readFileSync(scenario, "utf8").replace("tank fire rifles", "tank fire observer").replace("6, 2", "6");
    const old = play(
      scratch("sniped.toml", toml),
      "sniped.replay",
      "--rules",
      "original",
      "--dice",
      scratch("d", "2 6"),
    );
    const flags = ["--invariant", "individual-hit"];
    const { violations } = JSON.parse(rollcall(["verify", old, "--json", ...flags], 1));
    return visit(browser, report([old, ...flags], 1), async (page) => {
      assert.match(await page.locator(".badge").innerText(), /FAILED/);
      await page.locator("#flags .broken").first().click();
      assert.deepEqual(await seqs(page), [violations[0].seq]);
      assert.match(await page.locator(".breach").first().innerText(), /individual-hit/);
    });
  });
});
