import { render, type ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../../view/page/board.js";
import { Camera } from "../../../view/page/camera.js";
import type { BoardData } from "../engine/requests";
import { MarksView, type Marks } from "./marks";
import { piecesOf, playbackAt } from "./pieces";
import { firstPlace, placeAt, placeBeside, spotOf, type Xy } from "./places";

/** Either may be missing: a piece may be off the board, and a place empty. */
export interface Tap {
  piece?: string;
  place?: string;
}

const arrows: Partial<Record<string, Xy>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The report's own board and camera, for a game that goes on changing. */
class LiveBoard {
  readonly board: Board;
  readonly camera: Camera;
  private ground = "";

  constructor(section: HTMLElement, map: HTMLElement, data: BoardData) {
    const layers = "<g class='layer'></g>".repeat(data.layers);
    map.innerHTML = `<svg class='board'>${layers}<g class='rings'></g></svg>`;
    map.firstElementChild?.setAttribute("font-family", data.typeface);
    this.board = new Board(section, playbackAt(data, 0));
    this.camera = new Camera([this.board]);
    this.camera.aim();
  }

  show(data: BoardData, seq: number): void {
    // Only terrain changes it, and it is by far the most to lay out.
    if (data.ground !== this.ground) this.board.ground.innerHTML = this.ground = data.ground;
    this.board.follow(playbackAt(data, seq));
    this.board.draw();
  }

  reveal(pieces: string[]): void {
    const box = this.board.boxRound(pieces.map((name) => this.board.playback.unit(name)));
    if (box) this.camera.reveal(box);
  }
}

interface MapProps {
  data: BoardData;
  /** The event after which it is shown. */
  seq: number;
  marks: Marks;
  /** Those of the player who is looking, to open on if not all can be shown. */
  ownPieces?: string[];
  tap: (tap: Tap) => void;
  /** The line above it. */
  children: ComponentChildren;
}

export function MapView({ data, seq, marks, ownPieces = [], tap, children }: MapProps) {
  const section = useRef<HTMLElement>(null);
  const map = useRef<HTMLDivElement>(null);
  const live = useRef<LiveBoard | null>(null);
  const [cursor, setCursor] = useState<string>();
  const lastCursor = useRef<string | undefined>(undefined);
  const atCursor = cursor === undefined ? [] : piecesOf(data, seq).filter(({ place }) => place === cursor);

  useLayoutEffect(() => {
    if (!section.current || !map.current) return;
    const { focus, units } = data.game;
    const isFirst = !live.current;
    live.current = new LiveBoard(section.current, map.current, data);
    if (isFirst && focus && units.length > 1) live.current.camera.open(focus);
  }, [data.game.size.join()]);
  useLayoutEffect(() => live.current?.show(data, seq), [data, seq]);
  useLayoutEffect(() => {
    const board = live.current?.board;
    if (board) render(<MarksView data={data} board={board} marks={marks} cursor={cursor} />, board.rings);
  });
  useLayoutEffect(() => live.current?.reveal(ownPieces), [ownPieces.at(0)]);
  useLayoutEffect(() => live.current?.reveal(marks.chosen ?? []), [marks.chosen?.[0]]);

  const clicked = ({ target, clientX, clientY }: MouseEvent) => {
    if (!live.current || live.current.camera.dragged) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(live.current.board.svg.getScreenCTM()?.inverse());
    const counter = target instanceof Element ? target.closest<SVGElement>("[data-unit]") : null;
    setCursor(undefined);
    tap({ piece: counter?.dataset.unit, place: placeAt(data, [x, y]) });
  };
  const pressed = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const way = arrows[event.key];
    if (way) {
      const known = lastCursor.current && spotOf(data, lastCursor.current) && lastCursor.current;
      const place = cursor ? placeBeside(data, cursor, way, event.shiftKey ? 8 : 1) : known || firstPlace(data);
      const spot = place === undefined ? undefined : spotOf(data, place);
      if (spot) live.current?.camera.reveal([...spot, ...spot]);
      setCursor((lastCursor.current = place));
    } else if (event.key === "Enter" || event.key === " ") {
      if (cursor) tap({ piece: atCursor.at(0)?.name, place: cursor });
    } else if (!live.current?.camera.press(event)) {
      return;
    }
    event.preventDefault();
  };
  const zoom = (how: string, label: string, sign: ComponentChildren) => (
    <button type="button" aria-label={label} onClick={() => live.current?.camera.command(how)}>
      {sign}
    </button>
  );

  return (
    <section class="map-view" ref={section} aria-label="The map">
      <div class="bar">
        <p class="moment" role="status">
          {cursor ? <strong>{[cursor, ...atCursor.map(({ name }) => name)].join(" · ")}</strong> : children}
        </p>
        <div class="zoom">
          {zoom("in", "Zoom in", "+")}
          {zoom("out", "Zoom out", "−")}
          {zoom(
            "fit",
            "Show the whole board",
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d="M2 2h5v2H4v3H2zM9 2h5v5h-2V4H9zM2 9h2v3h3v2H2zM12 9h2v5H9v-2h3z" />
            </svg>,
          )}
        </div>
      </div>
      <div
        class="map"
        ref={map}
        role="application"
        aria-label="The board. Arrow keys move a cursor, and Enter points there."
        tabIndex={0}
        onClick={clicked}
        onKeyDown={pressed}
        onBlur={() => setCursor(undefined)}
        // Two quick taps put down two counters, and must not zoom.
        onDblClickCapture={(event) => event.stopPropagation()}
      />
    </section>
  );
}
