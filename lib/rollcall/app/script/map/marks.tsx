import type { Board } from "../../../view/page/board.js";
import type { BoardData } from "../engine/requests";
import { spotOf, type Xy } from "./places";

/** What is picked out on the map. */
export interface Marks {
  chosen?: string[];
  /** Pieces and places that may be pointed at next. */
  lit?: { at: string; label?: string }[];
  /** Places that have been pointed at, in order. */
  path?: string[];
}

/** How far below the middle of a hex there is room for a dot. */
const underACounter = 36;

interface MarksProps {
  data: BoardData;
  board: Board;
  marks: Marks;
  cursor?: string;
}

export function MarksView({ data, board, marks: { chosen = [], lit = [], path = [] }, cursor }: MarksProps) {
  const boxOf = (name: string) => {
    const unit = board.playback.unit(name);
    return unit && board.boxOf(unit.slot);
  };
  const ring = ([x, y, right, bottom]: number[], kind: string) =>
    ["halo", kind].map((className) => (
      <rect class={className} x={x} y={y} width={right - x} height={bottom - y} rx={9} />
    ));

  const targets = lit.flatMap(({ at, label }) => {
    const box = boxOf(at);
    return box ? [{ box, label }] : [];
  });
  // There may be thousands, so they are one path of dots. None may hide a counter.
  const stands = lit.length > 0 ? data.game.units.flatMap((unit) => (unit && [boxOf(unit.name)]) ?? []) : [];
  const isCovered = ([x, y]: Xy) => stands.some((box) => box && x > box[0] && y > box[1] && x < box[2] && y < box[3]);
  const dots = lit.flatMap(({ at }) => {
    const spot = boxOf(at) ? undefined : spotOf(data, at);
    if (!spot || (data.table && isCovered(spot))) return [];
    return `${spot[0]} ${spot[1] + (isCovered(spot) ? underACounter : 0)}`;
  });
  const corners = path.flatMap((place) => spotOf(data, place)?.join(" ") ?? []);
  const cursorAt = cursor === undefined ? undefined : spotOf(data, cursor);
  const dotSize = data.table ? Math.min(data.table.inch * 0.6, 14) : 26;

  return (
    <>
      <path class="lit-edge" stroke-width={dotSize * 1.3} d={dots.map((dot) => `M${dot}h0`).join("")} />
      <path class="lit-place" stroke-width={dotSize} d={dots.map((dot) => `M${dot}h0`).join("")} />
      {corners.length > 0 && <path class="pointed" d={`M${corners.join("L")}h0`} />}
      {targets.map(({ box }) => ring(box, "lit"))}
      {chosen.map((name) => boxOf(name)).map((box) => box && ring(box, "chosen"))}
      {targets.map(
        ({ box, label }) =>
          label && (
            <text class="odds" x={(box[0] + box[2]) / 2} y={box[1] - 4}>
              {label}
            </text>
          ),
      )}
      {cursorAt && <circle class="cursor" cx={cursorAt[0]} cy={cursorAt[1]} r={data.table ? 12 : 40} />}
    </>
  );
}
