import type { ComponentChild } from "preact";
import type { Dispute, Rules } from "../engine/requests";
import { piecesOf } from "../map/pieces";
import { Action, Chip, Folded, Group, Labelled, Select, TextInput } from "../parts/controls";
import { useKept } from "../parts/hooks";
import type { DisputeWork, RulesWork } from "../work/work";
import type { OpenWork } from "../work/workspace";
import { useQuestions } from "./questions";
import type { RunStudy } from "./studies";

const numbers = (...all: number[]) => all.map(String);
const times = [
  ["10", "10 seconds"],
  ["60", "1 minute"],
  ["600", "10 minutes"],
] as const;
const plurals: Partial<Record<string, string>> = { unit: "Units", battery: "Batteries", aircraft: "Aircraft" };

/** The bounds that every proof has, and their fields. */
function useLimits(
  open: OpenWork,
  isOnTable: boolean,
): [{ turns: number; seconds: number; grid?: number }, ComponentChild] {
  const [form, setForm] = useKept(open, "limits", { turns: "1", seconds: "10", grid: "2" });
  const limits = {
    turns: Number(form.turns),
    seconds: Number(form.seconds),
    grid: isOnTable ? Number(form.grid) : undefined,
  };
  const fields = (
    <>
      <Labelled label="Turns">
        <Select
          value={form.turns}
          choices={numbers(1, 2, 3, 4, 5, 7, 10)}
          choose={(turns) => setForm({ ...form, turns })}
        />
      </Labelled>
      {isOnTable && (
        <Labelled label="Grid (inches)">
          <Select value={form.grid} choices={numbers(1, 2, 3, 6, 12)} choose={(grid) => setForm({ ...form, grid })} />
        </Labelled>
      )}
      <Labelled label="Search for at most">
        <Select value={form.seconds} choices={times} choose={(seconds) => setForm({ ...form, seconds })} />
      </Labelled>
    </>
  );
  return [limits, fields];
}

export function GameProofForm({ open, rules, run }: { open: OpenWork<RulesWork>; rules: Rules; run: RunStudy }) {
  const { counters, invariants, isOnTable, sorts, statuses } = rules;
  const [questions, questionFields] = useQuestions(open, {
    label: "Can a unit of this kind…",
    subjects: sorts,
    statuses,
    invariants,
  });
  const [limits, limitFields] = useLimits(open, isOnTable);
  const [most, setMost] = useKept<Partial<Record<string, string>>>(open, "most", { unit: "2" });
  const [leftOut, setLeftOut] = useKept<string[]>(open, "leftOut", []);
  const [form, setForm] = useKept(open, "battles-bounds", { size: "2", move: "1", factors: "", varied: "" });
  const used = counters.filter(({ key }) => Number(most[key] ?? 0) > 0);
  const kinds = used.flatMap(({ names }) => names);
  const canMove = used.some(({ moves }) => moves);
  const prove = () =>
    run("prove", {
      ...questions,
      ...limits,
      subject: open.work.game,
      rules: open.work.rules,
      varied: form.varied.split(/\s+/).filter(Boolean),
      battles: {
        lists: counters.map(({ key }) => ({ key, most: Number(most[key] ?? 0) })),
        kinds: kinds.filter((kind) => !leftOut.includes(kind)),
        factors: [canMove && form.move ? `move=${form.move}` : "", ...form.factors.split(/\s+/)].filter(Boolean),
        across: Number(form.size),
        down: Number(form.size),
      },
    });
  const toggle = (kind: string) =>
    setLeftOut(leftOut.includes(kind) ? leftOut.filter((each) => each !== kind) : [...leftOut, kind]);
  return (
    <>
      <p class="hint">
        Play every order and every die, in every battle up to this size. If you ask nothing, it proves all that the
        rules promise. Begin small.
      </p>
      <div class="fields wide">
        {counters.map(({ key }) => (
          <Labelled label={`${plurals[key] ?? key}, at most`}>
            <Select
              value={most[key] ?? "0"}
              choices={numbers(0, 1, 2, 3, 4)}
              choose={(count) => setMost({ ...most, [key]: count })}
            />
          </Labelled>
        ))}
        {canMove && (
          <Labelled label="Each can move">
            <Select
              value={form.move}
              choices={[...numbers(0, 1, 2, 3), ["", "as its counter says"]]}
              choose={(move) => setForm({ ...form, move })}
            />
          </Labelled>
        )}
        <Labelled label={isOnTable ? "Table (inches)" : "Map (hexes)"}>
          <Select
            value={form.size}
            choices={numbers(1, 2, 3, 4, 6, 12).map((side) => [side, `${side} by ${side}`] as const)}
            choose={(size) => setForm({ ...form, size })}
          />
        </Labelled>
        {limitFields}
      </div>
      <Group label="Kinds">
        {kinds.map((kind) => (
          <Chip isOn={!leftOut.includes(kind)} choose={() => toggle(kind)}>
            {kind}
          </Chip>
        ))}
      </Group>
      <Folded title="More bounds">
        <Labelled label="Values of the units and batteries, such as salvoes.chem=2">
          <TextInput isLive value={form.factors} commit={(factors) => setForm({ ...form, factors })} />
        </Labelled>
        <Labelled label="Values of the scenario or the rules, such as weather.night=all">
          <TextInput isLive value={form.varied} commit={(varied) => setForm({ ...form, varied })} />
        </Labelled>
      </Folded>
      {questionFields}
      <Action kind="primary" run={prove}>
        Run the proof
      </Action>
    </>
  );
}

export function PositionProofForm({
  open,
  dispute,
  run,
}: {
  open: OpenWork<DisputeWork>;
  dispute: Dispute;
  run: RunStudy;
}) {
  const subjects = piecesOf(dispute.board, 0).map(({ name }) => name);
  const [questions, questionFields] = useQuestions(open, {
    label: "Can this unit…",
    subjects,
    statuses: dispute.statuses,
    invariants: [],
  });
  const [limits, limitFields] = useLimits(open, dispute.board.table !== undefined);
  return (
    <>
      <p class="hint">
        Play every order and every die from the position as it is set up. If you ask nothing, it proves all that the
        rules promise.
      </p>
      {questionFields}
      <div class="fields wide">{limitFields}</div>
      <Action kind="primary" run={() => run("prove", { ...questions, ...limits, subject: open.work.scenario })}>
        Run the proof
      </Action>
    </>
  );
}
