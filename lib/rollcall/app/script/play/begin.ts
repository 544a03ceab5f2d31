import type { App } from "../app-context";
import type { Reply, Seat } from "../engine/requests";
import { stemOf, withFile, type PlayWork } from "../work/work";

export type Stepped = Reply<"step">;
export type BegunWork = PlayWork & { log: string; seat: Seat };

export interface Move {
  line?: string;
  faces?: string;
  /** The seed makes the faces that are still lacking. */
  roll?: boolean;
}

/** Plays a line and all that follows by itself, and gives the work after it. */
export async function step({ engine }: App, work: BegunWork, move: Move): Promise<{ work: BegunWork; reply: Stepped }> {
  const reply = await engine.ask("step", { files: work.files, log: work.log, ...work.seat, ...move });
  const pending = reply.wanted && { line: reply.wanted.line, faces: reply.wanted.faces };
  return { work: { ...withFile(work, work.log, reply.log), pending }, reply };
}

export async function beginPlay(app: App, work: PlayWork, seat: Seat, seed = "") {
  const { engine } = app;
  const { files, source } = work;
  if (work.sourceIs === "log") {
    const isByMail = seat.side !== undefined && seat.bot === undefined;
    const received = isByMail ? await engine.ask("receive", { files, log: source, side: seat.side ?? "" }) : undefined;
    return step(app, { ...work, log: source, seat, cautions: received?.cautions }, {});
  }
  const log = `${stemOf(source)}.replay`;
  const begun = await engine.ask("begin", { files, scenario: source, seed, thrown: seat.thrown });
  return step(app, { ...withFile(work, log, begun.log), log, seat }, {});
}
