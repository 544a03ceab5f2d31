import { useApp } from "../app-context";
import type { Files, Finding, Findings, Reply, Request, Rules } from "../engine/requests";
import { fresh, useAnswer } from "../engine/use-answer";
import { Action, Chip, FileButton, Group, Labelled, Select, TextInput } from "../parts/controls";
import { useKept } from "../parts/hooks";
import { Answered, Report } from "../parts/report";
import { readFile } from "../work/files";
import { startDispute, startPlay } from "../work/starting";
import { asStem, filesOf, textOf, unusedName, type NamedFile, type RulesWork } from "../work/work";
import type { OpenWork } from "../work/workspace";

type Trial = "changes" | "check" | "compare";
interface Run {
  kind: Trial;
  request: Request<Trial>;
  /** As they were when it began. */
  files: Files;
}
interface TrialProps {
  open: OpenWork<RulesWork>;
  rules: Rules;
}
type FormProps = TrialProps & { run: (kind: Trial, request: Request<Trial>) => void };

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
  const [invariant, setInvariant] = useKept(open, "invariant", "");
  const [never, setNever] = useKept(open, "never", ["", statuses.at(-1) ?? ""]);
  const unpromised = invariants.filter(({ promised }) => !promised);
  const check = () =>
    run("check", {
      files: work.files,
      subject: work.game,
      rules: work.rules,
      games: Number(games),
      invariants: invariant ? [invariant] : [],
      nevers: never[0] ? [never.join(" ")] : [],
    });
  return (
    <>
      <p class="hint">Play many small random games, in search of one that breaks what these rules promise.</p>
      <div class="fields wide">
        <Labelled label="Games">
          <Select value={games} choices={counts(100, 1000, 10_000, 100_000)} choose={setGames} />
        </Labelled>
        <Labelled label="Can a unit of this kind…">
          <Select
            value={never[0]}
            choices={[["", "(do not ask)"], ...sorts]}
            choose={(sort) => setNever([sort, never[1]])}
          />
        </Labelled>
        <Labelled label="…ever be">
          <Select value={never[1]} choices={statuses.slice(1)} choose={(status) => setNever([never[0], status])} />
        </Labelled>
      </div>
      {unpromised.length > 0 && (
        <Labelled label="Also test a claim that the rules do not promise">
          <Select
            value={invariant}
            choices={[
              ["", "(none)"],
              ...unpromised.map(({ name, sentence }) => [name, `${name}: ${sentence}`] as const),
            ]}
            choose={setInvariant}
          />
        </Labelled>
      )}
      <Action kind="primary" run={check}>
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

function FindingView({ finding }: { finding: Finding }) {
  const app = useApp();
  const { name, report, logs, labels, scenario, invariant, at = 0 } = finding;
  const show = () => {
    const stem = asStem(name);
    if (scenario !== undefined) return startDispute(app, { name: `${stem}.toml`, content: { text: scenario } });
    const named = (logs ?? []).map((content, number) => ({
      name: `${asStem(labels?.[number] ?? stem)}.replay`,
      content,
    }));
    const [log, second] = named.map((file) => file.name);
    app.workspace.start(
      { job: "log", files: filesOf(...named), log, second, side: "", invariants: invariant ? [invariant] : [], at },
      name,
    );
  };
  return (
    <div class="finding stack">
      <Report blocks={report} />
      {(logs ?? scenario) && <Action run={show}>Open on the map</Action>}
    </div>
  );
}

const forms = { "What changes": ChangesForm, Check: CheckForm, Compare: CompareForm, "Use them": UseForm };

/** Ways to find out what house rules do, and the result of the last that was run. */
export function Trials({ open, rules }: TrialProps) {
  const [chosen, choose] = useKept<keyof typeof forms>(
    open,
    "trial",
    rules.changes.length === 0 && open.work.game in open.work.files ? "Check" : "What changes",
  );
  const [last, setLast] = useKept<(Run & { form: string; reply?: Reply<Trial> }) | null>(open, "run", null);
  const answer = useAnswer(last?.kind ?? "check", last?.request ?? null, { known: last?.reply });
  if (last && !last.reply && fresh(answer)) setLast({ ...last, reply: answer.reply });
  // A request with new files is a new request, even if it asks the same again.
  const run = (kind: Trial, request: Request<Trial>) =>
    setLast({ kind, form: chosen, request: { ...request, files: { ...request.files } }, files: open.work.files });
  const Form = forms[chosen];

  const results = ({ report, findings, notes }: Findings & { notes: string[] }) => {
    const found = findings.map((finding) => <FindingView finding={finding} />);
    const summary = <Report blocks={report} notes={notes} />;
    return last?.kind === "check" ? [found, summary] : [summary, found];
  };
  return (
    <div class="stack">
      <Group label="How to try them">
        {(Object.keys(forms) as (keyof typeof forms)[]).map((name) => (
          <Chip isOn={name === chosen} choose={() => choose(name)}>
            {name}
          </Chip>
        ))}
      </Group>
      <Form open={open} rules={rules} run={run} />
      {last && (last.form === chosen || answer.isWaiting) && (
        <section class="stack results" aria-label="The result">
          {last.files !== open.work.files && <p class="note">The rules have changed since this was run.</p>}
          <Answered answer={answer} doing="Working">
            {results}
          </Answered>
        </section>
      )}
    </div>
  );
}
