import { useMemo, useState } from "preact/hooks";
import type { LogFacts, Reply } from "../engine/requests";
import { fresh, useAnswer } from "../engine/use-answer";
import { Dialog, Select } from "../parts/controls";
import { useKept } from "../parts/hooks";
import { Answered, Report } from "../parts/report";
import { useOwnRules } from "../rules/own-rules";
import { unusedName, type LogWork } from "../work/work";
import type { OpenWork } from "../work/workspace";
import { ReplayView } from "./replay-view";

function BothGames({ work, reply: { names, log } }: { work: LogWork; reply: Reply<"whatIf"> }) {
  // The page calls each game by the name of its file.
  const [files, logs] = useMemo(() => {
    const first = names[0].replaceAll("/", " ");
    const second = unusedName(names[1].replaceAll("/", " "), { [first]: log });
    return [{ [first]: work.files[work.log], [second]: log }, [first, second]] as const;
  }, [log]);
  return <ReplayView files={files} logs={[...logs]} />;
}

/** The same orders and dice under other rules, beside the game as it was played. */
export function OtherRulesTab({ open, facts }: { open: OpenWork<LogWork>; facts: LogFacts }) {
  const { work } = open;
  const { log } = work;
  const ownRules = useOwnRules(facts.game);
  const others = useMemo(
    () => [
      ...facts.editions.map(([rules]) => ({ label: `the ${rules} edition`, request: { files: work.files, rules } })),
      ...ownRules.map(({ title, rules, files }) => ({
        label: `yours: ${title}`,
        request: { files: { ...files, [log]: work.files[log] }, rules },
      })),
      ...facts.switches.map(([set, meaning]) => ({
        label: `${set}: ${meaning}`,
        request: { files: work.files, set: [set] },
      })),
    ],
    [facts, ownRules],
  );
  const [chosen, choose] = useKept(open, "other rules", others.at(0)?.label ?? "");
  const [isReading, setIsReading] = useState(false);
  const other = others.find(({ label }) => label === chosen);
  const answer = useAnswer("whatIf", other ? { log, ...other.request } : null);
  const reply = fresh(answer);

  if (others.length === 0)
    return <p class="hint">This game has no other edition or switch. Make house rules for it under Try a rule.</p>;
  return (
    <div class="other-rules">
      <div class="row">
        <Select label="The other rules" value={chosen} choices={others.map(({ label }) => label)} choose={choose} />
        <button type="button" disabled={!reply} onClick={() => setIsReading(true)}>
          In words
        </button>
      </div>
      <Answered answer={answer} doing="Playing it again">
        {(answered) => <BothGames work={work} reply={answered} />}
      </Answered>
      {isReading && reply && (
        <Dialog title="What the other rules change" close={() => setIsReading(false)}>
          <Report blocks={reply.report} notes={reply.notes} />
        </Dialog>
      )}
    </div>
  );
}
