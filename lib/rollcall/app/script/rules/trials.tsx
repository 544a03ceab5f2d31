import { useApp } from "../app-context";
import type { Rules } from "../engine/requests";
import { Action, counts, Group, Labelled, Select } from "../parts/controls";
import { useKept } from "../parts/hooks";
import { CompareForm, SweepForm } from "../study/experiment-forms";
import { GameProofForm } from "../study/proof-forms";
import { useQuestions } from "../study/questions";
import { Studies, type RunStudy } from "../study/studies";
import { startDispute, startPlay } from "../work/starting";
import { filesOf, textOf, unusedName, type RulesWork } from "../work/work";
import type { OpenWork } from "../work/workspace";

interface TrialProps {
  open: OpenWork<RulesWork>;
  rules: Rules;
}

type FormProps = TrialProps & { run: RunStudy };

function ChangesForm({ open: { work }, rules, run }: FormProps) {
  return (
    <>
      <p class="hint">
        For each change, find the smallest position in which it matters, with the exact odds before and after.
      </p>
      <Action
        kind="primary"
        run={() => run("changes", { files: work.files, game: work.game, rules: work.rules, against: rules.edition })}
      >
        Show what changes
      </Action>
    </>
  );
}

function CheckForm({ open, rules: { invariants, sorts, statuses }, run }: FormProps) {
  const { work } = open;
  const [games, setGames] = useKept(open, "games", "1000");
  const [questions, fields] = useQuestions(open, {
    label: "Can a unit of this kind…",
    subjects: sorts,
    statuses,
    invariants: invariants.filter(({ promised }) => !promised),
  });
  return (
    <>
      <p class="hint">Play many small random games, in search of one that breaks what these rules promise.</p>
      <Labelled label="Games">
        <Select value={games} choices={counts(100, 1000, 10_000, 100_000)} choose={setGames} />
      </Labelled>
      {fields}
      <Action
        kind="primary"
        run={() => run("check", { ...questions, subject: work.game, rules: work.rules, games: Number(games) })}
      >
        Run the check
      </Action>
    </>
  );
}

function UseForm({ open: { work } }: FormProps) {
  const app = useApp();
  const { files, game, rules } = work;
  const underTheseRules = async (text: string) => {
    const scenario = unusedName("scenario.toml", files);
    const edits = [{ do: "useRules", rules } as const];
    const edited = await app.engine.ask("dispute", { files: { ...files, [scenario]: { text } }, scenario, edits });
    return { name: scenario, content: { text: edited.text ?? text } };
  };
  // The scenario takes in the rules, and so needs only a Lua game's own file.
  const gameFiles = Object.hasOwn(files, game) ? { [game]: files[game] } : {};
  const play = async (text: string) => {
    const scenario = await underTheseRules(text);
    startPlay(app, scenario.name, "scenario", { ...gameFiles, ...filesOf(scenario) });
  };
  const made = () => app.engine.ask("new", { game, files });
  return (
    <>
      <p class="hint">Set up a position, or play a game, under these rules as they are now.</p>
      <Group label="Use these rules">
        <Action run={async () => startDispute(app, await underTheseRules((await made()).blank), gameFiles)}>
          Set up a position
        </Action>
        {app.examples.battles
          .filter((battle) => battle.game === game)
          .map(({ name, file }) => (
            <Action run={() => play(textOf(file.content) ?? "")}>Play {name}</Action>
          ))}
        <Action run={async () => play((await made()).starter)}>Play the game's small starter</Action>
      </Group>
    </>
  );
}

const forms = {
  "What changes": ChangesForm,
  Check: CheckForm,
  Prove: GameProofForm,
  Compare: CompareForm,
  Sweep: SweepForm,
  "Use them": UseForm,
};

/** Ways to find out what house rules do, and the result of the last that was run. */
export function Trials({ open, rules }: TrialProps) {
  const first = rules.changes.length === 0 && open.work.game in open.work.files ? "Check" : "What changes";
  return <Studies label="How to try them" forms={forms} first={first} given={{ open, rules }} />;
}
