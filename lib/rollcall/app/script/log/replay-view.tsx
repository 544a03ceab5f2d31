import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Replay } from "../../../view/page/replay.js";
import type { Files, Reply } from "../engine/requests";
import { useAnswer } from "../engine/use-answer";
import { Dialog } from "../parts/controls";
import { Answered, Report } from "../parts/report";

interface Shown {
  files: Files;
  logs: string[];
  side?: string;
  invariants?: string[];
}

/** A unit's fate, or an event. */
interface Question {
  log: string;
  unit?: string;
  at?: number;
}

function Explanation({ files, side, question, close }: Shown & { question: Question; close: () => void }) {
  const answer = useAnswer("explain", { files, side, ...question });
  return (
    <Dialog title={question.unit ? `Why: ${question.unit}` : `Why: event ${question.at}`} close={close}>
      <Answered answer={answer} doing="Tracing it back">
        {({ report, notes }) => <Report blocks={report} notes={notes} />}
      </Answered>
    </Dialog>
  );
}

/** The line of the account that is in hand. */
function questionAt(replay: Replay, logs: string[]): Question | undefined {
  const { leader } = replay.timeline;
  const { game, seq } = replay.games[leader].playback;
  const at = game.lines.findLast((line) => line.seq <= seq)?.seq;
  if (replay.chosen) return { log: logs[leader], unit: replay.chosen };
  return at === undefined ? undefined : { log: logs[leader], at };
}

function Drawn({ reply, at, ...shown }: Shown & { reply: Reply<"replay">; at?: number }) {
  const root = useRef<HTMLDivElement>(null);
  const [question, setQuestion] = useState<Question>();
  const [asked, setAsked] = useState<Question>();
  const [whyPlace] = useState(() => Object.assign(document.createElement("div"), { className: "why" }));

  useLayoutEffect(() => {
    if (!root.current) return;
    const holder = Object.assign(document.createElement("div"), { className: `playing ${reply.layout}`, tabIndex: -1 });
    holder.innerHTML = reply.markup;
    holder.querySelector("main")?.setAttribute("role", "none");
    // A moment of the app has no address, so the page's link gives up its place.
    holder.querySelector("#link")?.replaceWith(whyPlace);
    root.current.replaceChildren(holder);
    new Replay(reply.data, holder, (replay) => setQuestion(questionAt(replay, shown.logs))).start(at ? `#${at}` : "");
    if (document.activeElement === document.body) holder.focus();
  }, [reply]);
  useLayoutEffect(() => {
    const why = (
      <button type="button" class="primary" disabled={!question} onClick={() => setAsked(question)}>
        Why?<span> {question?.unit}</span>
      </button>
    );
    render(why, whyPlace);
  }, [question]);

  return (
    <div class="replay">
      <div ref={root} class="replay-body" />

      {asked && <Explanation {...shown} question={asked} close={() => setAsked(undefined)} />}
    </div>
  );
}

/** The board, account and timeline of the page that `report` writes, for one game or two. */
export function ReplayView({ at, ...shown }: Shown & { at?: number }) {
  const answer = useAnswer("replay", shown);
  return (
    <Answered answer={answer} doing="Drawing the game">
      {(reply) => <Drawn {...shown} reply={reply} at={at} />}
    </Answered>
  );
}
