import { useLayoutEffect, useRef } from "preact/hooks";
import type { WrittenLine } from "../engine/requests";
import { PieceChips } from "../map/piece-chips";
import { OrderForm } from "../orders/order-form";
import type { OrderGiving } from "../orders/use-order";
import { Group } from "../parts/controls";
import { DicePad, Faces } from "../parts/dice-pad";
import type { Disputed, Editor } from "./use-dispute";

interface OrdersProps {
  dispute: Disputed;
  order: OrderGiving;
  edit: Editor;
  addLines: (lines: string[]) => void;
  /** The line whose dice are being tapped in. */
  diceLine?: number;
  setDiceLine: (line?: number) => void;
}

function DiceFor({ line, dispute, edit }: OrdersProps & { line: WrittenLine }) {
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    pad.current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) pad.current?.focus();
  }, []);
  const change = (changed: (faces: string[]) => string[]) =>
    void edit(({ lines }) => {
      const faces = lines.findLast(({ number }) => number === line.number)?.faces ?? [];
      return [{ do: "setFaces", line: line.number, faces: changed(faces).join(" ") }];
    });
  const wanted = line.faces.length > 0 ? "The rules ask for no more dice." : "The rules ask for no dice here.";
  return (
    <div class="stack" ref={pad} tabIndex={-1}>
      {!line.missing && <p class="hint">{line.fault ? "" : wanted} Tap in any that the table threw.</p>}
      <DicePad sides={line.missing?.sides ?? dispute.form.dieSides} add={(face) => change((faces) => [...faces, face])}>
        <button
          type="button"
          aria-label="A face that nobody remembers"
          title="Nobody remembers"
          onClick={() => change((faces) => [...faces, "?"])}
        >
          ?
        </button>
        <button
          type="button"
          aria-label="Take back the last face"
          disabled={line.faces.length === 0}
          onClick={() => change((faces) => faces.slice(0, -1))}
        >
          ⌫
        </button>
      </DicePad>
    </div>
  );
}

function LineView(props: OrdersProps & { line: WrittenLine }) {
  const { line, edit, diceLine, setDiceLine } = props;
  const { number, is, text, faces, fault, missing } = line;
  const isOpen = number === diceLine;
  const remove = () => {
    setDiceLine(undefined);
    void edit([{ do: "removeLine", line: number }]);
  };
  return (
    <li class={`written-line is-${is} ${isOpen ? "open" : ""}`}>
      <div class="row">
        <button
          type="button"
          class="said"
          aria-expanded={isOpen}
          title="Its dice"
          onClick={() => setDiceLine(isOpen ? undefined : number)}
        >
          <span>{text}</span> <Faces faces={faces} />
        </button>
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
      {isOpen && <DiceFor {...props} />}
    </li>
  );
}

export function OrdersTab(props: OrdersProps) {
  const { dispute, order, addLines } = props;
  const { lines, now, hasRollsToCome } = dispute;
  if (order.draft.actors.length > 0) return <OrderForm order={order} takesIllegal />;
  if (order.pieces.length === 0) return <p class="hint">There are no units yet. Put some down under Set up.</p>;
  return (
    <div class="stack">
      <ol class="written-lines" aria-label="The orders so far">
        {lines.map((line) => (
          <LineView {...props} line={line} />
        ))}
      </ol>
      {hasRollsToCome && <p class="note">A roll is still to come. Finish the turn to bring it.</p>}
      <p class="prompt">Tap the unit that {lines.length > 0 ? "acted next" : "acted first"}, on the map or here:</p>
      <PieceChips label="Units to give an order" pieces={order.pieces} choose={order.select} />
      {now && (
        <Group label="Let time pass">
          <button type="button" onClick={() => addLines(["end"])}>
            End the phase
          </button>
          <button type="button" onClick={() => addLines(["resolve"])}>
            Finish the turn
          </button>
        </Group>
      )}
    </div>
  );
}
