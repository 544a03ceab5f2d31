import type { ComponentChild } from "preact";
import { useApp } from "../app-context";
import type { Files, ManyGames, Rules } from "../engine/requests";
import { Action, Check, counts, FileButton, Labelled, Select, TextInput } from "../parts/controls";
import { useKept } from "../parts/hooks";
import { readFile } from "../work/files";
import { filesOf, unusedName, type NamedFile, type RulesWork } from "../work/work";
import type { OpenWork } from "../work/workspace";
import type { RunStudy } from "./studies";
import { requireFilled, VariedFields, type Variable, type Varied } from "./varied-fields";

interface FormProps {
  open: OpenWork<RulesWork>;
  rules: Rules;
  run: RunStudy;
}

/** The sides' names are known only once the battle is read, so until then a force goes by its side's place. */
const forces = ["the first side's force", "the second side's force"];
const usualRow: Varied = { key: forces[0], values: "1,1.5,2" };

function variablesOf({ rules }: Rules): Variable[] {
  const ofRules = rules
    .flatMap(({ values }) => values)
    .filter(({ is }) => is !== "table")
    .map(({ path, is, text }) => ({ key: path, values: is === "text" ? text : "all" }));
  const all = [...forces.map((key) => ({ ...usualRow, key })), { key: "turns", values: "6,8,10" }, ...ofRules];
  return all.map((variable) => ({ ...variable, label: variable.key }));
}

/** What to vary, and the fields in which the user says so. */
function useVaried({ open, rules }: FormProps, kept: string, least: number): [Varied[], ComponentChild] {
  const [rows, setRows] = useKept<Varied[]>(open, kept, least > 0 ? [usualRow] : []);
  const variables = variablesOf(rules);
  const { key, values } = variables.find((each) => rows.every((row) => row.key !== each.key)) ?? usualRow;
  const otherKey = "another key, such as weather.night";
  return [rows, <VariedFields {...{ rows, setRows, variables, otherKey, least }} newRow={{ key, values }} />];
}

type MakeRequest = (varied: Varied[]) => Promise<ManyGames & { files: Files }>;

/** The battle, the bots and the number of games, and the fields in which the user chooses them. */
function useManyGames({ open, rules }: FormProps): [MakeRequest, ComponentChild] {
  const app = useApp();
  const { about, engine, examples } = app;
  const { files, game, rules: rulesFile } = open.work;
  const [own, setOwn] = useKept<{ name: string; file: NamedFile; with: Files }[]>(open, "battles", []);
  const battles = [...own, ...examples.battles.filter((battle) => battle.game === rules.game.name)];
  const [chosen, choose] = useKept(open, "battle", battles.at(0)?.name ?? "");
  const [form, setForm] = useKept(open, "many games", {
    games: "200",
    bots: [about.usualBot, about.usualBot],
    seed: "",
    robust: false,
  });

  const takeBattle = async (taken: File[]) => {
    const all = await Promise.all(taken.map((each) => readFile(app, each)));
    const scenario = all.find(({ is }) => is === "scenario") ?? all[0];
    setOwn([{ name: scenario.name, file: scenario, with: filesOf(...all) }, ...own]);
    choose(scenario.name);
  };
  const request: MakeRequest = async (varied) => {
    requireFilled(varied);
    const starter = async () => ({
      name: "starter.toml",
      content: { text: (await engine.ask("new", { game, files })).starter },
    });
    const { name, content } = battles.find((battle) => battle.name === chosen)?.file ?? (await starter());
    const scenario = unusedName(name, files);
    const all = { ...own.find((battle) => battle.name === chosen)?.with, ...files, [scenario]: content };
    const { sides } = await engine.ask("sides", { files: all, scenario, rules: rulesFile });
    const keyOf = (key: string) => (forces.includes(key) ? `force.${sides[forces.indexOf(key)]}` : key);
    return {
      ...form,
      files: all,
      scenario,
      games: Number(form.games),
      bots: sides.map((side, number) => `${side}=${form.bots[number]}`),
      varied: varied.map(({ key, values }) => `${keyOf(key)}=${values}`),
    };
  };

  const fields = (
    <>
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
            choices={counts(10, 50, 200, 1000, 10_000)}
            choose={(games) => setForm({ ...form, games })}
          />
        </Labelled>
        {["first", "second"].map((place, number) => (
          <Labelled label={`The ${place} side's bot`}>
            <Select
              value={form.bots[number]}
              choices={about.bots}
              choose={(bot) => setForm({ ...form, bots: form.bots.with(number, bot) })}
            />
          </Labelled>
        ))}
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
      {form.bots.includes("search") && <p class="note">The search bot may take a minute for each game.</p>}
      <Check isOn={form.robust} choose={(robust) => setForm({ ...form, robust })}>
        Then try other bots and other stand-ins, which takes far longer
      </Check>
    </>
  );
  return [request, fields];
}

export function CompareForm(props: FormProps) {
  const [request, fields] = useManyGames(props);
  const [varied, variedFields] = useVaried(props, "varied in compare", 0);
  const { open, rules, run } = props;
  return (
    <>
      <p class="hint">Let bots play one battle many times, with and without your changes, on the same dice.</p>
      {fields}
      {variedFields}
      <Action
        kind="primary"
        run={async () => run("compare", { ...(await request(varied)), rules: open.work.rules, against: rules.edition })}
      >
        Run the comparison
      </Action>
    </>
  );
}

export function SweepForm(props: FormProps) {
  const [request, fields] = useManyGames(props);
  const [varied, variedFields] = useVaried(props, "varied in sweep", 1);
  const { open, run } = props;
  return (
    <>
      <p class="hint">Let bots play one battle many times under your rules, at each of several strengths or values.</p>
      {fields}
      {variedFields}
      <Action kind="primary" run={async () => run("sweep", { ...(await request(varied)), rules: open.work.rules })}>
        Run the sweep
      </Action>
    </>
  );
}
