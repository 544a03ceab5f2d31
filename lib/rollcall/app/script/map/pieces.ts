import { Playback } from "../../../view/page/playback.js";
import type { BoardData } from "../engine/requests";

export interface Piece {
  name: string;
  /** In the roster. */
  number: number;
  side: string;
  colour: string;
  about: string;
  /** Its name as an order has it. */
  word: string;
  /** Empty if it is not on the board. */
  place: string;
  status: string;
  caption: string;
}

export function playbackAt({ game, texts }: BoardData, seq: number): Playback {
  return Object.assign(new Playback(game, texts), { seq });
}

/** Those that can be seen after an event; by default, the last. */
export function piecesOf(board: BoardData, seq = board.game.events): Piece[] {
  const { game, texts, words } = board;
  const playback = playbackAt(board, seq);
  return game.units.flatMap((unit, number) => {
    const sprite = unit && playback.sprite(unit.slot);
    if (!sprite) return [];
    const [caption, status, place] = [sprite[6], sprite[7], sprite[8]].map((text) => texts[text]);
    const { name: side, colour } = game.sides[unit.side];
    return [{ name: unit.name, number, side, colour, about: unit.about, word: words[number], place, status, caption }];
  });
}
