import { PieceChips } from "../map/piece-chips";
import { OrderForm } from "../orders/order-form";
import type { OrderGiving } from "../orders/use-order";
import { Group } from "../parts/controls";
import type { Disputed, Editor } from "./use-dispute";
import { WrittenLineView } from "./written-line";

interface OrdersProps {
  /** While an order is being put in, only what comes before it. */
  dispute: Disputed;
  order: OrderGiving;
  edit: Editor;
  addLines: (lines: string[]) => void;
  /** The line whose dice are being tapped in. */
  diceLine?: number;
  setDiceLine: (line?: number) => void;
  isInserting: boolean;
  /** With no line, new orders go at the end again. */
  insertBefore: (line?: number) => void;
}

export function OrdersTab(props: OrdersProps) {
  const { dispute, order, edit, addLines, diceLine, setDiceLine, isInserting, insertBefore } = props;
  const { lines, now, hasRollsToCome, form } = dispute;
  if (order.draft.actors.length > 0) return <OrderForm order={order} takesIllegal />;
  if (order.pieces.length === 0) return <p class="hint">There are no units yet. Put some down under Set up.</p>;

  // The new order may need an earlier phase, so it goes before the line's own heading.
  const gapBefore = (place: number) =>
    lines[
      lines.findLastIndex(({ is, faces }, earlier) => earlier < place && (is !== "heading" || faces.length > 0)) + 1
    ].number;
  const which = isInserting ? "was left out here" : lines.length > 0 ? "acted next" : "acted first";
  return (
    <div class="stack">
      <ol class="written-lines" aria-label="The orders so far">
        {lines.map((line, place) => (
          <WrittenLineView
            line={line}
            dieSides={form.dieSides}
            edit={edit}
            isOpen={line.number === diceLine && !isInserting}
            setIsOpen={(isOpen) => setDiceLine(isOpen ? line.number : undefined)}
            insertBefore={() => insertBefore(gapBefore(place))}
          />
        ))}
      </ol>
      {hasRollsToCome && !isInserting && <p class="note">A roll is still to come. Resolve the turn to bring it.</p>}
      <p class="prompt">Tap the unit that {which}, on the map or here:</p>
      <PieceChips label="Units to give an order" pieces={order.pieces} choose={order.select} />
      {isInserting && (
        <button type="button" onClick={() => insertBefore()}>
          Cancel, and show all the orders
        </button>
      )}
      {now && !isInserting && (
        <Group label="Let time pass">
          <button type="button" onClick={() => addLines(["end"])}>
            End the phase
          </button>
          <button type="button" onClick={() => addLines(["resolve"])}>
            Resolve the turn
          </button>
        </Group>
      )}
    </div>
  );
}
