import type { Field, Value, Values } from "../engine/requests";
import { Check, Labelled, Select, TextInput } from "./controls";

/** What a user has typed, as a file would have it: nothing, a number, or else the text. */
export function typedValue(text: string): Value {
  if (text === "") return null;
  return /^-?(0|[1-9]\d{0,8})(\.\d+)?$/.test(text) ? Number(text) : text;
}

/** `wind toward` for `weather.wind_toward`. */
function labelOf({ key, label }: Field, all: Field[]): string {
  if (label) return label;
  const [group, name = group] = key.split(".");
  const isClear = all.filter((each) => each.key.startsWith(`${group}.`)).length <= 4;
  return (isClear ? name : `${group}: ${name}`).replaceAll("_", " ");
}

interface FieldsProps {
  fields: Field[];
  values: Values;
  /** What holds where there is no value. */
  usual?: Values;
  pieces?: string[];
  change: (key: string, value: Value) => void;
}

/** A form of whatever fields a game has declared. */
export function Fields({ fields, values, usual = {}, pieces = [], change }: FieldsProps) {
  const control = (field: Field) => {
    const { key, type, choices } = field;
    const label = labelOf(field, fields);
    const value = values[key] ?? "";
    if (type === "flag") {
      const isUsual = usual[key] === "true";
      return (
        <Check
          isOn={value ? value !== "false" : isUsual}
          choose={(isOn) => change(key, isOn === isUsual ? null : isOn)}
        >
          {label}
        </Check>
      );
    }
    const unset = ["", usual[key] ? `(${usual[key]})` : "–"] as const;
    return (
      <Labelled label={type === "length" ? `${label} (inches)` : label}>
        {type === "choice" || type === "piece" ? (
          <Select
            value={value}
            choices={[unset, ...(type === "piece" ? pieces : choices)]}
            choose={(chosen) => change(key, chosen || null)}
          />
        ) : (
          <TextInput
            value={value}
            placeholder={usual[key]}
            inputMode={type === "text" || field.bounds[0] < 0 ? undefined : "decimal"}
            commit={(text) => change(key, type === "text" ? text || null : typedValue(text))}
          />
        )}
      </Labelled>
    );
  };
  return <div class="fields">{fields.map(control)}</div>;
}
