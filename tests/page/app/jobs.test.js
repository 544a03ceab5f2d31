// Each job from end to end, by pointing. Expected results are the rules', or the command line's on the same files.
import { after, before, describe, test } from "node:test";
import { correctAMistake, disputeOnATable, editTextAndMap, settleTheDispute } from "./jobs/dispute.js";
import { checkALog } from "./jobs/log.js";
import { playABot, playAtOneScreen, playByMail } from "./jobs/play.js";
import { addRules, playALuaGame, tryARule } from "./jobs/rules.js";
import { proveAndPublish, studyAPosition } from "./jobs/study.js";
import { KeyboardUser } from "./keyboard-user.js";
import { desktop, launch, phone, withApp } from "./user.js";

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
  studyAPosition,
  proveAndPublish,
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
