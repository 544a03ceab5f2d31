import { useApp } from "../app-context";
import type { Files, Rules } from "../engine/requests";
import { FileButton, Group, Labelled, PasteBox, Select, TextInput } from "../parts/controls";
import { typedValue } from "../parts/fields";
import { useKept } from "../parts/hooks";
import { readFile } from "../work/files";
import { asStem, filesOf, stemOf, unusedName, type NamedFile } from "../work/work";
import type { OpenWork } from "../work/workspace";
import { ManualButton } from "./manual";
import type { SetRule } from "./rules-screen";

interface AddProps {
  open: OpenWork;
  rules: Rules;
  files: Files;
  set: SetRule;
  showFile: (name: string) => void;
}

const effectNames: Partial<Record<string, string>> = {
  shift: "shifts right by",
  times: "multiplies by",
  plus: "adds to each die",
  dice: "adds so many dice",
};

function ModifierForm({ open, rules: { rolls, sorts, changes }, set }: AddProps) {
  const { workspace } = useApp();
  const [form, setForm] = useKept(open, "modifier", {
    text: "",
    on: rolls[0].purpose,
    effect: "",
    amount: "1",
    when: "",
  });
  const change = (key: keyof typeof form) => (value: string) => setForm({ ...form, [key]: value });
  const { text, on, amount, when } = form;
  const effects = rolls.find(({ purpose }) => purpose === on)?.effects ?? [];
  const effect = effects.includes(form.effect) ? form.effect : effects[0];
  const kind = sorts.at(-1) ?? "unit";

  const add = async () => {
    if (!text)
      return workspace.say({
        text: "Say first what the modifier is, in a sentence. Rulings will quote it.",
        isFailure: true,
      });
    const stem = asStem(text.toLowerCase().split(/\s+/).slice(0, 3).join(" "));
    const id = changes.some(({ path }) => path === `modifier.${stem}`) ? `${stem}-${changes.length + 1}` : stem;
    if (!(await set(["modifier", "+"], { id, text, on, ...(when && { when }), [effect]: typedValue(amount) }))) return;
    setForm({ ...form, text: "", when: "" });
    workspace.say({ text: `The modifier ${id} is added.` });
  };
  return (
    <section class="stack" aria-label="A modifier">
      <h2>A modifier</h2>
      <Labelled label="The rule, in a sentence">
        <TextInput isLive value={text} commit={change("text")} />
      </Labelled>
      <div class="fields wide">
        <Labelled label="On the roll for">
          <Select value={on} choices={rolls.map(({ purpose }) => purpose)} choose={change("on")} />
        </Labelled>
        <Labelled label="It">
          <Select
            value={effect}
            choices={effects.map((each) => [each, effectNames[each] ?? each] as const)}
            choose={change("effect")}
          />
        </Labelled>
        <Labelled label="Amount">
          <TextInput isLive value={amount} commit={change("amount")} />
        </Labelled>
      </div>
      <Labelled label="Only when (in Lua; empty for always)">
        <TextInput isLive value={when} commit={change("when")} />
      </Labelled>
      <p class="hint">
        Such as <code>range &lt;= 2</code>, <code>beside(firer, '{kind}')</code> or{" "}
        <code>terrain(target) ~= 'clear'</code>.
      </p>
      <div class="chips">
        <button type="button" class="primary" onClick={() => void add()}>
          Add the modifier
        </button>
        <ManualButton page="modifiers" />
      </div>
    </section>
  );
}

function SheetForm({ open, rules: { sheets, rules }, set }: AddProps) {
  const { workspace } = useApp();
  const table = rules.flatMap(({ values }) => values).find(({ is }) => is === "table");
  const [path, setPath] = useKept(open, "sheet", table?.path ?? Object.keys(sheets)[0]);
  const [pasted, setPasted] = useKept(open, "pasted", "");
  const use = async () => {
    if (!(await set(path.split("."), `${pasted.trimEnd()}\n`))) return;
    setPasted("");
    workspace.say({ text: `Your cells are now in ${path}.` });
  };
  return (
    <section class="stack" aria-label="From a spreadsheet">
      <h2>From a spreadsheet</h2>
      <Labelled label="The cells are for">
        <Select value={path} choices={Object.keys(sheets)} choose={setPath} />
      </Labelled>
      <PasteBox
        label="Paste them here, with their headings"
        headings={sheets[path] ?? []}
        value={pasted}
        change={setPasted}
      />
      <button type="button" class="primary" disabled={!pasted.trim()} onClick={() => void use()}>
        Use these cells
      </button>
    </section>
  );
}

function ScriptForm({ rules: { tree }, files, set, showFile }: AddProps) {
  const app = useApp();
  const add = async (script: NamedFile) => {
    const name = unusedName(script.name, files);
    const scripts = typeof tree.script === "string" ? { [stemOf(tree.script)]: tree.script } : (tree.script ?? {});
    const value = tree.script ? { ...scripts, [stemOf(name)]: name } : name;
    if (await set(["script"], value, filesOf({ ...script, name }))) showFile(name);
  };
  return (
    <section class="stack" aria-label="A script">
      <h2>A script</h2>
      <p class="hint">For what a modifier cannot say: a new order, a marker, or something that happens in a phase.</p>
      <Group label="A script">
        <button type="button" onClick={() => void add(app.examples.script)}>
          Start a script
        </button>
        <FileButton take={async ([file]) => add(await readFile(app, file))}>Open a script…</FileButton>
        <ManualButton page="scripts" />
      </Group>
    </section>
  );
}

export function AddTab(props: AddProps) {
  const { rolls, sheets } = props.rules;
  return (
    <div class="stack parted">
      {rolls.length > 0 && <ModifierForm {...props} />}
      {Object.keys(sheets).length > 0 && <SheetForm {...props} />}
      <ScriptForm {...props} />
    </div>
  );
}
