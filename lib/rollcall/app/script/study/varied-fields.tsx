import type { ComponentChildren } from "preact";
import { Action, Group, Labelled, Select, TextInput } from "../parts/controls";

/** A key, and its values as `--vary` takes them. */
export interface Varied {
  key: string;
  values: string;
}

/** A key that the menu offers, with the values to begin with. */
export interface Variable extends Varied {
  label: string;
}

interface Props<Row extends Varied> {
  rows: Row[];
  setRows: (rows: Row[]) => void;
  variables: Variable[];
  /** The menu's words for a key that must be typed. */
  otherKey: string;
  newRow: Row;
  least: number;
  moreFields?: (row: Row, change: (changed: Partial<Row>) => void) => ComponentChildren;
}

/** Throws if the user has left a row unfinished. */
export function requireFilled(rows: Varied[]): void {
  if (rows.some(({ key, values }) => !key || !values)) throw new Error("Choose what to vary, and give its values.");
}

export function VariedFields<Row extends Varied>(props: Props<Row>) {
  const { rows, setRows, variables, otherKey, newRow, least, moreFields } = props;
  const choices = [...variables.map(({ key, label }) => [key, label] as const), ["", otherKey] as const];
  const valuesOf = (chosen: string) => variables.find(({ key }) => key === chosen)?.values;
  const rowFields = (row: Row, number: number) => {
    const change = (changed: Partial<Row> | Partial<Varied>) => setRows(rows.with(number, { ...row, ...changed }));
    const isListed = valuesOf(row.key) !== undefined;
    return (
      <Group label={`Varied ${number + 1}`} class="fields wide">
        <Labelled label="Vary">
          <Select
            value={isListed ? row.key : ""}
            choices={choices}
            choose={(key) => change({ key, values: valuesOf(key) ?? "" })}
          />
        </Labelled>
        {!isListed && (
          <Labelled label="Its key">
            <TextInput value={row.key} commit={(key) => change({ key })} />
          </Labelled>
        )}
        <Labelled label="Values: 2,4,6 or 1..8 or all">
          <TextInput isLive value={row.values} commit={(values) => change({ values })} />
        </Labelled>
        {moreFields?.(row, change)}
      </Group>
    );
  };
  return (
    <>
      {rows.map(rowFields)}
      <Group label="How many values to vary">
        <Action run={() => setRows([...rows, newRow])}>{rows.length > 0 ? "Vary one more" : "Vary a value"}</Action>
        {rows.length > least && <Action run={() => setRows(rows.slice(0, -1))}>Vary one fewer</Action>}
      </Group>
    </>
  );
}
