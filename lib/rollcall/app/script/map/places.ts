// Between the names of places and where a board draws them.
import type { BoardData } from "../engine/requests";

export type Xy = readonly [x: number, y: number];

/** How far from its middle a hex reaches, and to what part of an inch a table is read. */
const hexReach = 50;
const tableStep = 0.5;

export function spotOf({ hexes, table }: BoardData, place: string): Xy | undefined {
  if (table) {
    const [east, north] = place.split(",").map(Number);
    const spot = [table.origin[0] + east * table.inch, table.origin[1] - north * table.inch] as const;
    return spot.some(Number.isNaN) ? undefined : spot;
  }
  const hex = hexes?.find(([name]) => name === place);
  return hex && [hex[1], hex[2]];
}

export function placeAt({ hexes, table }: BoardData, [x, y]: Xy): string | undefined {
  if (table) {
    const inches = [x - table.origin[0], table.origin[1] - y].map(
      (drawn) => Math.round(drawn / table.inch / tableStep) * tableStep + 0,
    );
    return inches.every((length, axis) => length >= 0 && length <= table.inches[axis]) ? inches.join(",") : undefined;
  }
  let nearest: { name?: string; distance: number } = { distance: hexReach };
  for (const [name, hexX, hexY] of hexes ?? []) {
    const distance = Math.hypot(hexX - x, hexY - y);
    if (distance < nearest.distance) nearest = { name, distance };
  }
  return nearest.name;
}

export function firstPlace({ hexes, table }: BoardData): string | undefined {
  return table ? table.inches.map((length) => Math.round(length / 2)).join(",") : hexes?.[0][0];
}

/** The next hex that way, or so many steps across a table. At the edge, the place itself. */
export function placeBeside(board: BoardData, place: string, [right, down]: Xy, steps: number): string {
  const spot = spotOf(board, place);
  if (!spot) return place;
  if (board.table) {
    const stride = board.table.inch * tableStep * steps;
    return placeAt(board, [spot[0] + right * stride, spot[1] + down * stride]) ?? place;
  }
  // Hexes are listed column by column, so a step across keeps to its row.
  const hexes = board.hexes ?? [];
  const rows = hexes.filter(([, x]) => x === spot[0]).length;
  const number = hexes.findIndex(([name]) => name === place);
  const row = (number % rows) + down;
  return (row >= 0 && row < rows && hexes[number + down + right * rows]?.[0]) || place;
}
