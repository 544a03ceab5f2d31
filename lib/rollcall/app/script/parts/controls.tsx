import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app-context";

interface Parent {
  children: ComponentChildren;
}

/** Runs something that may fail, and tells the user if it does. */
export function Action({ run, kind, children }: Parent & { run: () => Promise<void> | void; kind?: "primary" }) {
  const { workspace } = useApp();
  return (
    <button type="button" class={kind} onClick={() => void workspace.attempt(run)}>
      {children}
    </button>
  );
}

/** One of several, of which those that are on are pressed. */
export function Chip(props: Parent & { isOn?: boolean; choose: () => void; class?: string }) {
  return (
    <button type="button" class={`chip ${props.class ?? ""}`} aria-pressed={props.isOn} onClick={props.choose}>
      {props.children}
    </button>
  );
}

export function Group({ label, children, class: className }: Parent & { label: string; class?: string }) {
  return (
    <div role="group" aria-label={label} class={className ?? "chips"}>
      {children}
    </div>
  );
}

export function Labelled({ label, children }: Parent & { label: string }) {
  return (
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

export type Choice = string | readonly [value: string, label: string];

export const counts = (...numbers: number[]) =>
  numbers.map((number) => [String(number), number.toLocaleString("en")] as const);

interface SelectProps {
  value: string;
  choices: readonly Choice[];
  choose: (value: string) => void;
  label?: string;
}

export function Select({ value, choices, choose, label }: SelectProps) {
  const pairs = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  // A file may spell a value in a way of its own.
  if (!pairs.some(([each]) => each === value)) pairs.push([value, value]);
  return (
    <select value={value} aria-label={label} onChange={(event) => choose(event.currentTarget.value)}>
      {pairs.map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </select>
  );
}

interface TextInputProps {
  value: string;
  commit: (value: string) => void;
  label?: string;
  placeholder?: string;
  inputMode?: "numeric" | "decimal";
  /** Each key commits it. For a form with a button of its own, since on some phones that leaves the field unfinished. */
  isLive?: boolean;
}

/** What is typed stays until it is committed, whatever else is drawn again meanwhile. */
export function TextInput({ value, commit, label, placeholder, inputMode, isLive }: TextInputProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && input.current.value.trim() !== value) input.current.value = value;
  }, [value]);
  const changed = () => commit(input.current?.value.trim() ?? "");
  return (
    <input
      ref={input}
      type="text"
      autocomplete="off"
      aria-label={label}
      placeholder={placeholder}
      inputMode={inputMode}
      onInput={isLive ? changed : undefined}
      onChange={changed}
    />
  );
}

interface PasteBoxProps {
  label: string;
  /** Those that a list may have, after its names. */
  headings: string[];
  value: string;
  change: (value: string) => void;
}

export function PasteBox({ label, headings, value, change }: PasteBoxProps) {
  return (
    <>
      <Labelled label={label}>
        <textarea rows={5} wrap="off" value={value} onInput={(event) => change(event.currentTarget.value)} />
      </Labelled>
      {headings.length > 0 && <p class="hint">The headings are name, and any of: {headings.join(", ")}.</p>}
    </>
  );
}

export function Check({ isOn, choose, children }: Parent & { isOn: boolean; choose: (isOn: boolean) => void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={(event) => choose(event.currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

export function Folded({ title, children, isOpen }: Parent & { title: string; isOpen?: boolean }) {
  return (
    <details class="folded" open={isOpen}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

interface FileButtonProps extends Parent {
  take: (files: File[]) => Promise<void>;
  several?: boolean;
  kind?: "primary";
}

export function FileButton({ take, several, kind, children }: FileButtonProps) {
  const { workspace } = useApp();
  const input = useRef<HTMLInputElement>(null);
  const chosen = (element: HTMLInputElement) => {
    const files = [...(element.files ?? [])];
    element.value = "";
    if (files.length > 0) void workspace.attempt(() => take(files));
  };
  return (
    <>
      <button type="button" class={kind} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input ref={input} type="file" hidden multiple={several} onChange={(event) => chosen(event.currentTarget)} />
    </>
  );
}

interface TabsProps<T extends string> extends Parent {
  tabs: readonly T[];
  tab: T;
  choose: (tab: T) => void;
  class?: string;
}

export function Tabs<T extends string>({ tabs, tab, choose, children, class: className }: TabsProps<T>) {
  const id = useId();
  const pressed = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    const next = (tabs.indexOf(tab) + way + tabs.length) % tabs.length;
    choose(tabs[next]);
    event.currentTarget.querySelectorAll("button")[next].focus();
  };
  return (
    <div class={`tabs ${className ?? ""}`}>
      <div role="tablist" onKeyDown={pressed}>
        {tabs.map((each, number) => (
          <button
            key={each}
            type="button"
            role="tab"
            id={`${id}-${number}`}
            aria-selected={each === tab}
            tabIndex={each === tab ? 0 : -1}
            onClick={() => choose(each)}
          >
            {each}
          </button>
        ))}
      </div>
      <div key={tab} role="tabpanel" aria-labelledby={`${id}-${tabs.indexOf(tab)}`} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}

export function Dialog({ title, close, children }: Parent & { title: string; close: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={close}
      onClick={(event) => event.target === dialog.current && dialog.current?.close()}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      <div class="dialog-body stack" tabIndex={0} role="region" aria-label={title}>
        {children}
      </div>
    </dialog>
  );
}
