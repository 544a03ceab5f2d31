// Bad files, hostile names, lost tabs and crashes.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync, truncateSync } from "node:fs";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { crc32, deflateRawSync } from "node:zlib";
import { play, scratch } from "../support.js";
import { address, desktop, launch, withApp } from "./user.js";

let launched;
before(async () => (launched = await launch("chromium")));
after(() => launched.browser.close());
const using = (name, use, prepare) => test(name, () => withApp(launched, desktop, use, { prepare }));

/** A zip of one file. */
function zipOf(name, text) {
  const packed = deflateRawSync(text);
  const numbers = (...all) => Buffer.from(new Uint32Array(all).buffer);
  const sizes = numbers(20, 8, 0, crc32(text), packed.length, text.length, name.length);
  const entry = Buffer.concat([sizes.subarray(0, 6), sizes.subarray(8)]);
  const local = Buffer.concat([numbers(0x04034b50), entry, Buffer.from(name), packed]);
  const listed = Buffer.concat([numbers(0x02014b50), Buffer.alloc(2), entry, Buffer.alloc(14), Buffer.from(name)]);
  return Buffer.concat([local, listed, numbers(0x06054b50, 0, 0x10001, listed.length, local.length), Buffer.alloc(2)]);
}

async function putDownATank(user, place) {
  await user.tap("tank", "Counters");
  await user.tapPlace(place);
  await user.until("the tank", async () => (await user.counters()).some((counter) => counter.includes(place)));
}

/** Storing takes a moment, and the list of the work in hand waits for it. */
async function untilStored(user) {
  await user.goHome();
  await user.tap("Test of Arms", "Work in hand");
  await user.control("Set up");
}

test("the file is under 4 MB", () => assert.ok(statSync(fileURLToPath(address)).size < 4e6));

using("it works from a static host, and asks that for nothing else", async (_, openTab) => {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(fileURLToPath(address)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const user = await openTab(`http://127.0.0.1:${server.address().port}/rollcall.html`);
    await user.tap("Example: a whole battle");
    await user.sees("This log is verified.");
    assert.deepEqual(asked, ["/rollcall.html"]);
  } finally {
    server.close().closeAllConnections();
  }
});

using("a dropped log of VASSAL's has its dice weighed", async (user) => {
  const rolls = [6, 6, 6, 5, 6, 6, 1].map((face) => `LOG\tCHAT*** 1d6 = ${face} *** <Red>`).join("\x1b");
  const vlog = zipOf("savedGame", `!VCSK00${Buffer.from(rolls).toString("hex")}`);
  await user.page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "turn 3.vlog"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...vlog],
  );
  await user.sees("Red 1 0 0 0 1 5 7");
  await user.inspect("dice");
});

using("a damaged, empty or oversized file is named, with its fault", async (user) => {
  const log = readFileSync("replays/river-crossing.replay");
  const huge = scratch("huge.replay", log);
  truncateSync(huge, 40 * 2 ** 20);
  for (const [file, words] of [
    [huge, "huge.replay: is over the limit of 32 MiB"],
    [scratch("empty.replay", ""), "empty.replay: is empty"],
    [scratch("long.toml", "# 34567\n".repeat(600_000)), /long.toml: .*4 MiB/],
    ["docs/images/report.png", /report.png: .*not (a )?text/],
  ]) {
    await user.open("Open a log…", file);
    await user.sees(words, ".notice");
    await user.tap("Close");
  }
  for (const [file, words] of [
    [scratch("cut.replay", log.subarray(0, 30_000)), /fails verification.*NOT whole/],
    [scratch("changed.replay", log.with(30_000, log[30_000] ^ 1)), /fails verification.*NOT whole/],
    [scratch("other.replay", "Dear Bob,"), /other.replay.*not a rollcall log/],
  ]) {
    await user.open("Open a log…", file);
    await user.sees(words);
    await user.inspect("log-damaged");
    await user.goHome();
  }
});

using("a damaged log is not hidden by a sound one beside it", async (user) => {
  const sound = "replays/river-crossing.replay";
  await user.open("Open a log…", sound, scratch("cut.replay", readFileSync(sound).subarray(0, 30_000)));
  await user.sees("cut.replay: FAILED", ".verdict");
});

