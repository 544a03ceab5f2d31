import { useState } from "preact/hooks";
import type { Counter, Form, Value } from "../engine/requests";
import { Folded, Labelled, PasteBox, TextInput } from "../parts/controls";
import { Fields } from "../parts/fields";
import type { Editor } from "./use-dispute";

interface OwnTypesProps {
  form: Form;
  edit: Editor;
  takeCounter: (counter: Counter) => void;
}

export function OwnTypes({ form, edit, takeCounter }: OwnTypesProps) {
  const [name, setName] = useState("");
  const [values, setValues] = useState<Record<string, Value>>({});
  const [pasted, setPasted] = useState("");
  // A type needs the first of its fields, which says what it is.
  const [first] = form.typeFields;
  const given = Object.entries({ [first.key]: first.choices.at(0) ?? null, ...values }).filter(
    ([, value]) => value !== null,
  );
  const add = async (types: Value) => {
    const after = await edit([{ do: "addTypes", types }]);
    const counter = after?.form.counters.find((each) => !form.counters.some((old) => old.name === each.name));
    if (counter) takeCounter(counter);
  };
  return (
    <Folded title="Types of your own">
      <Labelled label="name of the type">
        <TextInput isLive value={name} commit={setName} />
      </Labelled>
      <Fields
        fields={form.typeFields}
        values={Object.fromEntries(given.map(([key, value]) => [key, JSON.stringify(value).replaceAll('"', "")]))}
        change={(key, value) => setValues({ ...values, [key]: value })}
      />
      <button
        type="button"
        class="primary"
        disabled={!name}
        onClick={() => void add({ [name]: Object.fromEntries(given) })}
      >
        Add the type
      </button>
      <PasteBox
        label="Or paste a row for each type, from a spreadsheet"
        headings={form.typeFields.map(({ key }) => key)}
        value={pasted}
        change={setPasted}
      />
      <button type="button" disabled={!pasted.trim()} onClick={() => void add(`${pasted.trimEnd()}\n`)}>
        Add these types
      </button>
    </Folded>
  );
}
