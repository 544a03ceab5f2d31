import { useApp } from "../app-context";
import type { Files, Rules } from "../engine/requests";
import { Action, FileButton, Group, Labelled, Select, TextInput } from "../parts/controls";
import { useKept } from "../parts/hooks";
import { GameProofForm } from "../study/proof-forms";
import { useQuestions } from "../study/questions";
import { Studies, type RunStudy } from "../study/studies";
import { readFile } from "../work/files";
import { startDispute, startPlay } from "../work/starting";
import { filesOf, textOf, unusedName, type NamedFile, type RulesWork } from "../work/work";
import type { OpenWork } from "../work/workspace";

interface TrialProps {
  open: OpenWork<RulesWork>;
  rules: Rules;
}

type FormProps = TrialProps & { run: RunStudy };

const counts = (...numbers: number[]) =>
  numbers.map((number) => [String(number), number.toLocaleString("en")] as const);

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

function CompareForm({ open, rules, run }: FormProps) {
  const app = useApp();
  const { about, engine, examples } = app;
  const { files, game, rules: file } = open.work;
  const [own, setOwn] = useKept<{ name: string; file: NamedFile; with: Files }[]>(open, "battles", []);
  const battles = [...own, ...examples.battles.filter((battle) => battle.game === rules.game.name)];
  const [chosen, choose] = useKept(open, "battle", battles.at(0)?.name ?? "");
  const [form, setForm] = useKept(open, "compare", { games: "200", bot: about.usualBot, seed: "" });

  const takeBattle = async (taken: File[]) => {
    const all = await Promise.all(taken.map((each) => readFile(app, each)));
    const scenario = all.find(({ is }) => is === "scenario") ?? all[0];
    setOwn([{ name: scenario.name, file: scenario, with: filesOf(...all) }, ...own]);
    choose(scenario.name);
  };
  const compare = async () => {
    const starter = async () => ({
      name: "starter.toml",
      content: { text: (await engine.ask("new", { game, files })).starter },
    });
    const { name, content } = battles.find((battle) => battle.name === chosen)?.file ?? (await starter());
    const scenario = unusedName(name, files);
    const all = { ...own.find((battle) => battle.name === chosen)?.with, ...files, [scenario]: content };
    run("compare", {
      files: all,
      scenario,
      rules: file,
      against: rules.edition,
      games: Number(form.games),
      bots: [form.bot],
      seed: form.seed,
    });
  };
  return (
    <>
      <p class="hint">Let bots play one battle many times, with and without your changes, on the same dice.</p>
      <div class="fields wide">
        <Labelled label="Battle">
          <Select
            value={chosen}
            choices={[...battles.map(({ name }) => name), ["", "The game's small starter"]]}
            choose={choose}
          />
        </Labelled>
        <FileButton take={takeBattle} several>
          Open a scenario…
        </FileButton>
        <Labelled label="Games of each">
          <Select
            value={form.games}
            choices={counts(50, 200, 1000, 10_000)}
            choose={(games) => setForm({ ...form, games })}
          />
        </Labelled>
        <Labelled label="Bot">
          <Select value={form.bot} choices={about.bots} choose={(bot) => setForm({ ...form, bot })} />
        </Labelled>
        <Labelled label="Seed">
          <TextInput
            isLive
            value={form.seed}
            placeholder="0"
            inputMode="numeric"
            commit={(seed) => setForm({ ...form, seed })}
          />
        </Labelled>
      </div>
      <Action kind="primary" run={compare}>
        Run the comparison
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
  "Use them": UseForm,
};

/** Ways to find out what house rules do, and the result of the last that was run. */
export function Trials({ open, rules }: TrialProps) {
  const first = rules.changes.length === 0 && open.work.game in open.work.files ? "Check" : "What changes";
  return <Studies label="How to try them" forms={forms} first={first} given={{ open, rules }} />;
}
