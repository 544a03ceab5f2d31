import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../app-context";
import { saveFile } from "../work/files";
import type { Saving } from "../work/savings";
import { jobNames } from "../work/work";
import type { OpenWork } from "../work/workspace";
import { Action, Dialog } from "./controls";

function Icon({ path }: { path: string }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true" class="icon">
      <path d={path} />
    </svg>
  );
}

function SaveDialog({ savings, close }: { savings: Saving[]; close: () => void }) {
  const save = async ({ make }: Saving) => {
    close();
    const { name, content } = await make();
    saveFile(name, content);
  };
  return (
    <Dialog title="Save" close={close}>
      {savings.map((saving) => (
        <div class="offer">
          <Action run={() => save(saving)}>{saving.what}</Action>
          <p class="hint">{saving.about}</p>
        </div>
      ))}
    </Dialog>
  );
}

interface ScreenProps {
  open: OpenWork;
  savings: Saving[];
  class: string;
  children: ComponentChildren;
}

/** A piece of work, under the bar that every one has. */
export function Screen({ open, savings, class: className, children }: ScreenProps) {
  const { workspace } = useApp();
  const [isSaving, setIsSaving] = useState(false);
  const { canUndo, canRedo } = open.history;
  return (
    <>
      <header class="top">
        <a href="#" class="home" aria-label="rollcall: all jobs">
          <Icon path="M10 3 5 8l5 5" />
          <span>rollcall</span>
        </a>
        <h1 tabIndex={-1}>
          <small>{jobNames[open.work.job]}</small> {open.title}
        </h1>
        <button
          type="button"
          aria-label="Undo"
          title="Undo (Ctrl+Z)"
          aria-disabled={!canUndo}
          onClick={() => workspace.step("undo")}
        >
          <Icon path="M6 3 3 6l3 3M3 6h6a3.5 3.5 0 0 1 0 7H7" />
        </button>
        <button
          type="button"
          aria-label="Redo"
          title="Redo (Ctrl+Y)"
          aria-disabled={!canRedo}
          onClick={() => workspace.step("redo")}
        >
          <Icon path="m10 3 3 3-3 3M13 6H7a3.5 3.5 0 0 0 0 7h2" />
        </button>
        {savings.length > 0 && (
          <button type="button" onClick={() => setIsSaving(true)}>
            Save
          </button>
        )}
      </header>
      <main class={`work ${className}`}>{children}</main>
      {isSaving && <SaveDialog savings={savings} close={() => setIsSaving(false)} />}
    </>
  );
}
