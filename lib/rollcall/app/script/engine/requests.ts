// What `app/*_requests.cpp` take and give. It is all worked out there; none of it is a rule.

/** `bytes` are in base64. */
export type Content = { text: string } | { bytes: string };
export type Files = Readonly<Record<string, Content>>;

export interface Problem {
  file: string;
  line: number;
  message: string;
}

export type Tone = "plain" | "strong" | "faint" | "good" | "warning" | "bad" | "first-side" | "second-side";
export type Span = [text: string, tone: Tone];
export type Block = { indent: number; spans: Span[] } | { indent: number; rows: Span[][] } | { listing: string };

export interface BoardData {
  game: GameData;
  texts: string[];
  /** SVG that is already escaped. */
  ground: string;
  typeface: string;
  layers: number;
  /** For each of the game's units, its name as an order has it. */
  words: string[];
  hexes?: [name: string, x: number, y: number][];
  /** Where its corner 0,0 is drawn, how long an inch is drawn, and its size. */
  table?: { origin: [number, number]; inch: number; inches: [number, number] };
}

export interface Field {
  key: string;
  /** Empty if the key says it. */
  label: string;
  type: "number" | "length" | "flag" | "text" | "choice" | "piece";
  bounds: [number, number];
  choices: string[];
}
export type Values = Partial<Record<string, string>>;
export type Value = string | number | boolean | null | { [key: string]: Value };

export interface Counter {
  name: string;
  onBoard: boolean;
  /** For each side, SVG that is already escaped. */
  faces: string[];
}
export interface Brush {
  name: string;
  shape: "place" | "hexside" | "path" | "rectangle" | "area";
}
export interface Form {
  counters: Counter[];
  brushes: Brush[];
  lists: { key: string; onBoard: boolean; fields: Field[] }[];
  /** For each of the game's units. */
  pieces: ({ list: number; values: Values; usual: Values } | null)[];
  fields: Field[];
  values: Values;
  typeFields: Field[];
  caveat: string;
  dieSides: number;
}

/** A step `+` adds to a list, and a null value removes. */
export interface SetValue {
  do: "set";
  path: string[];
  value: Value;
}
export type Edit =
  | SetValue
  | { do: "useRules"; rules: string }
  | { do: "addTypes"; types: Value }
  | { do: "putDown"; counter: string; side: string; place: string }
  | { do: "changePiece"; piece: string; key: string; value: Value }
  | { do: "movePiece"; piece: string; place: string }
  | { do: "removePiece"; piece: string }
  | { do: "paint"; brush: string; places: string[] }
  | { do: "erase"; place: string }
  | { do: "addLines"; lines: string[]; before?: number }
  | { do: "keepLines"; count: number }
  | { do: "removeLine"; line: number }
  | { do: "setFaces"; line: number; faces: string };

export interface WrittenLine {
  number: number;
  inFile: number;
  is: "order" | "heading" | "other";
  text: string;
  faces: string[];
  fault?: { reason: string; rule: string };
  missing?: { what: string; sides: number };
}

export interface Dispute {
  /** After any edits. */
  text?: string;
  putDown?: string | null;
  title: string;
  game: { name: string; title: string };
  rules: string;
  editions: string[];
  statuses: string[];
  start: { turn: number; phase: string; phases: string[] };
  form: Form;
  /** For each of the game's units; empty for none. */
  claims: string[];
  lines: WrittenLine[];
  /** Null once the game is over. */
  now: string | null;
  hasOpenRolls: boolean;
  hasRollsToCome: boolean;
  board: BoardData;
}

export interface PartOfOrder {
  actors: string[];
  verb?: string;
  when?: string;
  given: string[];
}
export interface Slot {
  takes: "piece" | "place" | "number" | "length" | "word";
  required: boolean;
  several: boolean;
  keyword: string;
  vouches: boolean;
  words: string[];
}
export interface Option {
  /** The piece, place or word to point at; empty for an order that takes none. */
  at: string;
  /** If that completes it. */
  order?: string;
  odds?: string[];
  loss?: string;
  /** Whether the odds go on to a check that is rolled later. */
  withChecks?: boolean;
}
export interface Choices {
  verbs: { name: string; legal: boolean; umpire: boolean }[];
  verb?: { name: string; lead: string; together: boolean; slots: Slot[] };
  /** Headings: the present phase, and those to come. */
  moments: string[];
  moment: number;
  options: Option[];
  sampled?: boolean;
}

/** With no side, each player has the screen while he acts. */
export interface Seat {
  side?: string;
  bot?: string;
  thrown: boolean;
}
export interface Step {
  log: Content;
  title: string;
  turns: number;
  /** The rule that says who wins. */
  victory: string;
  whyNoUndo: string | null;
  viewer?: string;
  showsSecrets?: boolean;
  standingOrders?: [name: string, line: string][];
  ending?: string;
  wanted?: { what: string; missing: number; sides: number; line: string; faces: string };
  next?: { side: string; reacting: boolean; ready: string[] };
  board: BoardData;
}

