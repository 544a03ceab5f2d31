import { useState } from "preact/hooks";
import type { Rule, Rules, RuleValue } from "../engine/requests";
import { Check, Labelled, Select, TextInput } from "../parts/controls";
import { typedValue } from "../parts/fields";
import { useKept } from "../parts/hooks";
import type { OpenWork } from "../work/workspace";
import type { SetRule } from "./rules-screen";

interface ValueProps {
  value: RuleValue;
  set: SetRule;
}

/** A table is written whole, so that it reads as one in the file. */
function TableValue({ value: { path, table }, set }: ValueProps) {
  if (!table) return null;
  const [headings, ...rows] = table.rows;
  const change = (row: number, column: number, result: string) => {
    const changed = [headings, ...rows.with(row, rows[row].with(column, result))];
    void set(path.split("."), changed.map((cells) => `${cells.map((cell) => cell.padStart(3)).join(", ")}\n`).join(""));
  };
  return (
    <div class="scrolls whole-row" tabIndex={0} role="group" aria-label={path}>
      <table class="rule-table">
        <tbody>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
          {rows.map(([face, ...cells], row) => (
            <tr>
              <th scope="row">{face}</th>
              {cells.map((cell, column) => (
                <td>
                  <Select
                    label={`${headings[column + 1]}, on a ${face}`}
                    value={cell}
                    choices={table.results}
                    choose={(result) => change(row, column + 1, result)}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function ValueView({ value, set }: ValueProps) {
  const { path, is, text, usual, options, about, standing } = value;
  if (is === "table") return <TableValue value={value} set={set} />;
  const change = (now: string) =>
    void set(path.split("."), now === usual ? null : is === "flag" ? now === "true" : typedValue(now));
  const meaning = options.find(([name]) => name === text)?.[1];
  const control =
    is === "flag" ? (
      <Check isOn={text === "true"} choose={(isOn) => change(String(isOn))}>
        {path}
      </Check>
    ) : (
      <Labelled label={path}>
        {is === "text" ? (
          <TextInput value={text} placeholder={usual ?? ""} commit={change} />
        ) : (
          <Select value={text} choices={options.map(([name]) => name)} choose={change} />
        )}
      </Labelled>
    );
  return (
    <div class={`rule-value ${text === usual ? "" : "changed"} ${is === "switch" ? "whole-row" : ""}`} title={about}>
      {control}
      <p class="hint">
        {is === "switch" && `${meaning} · `}
        {standing}
        {text !== usual && usual !== null && ` · was ${usual}`}
      </p>
    </div>
  );
}

/** Its values are drawn only while it is open, since a game has hundreds. */
function RuleView({
  rule: { id, standing, sentence, values },
  set,
  isFound,
}: {
  rule: Rule;
  set: SetRule;
  isFound: boolean;
}) {
  const [isOpen, setIsOpen] = useState(isFound);
  const words = (
    <span>
      <strong>{id}</strong> <em class="standing">{standing}</em> <span class="sentence">{sentence}</span>
    </span>
  );
  if (values.length === 0) return <p class="rule">{words}</p>;
  return (
    <details class="rule" open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{words}</summary>
      <div class="fields wide">
        {isOpen && values.map((value) => <ValueView key={value.path} value={value} set={set} />)}
      </div>
    </details>
  );
}

function Changes({ rules: { changes, edition, tree }, set }: { rules: Rules; set: SetRule }) {
  if (changes.length === 0)
    return <p class="hint">Nothing differs from the {edition} edition yet. Open a rule to change it.</p>;
  // A file lists its modifiers, and may name its script by itself.
  const pathInFile = (path: string) => {
    const [key, id] = path.split(".");
    const given = tree[key];
    if (typeof given === "string") return [key];
    return Array.isArray(given)
      ? [key, String(given.findIndex((each: { id?: string }) => each.id === id))]
      : path.split(".");
  };
  return (
    <ul class="changes" aria-label={`What differs from the ${edition} edition`}>
      {changes.map(({ path, text }) => (
        <li class="row" key={path}>
          <span>{text}</span>
          <button type="button" aria-label={`Take back ${path}`} onClick={() => void set(pathInFile(path), null)}>
            Take back
          </button>
        </li>
      ))}
    </ul>
  );
}

export function ValuesTab({ open, rules, set }: { open: OpenWork; rules: Rules; set: SetRule }) {
  const [sought, setSought] = useKept(open, "sought", "");
  const words = sought.toLowerCase().split(/\s+/).filter(Boolean);
  const found = rules.rules.filter(({ id, sentence, values }) => {
    const text = [id, sentence, ...values.map(({ path }) => path)].join(" ").toLowerCase();
    return words.length > 0 ? words.every((word) => text.includes(word)) : values.length > 0;
  });
  const isFound = words.length > 0 && found.length <= 3;
  return (
    <div class="stack">
      <div class="fields wide">
        <Labelled label="Name of these rules">
          <TextInput value={rules.name} commit={(name) => void set(["name"], name || null)} />
        </Labelled>
        <Labelled label="They change the edition">
          <Select
            value={rules.edition}
            choices={rules.editions.map(([name]) => name)}
            choose={(edition) => void set(["extends"], edition)}
          />
        </Labelled>
      </div>
      <Changes rules={rules} set={set} />
      <input
        type="search"
        aria-label="Find a rule"
        placeholder="Find a rule"
        value={sought}
        onInput={(event) => setSought(event.currentTarget.value)}
      />
      <div>
        {found.map((rule) => (
          <RuleView key={`${rule.id} ${isFound}`} rule={rule} set={set} isFound={isFound} />
        ))}
        {found.length === 0 && <p class="hint">No rule has those words.</p>}
      </div>
    </div>
  );
}
