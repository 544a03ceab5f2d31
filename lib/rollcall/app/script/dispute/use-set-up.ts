import { useState } from "preact/hooks";
import { useApp } from "../app-context";
import type { Brush, Counter } from "../engine/requests";
import type { Tap } from "../map/map-view";
import type { Marks } from "../map/marks";
import type { Piece } from "../map/pieces";
import type { Disputed, Editor } from "./use-dispute";

/** What a tap on the map does. */
export type Tool =
  | { is: "select"; piece?: string }
  | { is: "counter"; counter: Counter }
  | { is: "brush"; brush: Brush; places: string[] }
  | { is: "erase" };

export interface SetUp {
  tool: Tool;
  side: number;
  pieces: Piece[];
  marks: Marks;
  setTool: (tool: Tool) => void;
  setSide: (side: number) => void;
  takeCounter: (counter: Counter) => void;
  remove: (piece: string) => void;
  /** Ends a line or an area. */
  finish: () => void;
  tap: (tap: Tap) => void;
}

export function useSetUp({ board, lines }: Disputed, pieces: Piece[], edit: Editor): SetUp {
  const { workspace } = useApp();
  const [tool, setTool] = useState<Tool>({ is: "select" });
  const [side, setSide] = useState(0);

  const putDown = ({ name }: Counter, place: string) =>
    edit([{ do: "putDown", counter: name, side: board.game.sides[side].name, place }]);
  const paint = ({ name }: Brush, places: string[]) => edit([{ do: "paint", brush: name, places }]);

  const remove = (piece: string) =>
    void edit([{ do: "removePiece", piece }]).then((after) => {
      if (!after || after.lines.length === lines.length) return;
      const action = { name: "Undo", run: () => workspace.step("undo") };
      workspace.say({ text: `The orders that named ${piece} are removed with it.`, action });
    });

  const takeCounter = (counter: Counter) => {
    if (counter.onBoard) return setTool({ is: "counter", counter });
    void putDown(counter, "").then((after) => setTool({ is: "select", piece: after?.putDown ?? undefined }));
  };

  const brushAt = (brush: Brush, before: string[], place: string) => {
    const places = [...before, place];
    const keep = (kept: string[]) => setTool({ is: "brush", brush, places: kept });
    if (brush.shape === "place") return void paint(brush, places);
    if (place === before.at(-1)) return keep(before.slice(0, -1));
    if (brush.shape === "area" || places.length < 2) return keep(places);
    keep(brush.shape === "path" ? [place] : []);
    void paint(brush, places);
  };

  const finish = () => {
    if (tool.is !== "brush") return;
    if (tool.brush.shape === "area") void paint(tool.brush, tool.places);
    setTool({ ...tool, places: [] });
  };

  const tap = ({ piece, place }: Tap) => {
    if (tool.is === "select" && piece)
      return setTool({ is: "select", piece: piece === tool.piece ? undefined : piece });
    if (place === undefined) return piece ? setTool({ is: "select", piece }) : undefined;
    if (tool.is === "counter") void putDown(tool.counter, place);
    else if (tool.is === "brush") brushAt(tool.brush, tool.places, place);
    else if (tool.is === "erase") void (piece ? remove(piece) : edit([{ do: "erase", place }]));
    else if (tool.piece && pieces.find(({ name }) => name === tool.piece)?.place)
      void edit([{ do: "movePiece", piece: tool.piece, place }]);
  };

  const marks = {
    chosen: tool.is === "select" && tool.piece ? [tool.piece] : [],
    path: tool.is === "brush" ? tool.places : [],
  };
  return { tool, side, pieces, marks, setTool, setSide, takeCounter, remove, finish, tap };
}
