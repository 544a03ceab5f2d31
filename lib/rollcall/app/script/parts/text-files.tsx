import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useApp } from "../app-context";
import { located, type Failure } from "../engine/engine";
import type { Problem } from "../engine/requests";
import { readFile } from "../work/files";
import { filesOf, textOf, withFile } from "../work/work";
import type { OpenWork } from "../work/workspace";
import { Chip, FileButton, Group } from "./controls";
import { Notes } from "./report";

interface TextFilesProps {
  open: OpenWork;
  first: string;
  failure?: Failure;
  notes?: string[];
  /** More buttons. */
  children?: ComponentChildren;
}

/** The text of each of a work's files, to edit, with any errors at their lines. */
export function TextFiles({ open, first, failure, notes = [], children }: TextFilesProps) {
  const app = useApp();
  const { files } = open.work;
  const problems = failure?.problems ?? [];
  const names = Object.keys(files).filter((name) => "text" in files[name]);
  const [chosen, choose] = useState(problems.find(({ file }) => names.includes(file))?.file ?? first);
  const name = names.includes(chosen) ? chosen : first;
  const text = textOf(files[name]) ?? "";
  const lines = text.split("\n");
  const area = useRef<HTMLTextAreaElement>(null);
  const numbers = useRef<HTMLDivElement>(null);

  const goTo = ({ file, line }: Problem) => {
    if (file !== name) return choose(file);
    const start = lines.slice(0, Math.max(line - 1, 0)).reduce((sum, each) => sum + each.length + 1, 0);
    area.current?.setSelectionRange(start, start);
    area.current?.focus();
  };
  const add = async (more: File[]) => {
    const added = await Promise.all(more.map((file) => readFile(app, file)));
    app.workspace.change(open, { ...open.work, files: { ...open.work.files, ...filesOf(...added) } });
  };
  const typed = (value: string) =>
    app.workspace.change(open, withFile(open.work, name, { text: value }), { run: `typing in ${name}` });

  return (
    <div class="text-files">
      <Group label="Files">
        {names.map((each) => (
          <Chip isOn={each === name} choose={() => choose(each)}>
            {each}
          </Chip>
        ))}
        <FileButton take={add} several>
          Add a file…
        </FileButton>
        {children}
      </Group>
      <div class="editor">
        <div class="numbers" ref={numbers} aria-hidden="true">
          {lines.map((_, number) => (
            <div class={problems.some(({ file, line }) => file === name && line === number + 1) ? "faulty" : undefined}>
              {number + 1}
            </div>
          ))}
        </div>
        <textarea
          ref={area}
          aria-label={`The text of ${name}`}
          aria-invalid={problems.length > 0}
          value={text}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => typed(event.currentTarget.value)}
          onScroll={(event) => numbers.current?.scrollTo(0, event.currentTarget.scrollTop)}
        />
      </div>
      <div class="remarks" role="status">
        {problems.map((problem) => (
          <button type="button" class="problems" onClick={() => goTo(problem)}>
            {located(problem)}
          </button>
        ))}
        {!failure && <Notes notes={notes} />}
      </div>
    </div>
  );
}
