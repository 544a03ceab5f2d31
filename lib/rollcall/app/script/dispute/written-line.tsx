import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { WrittenLine } from "../engine/requests";
import { DicePad } from "../parts/dice-pad";
import type { Editor } from "./use-dispute";

interface LineProps {
  line: WrittenLine;
  /** Of the game's usual die. */
  dieSides: number;
  edit: Editor;
  isOpen: boolean;
  setIsOpen: (isOpen: boolean) => void;
  insertBefore: () => void;
}

interface DiceProps extends LineProps {
  /** The die that the next tap changes; with none, a tap adds one. */
  chosen?: number;
  choose: (die?: number) => void;
}

function DiceFor({ line, dieSides, edit, insertBefore, chosen, choose }: DiceProps) {
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    pad.current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) pad.current?.focus();
  }, []);
  const change = (changed: (faces: string[]) => string[]) => {
    choose();
    void edit(({ lines }) => {
      const faces = lines.findLast(({ number }) => number === line.number)?.faces ?? [];
      return [{ do: "setFaces", line: line.number, faces: changed(faces).join(" ") }];
    });
  };
  const put = (face: string) => change((faces) => faces.toSpliced(chosen ?? faces.length, 1, face));
  const wanted = line.faces.length > 0 ? "The rules ask for no more dice." : "The rules ask for no dice here.";
  return (
    <div class="stack" ref={pad} tabIndex={-1}>
      {chosen !== undefined && <p class="hint">Tap what that die really showed.</p>}
      {chosen === undefined && !line.missing && (
        <p class="hint">{line.fault ? "" : wanted} Tap in any that the table threw.</p>
      )}
      <DicePad sides={line.missing?.sides ?? dieSides} add={put}>
        <button
          type="button"
          aria-label="A face that nobody remembers"
          title="Nobody remembers"
          onClick={() => put("?")}
        >
          ?
        </button>
        <button
          type="button"
          aria-label="Take back the face"
          disabled={line.faces.length === 0}
          onClick={() => change((faces) => faces.toSpliced(chosen ?? -1, 1))}
        >
          ⌫
        </button>
      </DicePad>
      <button type="button" onClick={insertBefore}>
        Put an order before this
      </button>
    </div>
  );
}

/** A line of the orders, with its dice and any fault. */
export function WrittenLineView(props: LineProps) {
  const { line, edit, isOpen, setIsOpen } = props;
  const { number, inFile, is, text, faces, fault, missing } = line;
  const [kept, choose] = useState<number>();
  const chosen = isOpen ? kept : undefined;
  const open = (die?: number, isNowOpen = true) => {
    choose(die);
    setIsOpen(isNowOpen);
  };
  const remove = () => {
    setIsOpen(false);
    void edit([{ do: "removeLine", line: number }]);
  };
  return (
    <li class={`written-line is-${is} ${isOpen ? "open" : ""}`}>
      <div class="row">
        <div class="words-and-dice">
          <small title="Its line in the text">{inFile}</small>
          <button type="button" class="said" aria-expanded={isOpen} onClick={() => open(undefined, !isOpen)}>
            {text}
          </button>
          {faces.map((face, die) => (
            <button
              type="button"
              class="given-face"
              title="Change this die"
              aria-pressed={die === chosen}
              onClick={() => open(die === chosen ? undefined : die)}
            >
              {face}
            </button>
          ))}
        </div>
        <button type="button" class="remove" aria-label={`Remove ${text}`} onClick={remove}>
          ×
        </button>
      </div>
      {fault && (
        <p class="tone-bad">
          {fault.reason} <span class="tone-faint">[{fault.rule}]</span>
        </p>
      )}
      {missing && <p class="tone-warning">{missing.what}</p>}
      {isOpen && <DiceFor {...props} chosen={chosen} choose={choose} />}
    </li>
  );
}