export interface RuleValue {
  path: string;
  is: "switch" | "choice" | "flag" | "text" | "table";
  about: string;
  standing: string;
  text: string;
  usual: string | null;
  options: [name: string, meaning: string][];
  table?: { rows: string[][]; results: string[] };
}
export interface Rule {
  id: string;
  standing: string;
  sentence: string;
  values: RuleValue[];
}
export interface Rules {
  text: string;
  tree: Partial<Record<string, unknown>>;
  game: { name: string; title: string };
  name: string;
  edition: string;
  editions: [name: string, about: string][];
  rules: Rule[];
  changes: { path: string; text: string }[];
  /** For each path that takes a spreadsheet, its headings; none for a table of results. */
  sheets: Record<string, string[]>;
  rolls: { purpose: string; effects: string[] }[];
  invariants: { name: string; sentence: string; promised: boolean }[];
  sorts: string[];
  isOnTable: boolean;
  /** For each list of pieces. */
  counters: { key: string; names: string[]; moves: boolean }[];
  statuses: string[];
}

/** It can be shown as one game or two, or else as a scenario. */
export interface Finding {
  name: string;
  report: Block[];
  logs?: Content[];
  labels?: string[];
  at?: number;
  invariant?: string;
  scenario?: string;
}
export interface Findings {
  report: Block[];
  findings: Finding[];
  files?: { what: string; name: string; text: string }[];
}

/** What is to be checked or proved. `claims` are the names of files. */
export interface Questions {
  invariants: string[];
  nevers: string[];
  claims: string[];
}

/** `factors`, like all that is varied, are `KEY=V,V`. */
interface Battles {
  lists: { key: string; most: number }[];
  kinds: string[];
  factors: string[];
  across: number;
  down: number;
}

export interface About {
  games: { name: string; title: string; credit: string }[];
  bots: string[];
  usualBot: string;
  /** SVG that all boards refer to. */
  definitions: string;
  mostBytes: number;
}

export interface Identified {
  is: "log" | "dice" | "scenario" | "rules" | "game" | "script" | "sheet";
  text?: string;
  game?: unknown;
}

export interface LogFacts {
  title: string;
  game: string;
  sides: string[];
  isOver: boolean;
  hasSecrets: boolean;
  editions: [name: string, about: string][];
  switches: [assignment: string, meaning: string][];
  lua: [name: string, text: string][];
  rules?: string;
}

interface Shown {
  logs: string[];
  side?: string;
  invariants?: string[];
}
interface TwoRuleSets {
  rules: string;
  against: string;
}
export interface ManyGames {
  scenario: string;
  games: number;
  seed?: string;
  bots: string[];
  varied: string[];
  robust: boolean;
}
interface Reported {
  report: Block[];
}

interface Exchanges {
  about: [object, About];
  identify: [{ file: string }, Identified];
  new: [{ game: string }, { blank: string; starter: string }];
  newGame: [{ name: string }, { text: string }];

  dispute: [{ scenario: string; edits?: Edit[] }, Dispute];
  disputeChoices: [{ scenario: string } & PartOfOrder, Choices];
  judge: [{ scenario: string }, Reported & { verdict: string; findsAnything: boolean; log: Content | null }];

  begin: [{ scenario: string; seed?: string; thrown: boolean }, { log: Content }];
  playOut: [{ scenario: string; seed?: string; bots: string[] }, { log: Content }];
  step: [{ log: string; line?: string; faces?: string; roll?: boolean } & Seat, Step];
  stepChoices: [{ log: string } & Seat & PartOfOrder, Choices];
  receive: [{ log: string; side: string; earlier?: string }, { cautions: Block[] }];

  log: [{ log: string }, LogFacts];
  verify: [
    { log: string; earlier?: string; sender?: string; invariants?: string[]; keepsSecrets: boolean },
    Reported & { ok: boolean; cautions: number },
  ];
  replay: [Shown, { layout: string; markup: string; data: PageData }];
  page: [Shown, { text: string }];
  explain: [{ log: string; side?: string; unit?: string; at?: number }, Reported];
  luck: [{ log: string; sides?: number }, Reported];
  whatIf: [{ log: string; rules?: string; set?: string[] }, Reported & { names: string[]; log: Content }];
  export: [{ log: string }, { text: string }];

  rules: [{ game: string; rules: string; edits?: SetValue[] }, Rules];
  changes: [{ game: string } & TwoRuleSets, Findings];
  aid: [{ game: string; rules: string }, { text: string }];
  check: [{ subject: string; rules: string; games: number; seed?: string } & Questions, Findings];
  prove: [
    {
      subject: string;
      rules?: string;
      battles?: Battles;
      varied?: string[];
      turns: number;
      grid?: number;
      seconds: number;
    } & Questions,
    Findings,
  ];
  table: [
    { scenario: string; varied: string[]; of: string; against?: string; rises: string[]; falls: string[] },
    Findings,
  ];
  sides: [{ scenario: string; rules: string }, { sides: string[] }];
  compare: [ManyGames & TwoRuleSets, Findings];
  sweep: [ManyGames & { rules: string }, Findings];
}

export type Kind = keyof Exchanges;
export type Request<K extends Kind> = Exchanges[K][0] & { files?: Files };
export type Reply<K extends Kind> = Exchanges[K][1] & { notes: string[] };
