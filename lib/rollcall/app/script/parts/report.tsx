// What the engine says, in the words that the command line has for it.
import type { ComponentChildren } from "preact";
import { located, type Failure } from "../engine/engine";
import type { Block, Span } from "../engine/requests";
import { fresh, type Answer } from "../engine/use-answer";

function Words({ span: [text, tone] }: { span: Span }) {
  const parts = text.split(/`([^`]*)`/).map((part, number) => (number % 2 === 1 ? <code>{part}</code> : part));
  return <span class={`tone-${tone}`}>{parts}</span>;
}

/** A last column with more letters than this goes under the others where there is little room. */
const wordyColumn = 24;

function Table({ rows, indent }: { rows: Span[][]; indent: number }) {
  const isHeading = ([text, tone]: Span) => !text || tone === "strong";
  const isHeaded = rows.length > 1 && (rows[0].every(isHeading) || rows[0][0]?.[0] === "");
  const width = Math.max(0, ...rows.map((row) => row.length));
  const columns = [...Array(width).keys()].filter((column) => rows.some((row) => row[column]?.[0]));
  if (columns.length === 0) return null;
  const firstWordy = columns.findIndex((column) => rows.some((row) => row[column]?.[0].length > wordyColumn));
  const isWordy = firstWordy >= 2 && firstWordy === columns.length - 1;
  return (
    <div class={indent >= 4 ? "scrolls indented" : "scrolls"} tabIndex={0} role="group" aria-label="Table">
      <table
        class={isWordy ? "wordy" : firstWordy < 0 ? "figures" : undefined}
        style={{ "--short-columns": columns.length - 1 }}
      >
        <tbody>
          {rows.map((row, number) => (
            <tr class={row[columns[0]]?.[0] ? undefined : "goes-on"}>
              {columns.map((column) => {
                const [text, tone] = row[column] ?? ["", "plain"];
                const words = <Words span={[text.trim(), tone]} />;
                if (isHeaded && number === 0 && text) return <th>{words}</th>;
                return <td class={column === 0 && /^ +\D/.test(text) ? "part" : undefined}>{words}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function BlockView({ block }: { block: Block }) {
  if ("listing" in block) {
    return (
      <details class="folded">
        <summary>Its scenario, as text</summary>
        <pre>{block.listing}</pre>
      </details>
    );
  }
  if ("rows" in block) return <Table {...block} />;
  const { indent, spans } = block;
  if (spans.length === 0) return <div class="gap" />;
  const words = spans.map((span) => <Words span={span} />);
  if (indent === 0 && spans.length === 1 && spans[0][1] === "strong") return <h2>{words}</h2>;
  return <p class={indent >= 4 && spans.length === 1 ? "indented" : undefined}>{words}</p>;
}

export function Report({ blocks, notes = [] }: { blocks: Block[]; notes?: string[] }) {
  return (
    <div class="report">
      {blocks.map((block) => (
        <BlockView block={block} />
      ))}
      <Notes notes={notes} />
    </div>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  return notes.map((note) => (
    <p class="note">
      <Words span={[note, "plain"]} />
    </p>
  ));
}

export function Problems({ failure }: { failure: Failure }) {
  return (
    <div class="problems" role="alert">
      {failure.problems.map((problem) => {
        // A fault in Lua goes on to the position in which it came up.
        const [words, ...rest] = located(problem).split("\n\n");
        return (
          <>
            <p>
              <Words span={[words, "plain"]} />
            </p>
            {rest.length > 0 && <BlockView block={{ listing: rest.join("\n\n") }} />}
          </>
        );
      })}
    </div>
  );
}

interface AnsweredProps<R> {
  answer: Answer<R> & { stop: () => void };
  doing: string;
  children: (reply: R) => ComponentChildren;
}

/** The reply when it has come; until then, progress and a way to stop. */
export function Answered<R>({ answer, doing, children }: AnsweredProps<R>) {
  const reply = fresh(answer);
  if (answer.failure) return <Problems failure={answer.failure} />;
  if (answer.isStopped) {
    return (
      <p class="note" role="status">
        Stopped{answer.progress && `, at ${answer.progress}`}. There is no result.
      </p>
    );
  }
  if (!answer.isWaiting) return reply ? <>{children(reply)}</> : null;
  return (
    <div class="working" aria-busy="true">
      <progress aria-label={doing} />
      <p role="status">{answer.progress ?? `${doing}…`}</p>
      <button type="button" onClick={answer.stop}>
        Stop
      </button>
    </div>
  );
}
