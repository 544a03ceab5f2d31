import type { Dispute, Field } from "../engine/requests";
import { piecesOf, type Piece } from "../map/pieces";
import { Action, Group, Labelled, Select, TextInput } from "../parts/controls";
import { useKept } from "../parts/hooks";
import type { DisputeWork } from "../work/work";
import type { OpenWork } from "../work/workspace";
import type { RunStudy } from "./studies";

interface Varied {
  key: string;
  values: string;
  trend: string;
}

interface Variable {
  key: string;
  label: string;
  /** To begin with. */
  values: string;
}

const trends = [
  ["", "(do not test)"],
  ["rises", "never falls"],
  ["falls", "never rises"],
] as const;
const anyKey = { key: "", label: "another key, such as a value of the rules", values: "" };

function variablesFor(fields: Field[], prefix: string, owner: string): Variable[] {
  return fields
    .filter(({ type }) => type !== "piece" && type !== "text")
    .map(({ key, label, type }) => ({
      key: prefix + key,
      label: `${owner}: ${label || key.replaceAll(/[._]/g, " ")}`,
      values: type === "choice" || type === "flag" ? "all" : "1..8",
    }));
}

function variablesOf({ form, board }: Dispute, pieces: Piece[]): Variable[] {
  const ofPieces = pieces.flatMap(({ name, number, place }) => {
    const list = form.lists.at(form.pieces[number]?.list ?? form.lists.length);
    if (!list) return [];
    const prefix = `${list.key}.${name}.`;
    const own = (key: string, label: string, values: string) => ({
      key: prefix + key,
      label: `${name}: ${label}`,
      values,
    });
    const [east, north] = place.split(",");
    const onTable = [own("type", "type", "all"), own("at.x", "inches east", east), own("at.y", "inches north", north)];
    const placings = !list.onBoard || !place ? [] : board.table ? onTable : [own("at", "hex", place)];
    return [...variablesFor(list.fields, prefix, name), ...placings];
  });
  return [...ofPieces, ...variablesFor(form.fields, "", "the battle"), anyKey];
}

export function TableForm({ open, dispute, run }: { open: OpenWork<DisputeWork>; dispute: Dispute; run: RunStudy }) {
  const pieces = piecesOf(dispute.board, 0);
  const variables = variablesOf(dispute, pieces);
  const [rows, setRows] = useKept<Varied[]>(open, "varied", [{ key: "", values: "", trend: "" }]);
  const [form, setForm] = useKept(open, "table", { unit: "", status: dispute.statuses.at(-1) ?? "", against: "" });
  const unit = form.unit || (pieces.at(-1)?.name ?? "");
  const change = (number: number, changed: Partial<Varied>) =>
    setRows(rows.map((row, place) => (place === number ? { ...row, ...changed } : row)));
  const keysThat = (trend: string) => rows.filter((row) => row.trend === trend).map(({ key }) => key);
  const make = () => {
    if (rows.some(({ key, values }) => !key || !values)) throw new Error("Choose what to vary, and give its values.");
    run("table", {
      files: open.work.files,
      scenario: open.work.scenario,
      varied: rows.map(({ key, values }) => `${key}=${values}`),
      of: `${unit} ${form.status}`,
      against: form.against || undefined,
      rises: keysThat("rises"),
      falls: keysThat("falls"),
    });
  };

  const rowFields = ({ key, values, trend }: Varied, number: number) => {
    const isListed = key !== "" && variables.some((each) => each.key === key);
    return (
      <Group label={`Varied ${number + 1}`} class="fields wide">
        <Labelled label="Vary">
          <Select
            value={isListed ? key : ""}
            choices={variables.map((each) => [each.key, each.label] as const)}
            choose={(chosen) =>
              change(number, { key: chosen, values: variables.find((each) => each.key === chosen)?.values })
            }
          />
        </Labelled>
        {!isListed && (
          <Labelled label="Its key">
            <TextInput value={key} commit={(typed) => change(number, { key: typed })} />
          </Labelled>
        )}
        <Labelled label="Values: 2,4,6 or 1..8 or all">
          <TextInput isLive value={values} commit={(typed) => change(number, { values: typed })} />
        </Labelled>
        <Labelled label="Test that the chance">
          <Select value={trend} choices={trends} choose={(chosen) => change(number, { trend: chosen })} />
        </Labelled>
      </Group>
    );
  };
  return (
    <>
      <p class="hint">The exact chance of one result of these orders, at every combination of some values.</p>
      <div class="fields wide">
        <Labelled label="The chance that">
          <Select
            value={unit}
            choices={pieces.map(({ name }) => name)}
            choose={(chosen) => setForm({ ...form, unit: chosen })}
          />
        </Labelled>
        <Labelled label="…ends">
          <Select value={form.status} choices={dispute.statuses} choose={(status) => setForm({ ...form, status })} />
        </Labelled>
        <Labelled label="Beside the edition">
          <Select
            value={form.against}
            choices={[["", "(none)"], ...dispute.editions]}
            choose={(against) => setForm({ ...form, against })}
          />
        </Labelled>
      </div>
      {rows.map(rowFields)}
      <Group label="How many values to vary">
        <Action run={() => setRows([...rows, { key: "", values: "", trend: "" }])}>Vary one more</Action>
        {rows.length > 1 && <Action run={() => setRows(rows.slice(0, -1))}>Vary one fewer</Action>}
      </Group>
      <Action kind="primary" run={make}>
        Make the table
      </Action>
    </>
  );
}