using("a scenario that opens with an error can be mended", async (user) => {
  const text = readFileSync("replays/observer-dispute.toml", "utf8");
  await user.open("Open a scenario…", scratch("slip.toml", text.replace('"0601"', '"0601')));
  await user.sees("slip.toml, line 7: ");
  await user.inspect("dispute-broken");
  await user.fill("The text of slip.toml", text);
  await user.seesCounter("tank-2 0601 ok");
});

using("names stay text", async (user) => {
  const name = "<img/src=x/onerror=alert(1)>";
  const text = readFileSync("replays/observer-dispute.toml", "utf8")
    .replace("Did the observer die?", `</script></title>${name}`)
    .replace("[type.M60]", `[type."<u>M60"]`)
    .replaceAll('"M60"', '"<u>M60"')
    .replace('"tank-2"', `"${name}"`)
    .replace("tank-2 fire", `"${name}" fire`);
  const isText = async () => {
    await user.sees(name, "main");
    assert.equal(await user.page.$("#app :is(img, u)"), null);
  };
  await user.open("Open a scenario…", scratch("<b>.toml", text));
  for (const tab of ["Orders", "Set up", "Result"]) await user.tap(tab).then(isText);
  await user.tap("Step through it");
  await user.tap("Go to the end").then(isText);
  await user.tap("Why?").then(isText);
  await user.tap("Close");
  await user.goHome().then(isText);

  const log = play(scratch("named.toml", text.replace(/tank-1 fire.*\n/, "")), "named.replay");
  await user.open("Open a scenario or log…", log);
  await user.tap("At one screen");
  await user.tap("Start").then(isText);
});

using("work survives a reload and a closed tab", async (user, openTab) => {
  await user.tap("Test of Arms", "Settle a dispute");
  await putDownATank(user, "0303");
  await untilStored(user);
  await user.page.reload();
  await user.seesCounter("tank 0303 ok");
  const next = await openTab();
  await user.page.close();
  await next.inspect("home-in-hand");
  await next.tap("Remove Test of Arms");
  await next.tap("Bring it back");
  await next.seesCounter("tank 0303 ok");
});

async function useTwoTabs(first, openTab) {
  await first.tap("Test of Arms", "Settle a dispute");
  await putDownATank(first, "0303");
  await untilStored(first);
  const second = await openTab(first.page.url());
  await putDownATank(second, "0404");
  await untilStored(second);

  await first.page.bringToFront();
  await putDownATank(first, "0505");
  await first.sees("Another tab has changed this too");
  assert.deepEqual(await first.counters(), ["tank 0303 ok", "tank-2 0505 ok"]);
  await second.page.bringToFront();
  await second.page.reload();
  await second.seesCounter("tank-2 0404 ok");
  await second.goHome();
  assert.equal((await second.page.$$(".in-hand li")).length, 2);
}

// A tab catches up when it gets the focus, so only one that never hears of that can be out of date.
using("two tabs lose nothing of each other's", useTwoTabs, () =>
  window.addEventListener("focus", (event) => event.stopImmediatePropagation()),
);

using(
  "a browser that stores nothing is named, and the work goes on",
  async (user) => {
    await user.sees("This browser will not store your work.");
    await user.tap("Test of Arms", "Settle a dispute");
    await putDownATank(user, "0303");
    await user.inspect("not-stored");
    assert.match(readFileSync(await user.save("The scenario"), "utf8"), /at = "0303"/);
  },
  () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  },
);

using("a worker that crashes takes no work with it", async (user) => {
  await user.tap("Test of Arms", "Settle a dispute");
  await putDownATank(user, "0303");
  const crash = () => {
    self.onmessage = () => postMessage({ crash: "RuntimeError: unreachable" });
  };
  await Promise.all(user.page.workers().map((worker) => worker.evaluate(crash)));
  await user.tapPlace("0404");
  await user.sees("your work is safe");
  await user.tap("Close");
  await user.until("the second tank", async () => {
    await user.tapPlace("0404");
    await user.until("an answer", async () => (await user.has("Close")) || (await user.counters()).length > 1);
    if (await user.has("Close")) await user.tap("Close");
    return (await user.counters()).length > 1;
  });
  assert.deepEqual(await user.counters(), ["tank 0303 ok", "tank-2 0404 ok"]);
});
