// The page in a reader's hands: on a phone, by the keys, and with two logs.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { expectState, jump, launch, play, report, rollcall, scratch, seqs, visit } from "./support.js";

const touch = { isMobile: true, hasTouch: true };
const upright = { viewport: { width: 390, height: 720 }, ...touch };
const phones = { upright, "on its side": { viewport: { width: 720, height: 390 }, ...touch } };
const river = "replays/river-crossing.replay";
const bradley = "replays/bradley-advance.replay";
const dispute = "tests/cases/test-of-arms/stacks-companion-dies.toml";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Fails unless, once the page has settled, an element's top and bottom are on the screen with nothing over them. */
async function expectInView(locator, what) {
  const seen = await locator.evaluate(async (element) => {
    for (let frame = 0; frame < 2; ++frame) await new Promise(requestAnimationFrame);
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
  });
  assert.ok(seen, `${what} is not wholly in view`);
}

async function expectEachStepInView(page) {
  for (let step = 1; step <= 60; ++step) {
    await page.keyboard.press("ArrowRight");
    const current = page.locator(".line.current");
    if ((await current.count()) > 0) await expectInView(current.last(), `the line of step ${step}`);
  }
  await expectInView(page.locator("#forward"), "the timeline");
}

describe("one log", () => {
  let address;
  before(() => (address = report([river])));

  for (const [held, phone] of Object.entries(phones)) {
    test(`a phone ${held} keeps the current line in view`, () =>
      visit(
        browser,
        address,
        async (page) => {
          await expectEachStepInView(page);
          await jump(page, "#at=608&unit=major");
          await expectInView(page.locator(".line:not(.ahead)").last(), "the story's line");
          await expectInView(page.locator(".card"), "the unit's card");
        },
        phone,
      ));

    test(`a phone ${held} keeps the current line of a game on a table in view`, () =>
      visit(browser, report([bradley]), expectEachStepInView, phone));

    test(`a phone ${held} keeps a unit in view, at the same size, when an opened line takes room from the map`, () =>
      visit(
        browser,
        `${address}#at=608&unit=major`,
        async (page) => {
          const counter = page.locator("[data-unit=major]");
          const [map, { width }] = [await page.locator(".map").boundingBox(), await counter.boundingBox()];
          await page.locator(".current summary").last().tap();
          await expectInView(page.locator(".current summary").last(), "the line");
          await expectInView(page.locator(".map"), "the map");
          const [smaller, now] = [await page.locator(".map").boundingBox(), await counter.boundingBox()];
          assert.ok(smaller.width * smaller.height < map.width * map.height);
          assert.ok(Math.abs(now.width - width) < 1, `it was ${width} wide, and is ${now.width}`);
          assert.ok(now.x >= smaller.x && now.x + now.width <= smaller.x + smaller.width);
          assert.ok(now.y >= smaller.y && now.y + now.height <= smaller.y + smaller.height);
        },
        phone,
      ));

    test(`a phone ${held} shows the particulars of a line that is opened`, () =>
      visit(
        browser,
        report([play(dispute, "dispute.replay")]),
        async (page) => {
          const line = page.locator("details.line", { hasText: "observer" }).last();
          await line.locator("summary").tap();
          await expectInView(line, "the line with its particulars");
        },
        phone,
      ));
  }

  test("the keys work after either drop-down has been used", () =>
    visit(browser, address, async (page) => {
      for (const [list, choice] of [
        ["#stride", "by phase"],
        [".chooser", "major"],
      ]) {
        await page.locator(list).focus();
        await page.locator(list).selectOption(choice);
        const [was] = await seqs(page);
        await page.keyboard.press("ArrowRight");
        assert.ok((await seqs(page))[0] > was, list);
        assert.equal(await page.locator(`${list} :checked`).textContent(), choice);
      }
      await page.keyboard.press("Escape");
      assert.ok(await page.locator(".card").isHidden());
    }));

  test("the badge keeps the moment, and the link is copied", () =>
    visit(
      browser,
      `${address}#at=608&unit=major`,
      async (page) => {
        await page.locator(".badge").tap();
        await expectInView(page.locator("#evidence h2"), "the evidence");
        assert.equal(page.url(), `${address}#at=608&unit=major`);
        await page.locator(".return").tap();
        await expectInView(page.locator("h1"), "the game");
        await page.locator("#link").tap();
        await page.getByText("The link is copied.").waitFor();
        assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${address}#at=608&unit=major`);
      },
      { ...upright, permissions: ["clipboard-read", "clipboard-write"] },
    ));

  test("a marker's words fit their background, whatever the font", () =>
    visit(browser, `${address}#at=170`, async (page) => {
      const margins = await page
        .locator(".board rect[rx='9'] + text", { hasText: " from " })
        .evaluateAll((all) => all.map((text) => text.previousSibling.getBBox().width - text.getBBox().width));
      assert.ok(margins.length > 0 && margins.every((margin) => margin > 8), `margins of ${margins}`);
    }));

  test("a companion's story has the shot that killed his troop", () =>
    visit(browser, `${report([play(dispute, "dispute.replay")])}#at=0&unit=observer`, async (page) => {
      assert.match(await page.locator(".line").first().innerText(), /tank fires at rifles.*rifles destroyed/);
    }));

  test("broken invariants at nearby events can each be reached and read, also in a unit's story", () => {
    const pairs = [1, 2].map(
      (n) => `{ id = "tank${n}", side = "blue", kind = "afv", at = "0${n}01", attack = 6, range = 6 },
              { id = "rifles${n}", side = "red", kind = "troop", at = "0${n}05", defence = 3 },
              { id = "observer${n}", side = "red", kind = "observer", at = "0${n}05" },`,
    );
    const toml = `game = "test-of-arms"\nrules = "original"\nstart = "turn 1 blue first-fire"
      unit = [\n${pairs.join("\n")}\n]
      orders = """\ntank1 fire observer1 : 2 6\ntank2 fire observer2 : 2 6\n"""\n`;
    const log = play(scratch("sniped.toml", toml), "sniped.replay", "--seed", "1", "--bot", "random");
    const flags = ["--invariant", "individual-hit"];
    const { violations } = JSON.parse(rollcall(["verify", log, "--json", ...flags], 1));
    assert.ok(violations.length >= 2);
    return visit(
      browser,
      `${report([log, ...flags], 1)}#at=0&unit=rifles1`,
      async (page) => {
        for (const [number, { seq }] of violations.entries()) {
          const mark = page.locator("#flags .broken").nth(number);
          await expectInView(mark, `mark ${number}`);
          await mark.tap();
          assert.deepEqual(await seqs(page), [seq]);
          await expectInView(page.locator(".breach", { hasText: `Event ${seq}.` }), `the explanation of ${seq}`);
        }
      },
      upright,
    );
  });
});

