// What the files `view/page*.cpp` give the script. It is all worked out there; none of it is a rule.

/** The number of an entry in `PageData.texts`. */
type TextId = number;

interface PageData {
  /** Words, and SVG that is already escaped. */
  texts: string[];
  games: GameData[];
  /** What ends there (0 an order, 1 a phase, 2 a turn), then the event in each game. */
  stops: [ends: number, ...seqs: number[]][];
  /** The event of each game at which two are first seen to differ. */
  parting: number[] | null;
}

interface GameData {
  events: number;
  size: [width: number, height: number];
  /** The part of the board where counters ever stand. */
  focus: [left: number, top: number, right: number, bottom: number] | null;
  conditions: string;
  /** Empty unless the game is over. */
  ending: string;
  sides: { name: string; colour: string }[];
  /** Null for a piece that is never seen. */
  units: (Unit | null)[];
  rules: [id: TextId, sentence: TextId][];
  breaches: { seq: number; text: string }[];
  /** The first game's orders that this one's rules refused, each at an event of either game. */
  refusals: { at: number[]; text: string; units: number[] }[];
  /** For some of its events, in order, the event that the other game has reached by then. */
  counterparts: [own: number, other: number][];
  phases: [seq: number, turn: number, side: number, name: TextId][];
  lines: Line[];
  changes: (Sprite | [seq: number, slot: number])[];
}

interface Unit {
  name: string;
  side: number;
  about: string;
  slot: number;
}

/** What a slot shows from an event on. A change with only the first two empties the slot. */
type Sprite = [
  seq: number,
  slot: number,
  layer: number,
  x: number,
  y: number,
  percent: number,
  caption: TextId,
  status: TextId,
  place: TextId,
  ...parts: TextId[],
];

interface Line {
  seq: number;
  /** The last of the changes that follow from it. */
  until: number;
  text: TextId;
  units: number[];
  harm?: "loss" | "setback";
  differs?: true;
  why?: Grounds;
}

/** What a ruling rests on. The last three are texts that hold JSON, of the three types below. */
type Grounds = [rule: number, standing: TextId, items: TextId, roll?: TextId, prospects?: TextId];
type Items = [rule: number, standing: TextId, text: TextId][];
type Roll = { about: TextId; chance: TextId; exactly?: TextId; faces: [value: number, meaning: TextId][] };
type Prospects = [piece: TextId, ...fates: [fate: TextId, fraction: TextId][]][];
