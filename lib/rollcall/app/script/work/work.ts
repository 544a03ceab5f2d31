import type { Block, Content, Files, Seat } from "../engine/requests";

// A piece of work is plain data that is never changed in place, so it can be stored and undone as it is.
// Browsers keep it from one release to the next: add to these, and take nothing away.

interface WithFiles {
  files: Files;
}

export interface DisputeWork extends WithFiles {
  job: "dispute";
  scenario: string;
}

export interface LogWork extends WithFiles {
  job: "log";
  log: string;
  /** Another game to show beside it. */
  second?: string;
  earlier?: string;
  sender?: string;
  /** Whose view is shown; empty for both sides'. For a game with secrets, the user is asked first. */
  side?: string;
  invariants?: string[];
  /** The event at which to open the replay. */
  at?: number;
}

export interface DiceWork extends WithFiles {
  job: "dice";
  dice: string;
}

export interface PlayWork extends WithFiles {
  job: "play";
  /** A scenario or a log. */
  source: string;
  sourceIs: "scenario" | "log";
  /** These two come when play begins. */
  log?: string;
  seat?: Seat;
  /** A line that waits for more faces. */
  pending?: { line: string; faces: string };
  /** The log as it was last saved to send, which a reply must go on from. */
  sent?: Content;
  /** Of the log that came last by e-mail. */
  cautions?: Block[];
}

export interface RulesWork extends WithFiles {
  job: "rules";
  game: string;
  rules: string;
}

export type Work = DisputeWork | LogWork | DiceWork | PlayWork | RulesWork;

export const jobNames: Record<Work["job"], string> = {
  dispute: "Dispute",
  log: "Log",
  dice: "Dice",
  play: "Game",
  rules: "House rules",
};

export interface NamedFile {
  name: string;
  content: Content;
}

export function filesOf(...named: NamedFile[]): Files {
  return Object.fromEntries(named.map(({ name, content }) => [name, content]));
}

export function withFile<W extends Work>(work: W, name: string, content: Content): W {
  return { ...work, files: { ...work.files, [name]: content } };
}

export function areSame(first: Work, second: Work): boolean {
  const names = ({ files }: Work) => Object.keys(files).join();
  return names(first) === names(second) && JSON.stringify(first) === JSON.stringify(second);
}

export function textOf(content: Content): string | undefined {
  return "text" in content ? content.text : undefined;
}

/** `game` for `game.replay`. */
export function stemOf(name: string): string {
  return name.replace(/\.[^.]*$/, "");
}

/** A user's words as the stem of a file's name. */
export function asStem(words: string): string {
  return words.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "untitled";
}

/** The name, or else the first of `game-2.replay`, `game-3.replay`… that these files do not have. */
export function unusedName(name: string, files: Files): string {
  const stem = stemOf(name);
  let unused = name;
  for (let number = 2; Object.hasOwn(files, unused); ++number) unused = `${stem}-${number}${name.slice(stem.length)}`;
  return unused;
}