describe("two logs", () => {
  const other = scratch("other.replay");
  let address, diff;
  before(() => {
    diff = JSON.parse(rollcall(["diff", river, "--against", "original", "--json", "-o", other], 1));
    address = report([river, other]);
  });

  for (const [held, screen] of Object.entries({ "a laptop": {}, ...phones })) {
    test(`they open with the first difference in view: ${held}`, () =>
      visit(
        browser,
        address,
        async (page) => {
          const line = page.locator(".game").first().locator(".line:not(.ahead)").last();
          assert.match(await line.innerText(), /differs a heavy cloud forms/);
          await expectInView(line, "the first difference");
          for (const map of await page.locator(".map").all()) await expectInView(map, "a board");
        },
        screen,
      ));
  }

  for (const [held, phone] of Object.entries(phones)) {
    test(`a phone ${held} shows the dice of a line that is opened on either side`, () =>
      visit(
        browser,
        address,
        async (page) => {
          for (const game of await page.locator(".game").all()) {
            const line = game.locator("details", { hasText: "attacks rifles5" }).first();
            await line.locator("summary").tap();
            await expectInView(line.locator(".dice"), "the dice");
            await line.locator("summary").tap();
          }
        },
        phone,
      ));
  }

  test("choosing a line on either side moves both boards to it", () =>
    visit(browser, `${address}#at=1`, async (page) => {
      for (const game of [0, 1]) {
        const lines = page.locator(".game").nth(game).locator(".heading", { hasText: " moves " });
        for (const number of [2, 0]) {
          await lines.nth(number).click();
          const { counters } = await expectState(page, river);
          assert.deepEqual(new Set((await expectState(page, other, { game: 1 })).counters), new Set(counters));
        }
      }
      // Each ruling of a bombardment is a line of its own, within one step.
      for (const game of [0, 1]) {
        const shelling = { hasText: "HE from howitzers attacks sagger1" };
        await page.locator(".game").nth(game).locator(".heading", shelling).first().click();
        for (const side of await page.locator(".game").all())
          assert.match(await side.locator(".line:not(.ahead)").last().innerText(), new RegExp(shelling.hasText));
        await page.keyboard.press("Home");
      }
    }));

  test("a refused order is listed, and stands in the second game's account", () =>
    visit(browser, address, async (page) => {
      const refused = diff.differences.filter((difference) => difference.refused);
      await page.locator("#refused summary").click();
      assert.equal(await page.locator("#refused li").count(), refused.length);
      await page.locator("#refused a").nth(3).click();
      const current = page.locator(".refused.current");
      assert.ok((await current.innerText()).includes(`${refused[3].orders[0]}: ${refused[3].refused}`));
      await expectInView(current, "the refusal");
    }));

  test("games on a table open at a refused move, and a line of either moves both", () => {
    const d6 = scratch("d6.replay");
    rollcall(["diff", bradley, "--against", "d6", "-o", d6], 1);
    return visit(
      browser,
      report([bradley, d6]),
      async (page) => {
        await expectInView(page.locator(".refused.current"), "the refusal");
        for (const game of await page.locator(".game").all()) {
          await page.keyboard.press("Home");
          await game.locator(".line:not(.refused) .heading").last().tap();
          const [first, second] = await page.locator(".moment strong").allTextContents();
          assert.equal(first, second);
          assert.ok((await seqs(page)).every((seq) => seq > 0));
        }
      },
      upright,
    );
  });

  test("games whose phases are in another order are abreast at the end of each turn", () => {
    const reordered = scratch("reordered.replay");
    const sequence = "turn.sequence=artillery,fire,move,overwatch,return-fire,orders";
    rollcall(["diff", bradley, "--against-set", sequence, "--seeds", "1", "-o", reordered], 1);
    return visit(browser, report([bradley, reordered]), async (page) => {
      await page.keyboard.press("Home");
      for (const key of ["]", "End"]) {
        await page.keyboard.press(key);
        assert.equal((await expectState(page, bradley)).turn, (await expectState(page, reordered, { game: 1 })).turn);
      }
    });
  });
});
