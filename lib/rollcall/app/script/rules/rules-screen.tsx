import { useApp } from "../app-context";
import { withoutLinesOf } from "../engine/engine";
import type { Files, Reply, SetValue, Value } from "../engine/requests";
import { fresh, useAnswer } from "../engine/use-answer";
import { Tabs } from "../parts/controls";
import { useIsWide, useKept, useReplies, useTitle } from "../parts/hooks";
import { Screen } from "../parts/screen";
import { TextFiles } from "../parts/text-files";
import { textSavings } from "../work/savings";
import { stemOf, withFile, type RulesWork } from "../work/work";
import type { OpenWork } from "../work/workspace";
import { AddTab } from "./add-tab";
import { ManualButton } from "./manual";
import { Trials } from "./trials";
import { ValuesTab } from "./values-tab";

const allTabs = ["Change", "Add", "Text", "Try it"] as const;
type Tab = (typeof allTabs)[number];

/** Sets a value of the house-rule file, and says whether the rules took it. `added` files come with the change. */
export type SetRule = (path: string[], value: Value, added?: Files) => Promise<boolean>;

export function RulesScreen({ open }: { open: OpenWork<RulesWork> }) {
  const { engine, workspace } = useApp();
  const { files, game, rules: file } = open.work;
  const replies = useReplies<Reply<"rules">>(open);
  const answer = useAnswer(
    "rules",
    { files, game, rules: file },
    { known: replies.get(files), delayMs: open.history.canUndo ? 200 : 0 },
  );
  const { reply: rules, failure } = answer;
  const isWide = useIsWide(60);
  const isLuaGame = Object.hasOwn(files, game);
  const [keptTab, setTab] = useKept<Tab>(open, "tab", isLuaGame ? "Text" : "Change");
  const [textFile, setTextFile] = useKept(open, "file", isLuaGame ? game : file);
  const tabs = rules ? allTabs.filter((each) => !isWide || each !== "Try it") : (["Text"] as const);
  const tab = tabs.find((each) => each === keptTab) ?? tabs[0];
  useTitle(open, rules && `${rules.tree.name ? rules.name : stemOf(file)} (${rules.game.title})`);
  // A file that opened with an error stays in view while it is mended.
  if (failure && !rules && keptTab !== "Text") setTab("Text");

  const set: SetRule = (path, value, added = {}) =>
    workspace.inTurn(open, async () => {
      const work = { ...open.work, files: { ...open.work.files, ...added } };
      const edits: SetValue[] = [{ do: "set", path, value }];
      const reply = await engine
        .ask("rules", { files: work.files, game, rules: file, edits })
        .catch(withoutLinesOf(file));
      const edited = withFile(work, file, { text: reply.text });
      replies.set(edited.files, reply);
      workspace.change(open, edited);
    });
  const showFile = (name: string) => {
    setTextFile(name);
    setTab("Text");
  };

  const aid = async () => {
    const { text } = await engine.ask("aid", { files, game, rules: file });
    return { name: `${stemOf(file)}-aid.html`, content: { text } };
  };
  const savings = [
    ...textSavings(files, file, "The rules", "A house-rule file, which a scenario or the command line can name."),
    { what: "The player aid", about: "The sequence, tables and rules, as a page to print.", make: aid },
  ];
  const trials = rules && <Trials open={open} rules={rules} />;
  return (
    <Screen open={open} savings={savings} class={rules && isWide ? "halves" : "alone"}>
      {(rules ?? failure) && (
        <div class="side-panel">
          <Tabs<Tab> tabs={tabs} tab={tab} choose={setTab}>
            {tab === "Change" && rules && <ValuesTab open={open} rules={rules} set={set} />}
            {tab === "Add" && rules && <AddTab open={open} rules={rules} files={files} set={set} showFile={showFile} />}
            {tab === "Text" && (
              <TextFiles
                open={open}
                first={Object.hasOwn(files, textFile) ? textFile : file}
                failure={failure}
                notes={fresh(answer)?.notes}
              >
                <ManualButton page="scripts" />
              </TextFiles>
            )}
            {tab === "Try it" && trials}
          </Tabs>
          {/* Last, so that nothing moves under a finger when it comes. */}
          {failure && tab !== "Text" && (
            <button type="button" class="verdict tone-bad" onClick={() => setTab("Text")}>
              The text has an error, so this form is out of date.
            </button>
          )}
        </div>
      )}
      {isWide && trials && (
        <section class="ruling" aria-label="Try it" tabIndex={0}>
          {trials}
        </section>
      )}
    </Screen>
  );
}
