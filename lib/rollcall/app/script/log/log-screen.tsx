import { useApp } from "../app-context";
import type { LogFacts } from "../engine/requests";
import { fresh, useAnswer } from "../engine/use-answer";
import { Group, Tabs } from "../parts/controls";
import { useKept, useTitle } from "../parts/hooks";
import { Screen } from "../parts/screen";
import { exportedScenario, fileSaving, pageSaving, type Saving } from "../work/savings";
import { stemOf, type LogWork } from "../work/work";
import type { OpenWork } from "../work/workspace";
import { LuckView } from "./luck-view";
import { OtherRulesTab } from "./other-rules-tab";
import { ReplayView } from "./replay-view";
import { VerdictTab } from "./verdict-tab";

const allTabs = ["Verdict", "Replay", "Luck", "Other rules"] as const;
type Tab = (typeof allTabs)[number];

function WhoseView({ open, facts }: { open: OpenWork<LogWork>; facts: LogFacts }) {
  const { workspace } = useApp();
  const view = (side: string, words: string) => (
    <button type="button" onClick={() => workspace.change(open, { ...open.work, side })}>
      {words}
    </button>
  );
  return (
    <div class="stack curtain">
      <h2>This game is not over, and holds secrets</h2>
      <p>Whose view do you want?</p>
      <Group label="Whose view">
        {facts.sides.map((side) => view(side, `I play ${side}`))}
        {view("", "Show both sides' secrets")}
      </Group>
    </div>
  );
}

function useSavings({ files, log, second, side, invariants }: LogWork, facts?: LogFacts): Saving[] {
  const { engine } = useApp();
  const logs = second ? [log, second] : [log];
  const savings = logs.map((name) =>
    fileSaving(files, name, second ? name : "The log", "The game, for anyone to verify."),
  );
  if (!facts || (facts.hasSecrets && side === undefined)) return savings;
  savings.push(pageSaving(engine, { files, logs, side: side || undefined, invariants }));
  const { rules } = facts;
  if (rules === undefined) return savings;
  if (!side) {
    const make = () => exportedScenario(engine, files, log);
    savings.push({ what: "The scenario", about: "The whole game as a text that plays it again.", make });
  }
  const make = () => ({ name: `${stemOf(log)}-rules.toml`, content: { text: rules } });
  return [...savings, { what: "The rules", about: "Those that it was played under, as a house-rule file.", make }];
}

export function LogScreen({ open }: { open: OpenWork<LogWork> }) {
  const { files, log, second, earlier, sender, side, invariants, at } = open.work;
  const opened = useAnswer("log", { files, log });
  const facts = opened.reply;
  const ofFirst = useAnswer("verify", { files, log, earlier, sender, invariants, keepsSecrets: Boolean(side) });
  const ofSecond = useAnswer("verify", second ? { files, log: second, invariants, keepsSecrets: Boolean(side) } : null);
  const [keptTab, setTab] = useKept<Tab>(open, "tab", at === undefined ? "Verdict" : "Replay");
  // The luck of hidden rolls, or the game played again, would tell the other side's secrets.
  const tabs = allTabs.slice(0, facts && !side ? undefined : 2);
  const tab = tabs.includes(keptTab) ? keptTab : "Verdict";
  const savings = useSavings(open.work, facts);
  const verified = second ? [ofFirst, ofSecond] : [ofFirst];
  const verdicts = verified.flatMap((answer) => fresh(answer) ?? []);
  const verdict = verdicts.find(({ ok }) => !ok) ?? verdicts.find(({ cautions }) => cautions > 0);
  useTitle(open, facts?.title);

  return (
    <Screen open={open} savings={savings} class="alone">
      {facts?.hasSecrets && side === undefined ? (
        <WhoseView open={open} facts={facts} />
      ) : (
        (facts ?? opened.failure) && (
          <>
            {verdict && (tab !== "Verdict" || second) && (
              <button
                type="button"
                class={`verdict ${verdict.ok ? "tone-warning" : "tone-bad"}`}
                onClick={() => setTab("Verdict")}
              >
                <span>{verdict.report.flatMap((block) => ("spans" in block ? block.spans : []))[0][0]}</span>
              </button>
            )}
            <Tabs
              tabs={tabs}
              tab={tab}
              choose={setTab}
              class={tab === "Replay" || tab === "Other rules" ? "filled" : ""}
            >
              {tab === "Verdict" && <VerdictTab open={open} facts={facts} verified={verified} />}
              {tab === "Replay" && (
                <ReplayView
                  files={files}
                  logs={second ? [log, second] : [log]}
                  side={side || undefined}
                  invariants={invariants}
                  at={at}
                />
              )}
              {tab === "Luck" && (
                <div class="reading">
                  <LuckView files={files} log={log} />
                </div>
              )}
              {tab === "Other rules" && facts && <OtherRulesTab open={open} facts={facts} />}
            </Tabs>
          </>
        )
      )}
    </Screen>
  );
}
