import type { Dispute, Field } from "../engine/requests";
import { piecesOf, type Piece } from "../map/pieces";
import { Action, Labelled, Select } from "../parts/controls";
import { useKept } from "../parts/hooks";
import type { DisputeWork } from "../work/work";
import type { OpenWork } from "../work/workspace";
import type { RunStudy } from "./studies";
import { requireFilled, VariedFields, type Variable, type Varied } from "./varied-fields";

interface Row extends Varied {
  trend: string;
}

const trends = [
  ["", "(do not test)"],
  ["rises", "never falls"],
  ["falls", "never rises"],
] as const;
const newRow: Row = { key: "", values: "", trend: "" };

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
  return [...ofPieces, ...variablesFor(form.fields, "", "the battle")];
}

export function TableForm({ open, dispute, run }: { open: OpenWork<DisputeWork>; dispute: Dispute; run: RunStudy }) {
  const pieces = piecesOf(dispute.board, 0);
  const [rows, setRows] = useKept(open, "varied", [newRow]);
  const [form, setForm] = useKept(open, "table", { unit: "", status: dispute.statuses.at(-1) ?? "", against: "" });
  const unit = form.unit || (pieces.at(-1)?.name ?? "");
  const keysThat = (trend: string) => rows.filter((row) => row.trend === trend).map(({ key }) => key);
  const make = () => {
    requireFilled(rows);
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
      <VariedFields
        {...{ rows, setRows, newRow }}
        variables={variablesOf(dispute, pieces)}
        otherKey="another key, such as a value of the rules"
        least={1}
        moreFields={({ trend }, change) => (
          <Labelled label="Test that the chance">
            <Select value={trend} choices={trends} choose={(chosen) => change({ trend: chosen })} />
          </Labelled>
        )}
      />
      <Action kind="primary" run={make}>
        Make the table
      </Action>
    </>
  );
}
