import { useApp } from "../app-context";
import type { LogFacts, Reply } from "../engine/requests";
import type { Answer } from "../engine/use-answer";
import { Action, FileButton, Folded, Group, Labelled, Select } from "../parts/controls";
import { Answered, Report } from "../parts/report";
import { readFile, saveFile } from "../work/files";
import { exportedScenario } from "../work/savings";
import { startDispute, startPlay } from "../work/starting";
import { asStem, unusedName, withFile, type LogWork } from "../work/work";
import type { OpenWork } from "../work/workspace";

interface VerdictProps {
  open: OpenWork<LogWork>;
  facts?: LogFacts;
  /** One for each log. */
  verified: (Answer<Reply<"verify">> & { stop: () => void })[];
}

function Headline({ ok, cautions }: Reply<"verify">) {
  if (!ok) return <p class="headline tone-bad">✗ This log fails verification. Do not trust it.</p>;
  if (cautions === 0) return <p class="headline tone-good">✓ This log is verified.</p>;
  return <p class="headline tone-warning">⚠ This log follows the rules, but read its cautions before you accept it.</p>;
}

export function VerdictTab({ open, facts, verified }: VerdictProps) {
  const app = useApp();
  const { workspace, engine } = app;
  const { work } = open;
  const { files, log, earlier, sender = "", side } = work;

  const takeEarlier = async ([file]: File[]) => {
    const { name, content, is } = await readFile(app, file);
    if (is !== "log") throw new Error(`${name}: is not a log`);
    const unused = unusedName(name, files);
    workspace.change(open, { ...withFile(open.work, unused, content), earlier: unused });
  };
  const asDispute = async () => startDispute(app, await exportedScenario(engine, files, log));

  return (
    <div class="stack reading">
      {verified.map((answer) => (
        <Answered answer={answer} doing="Verifying">
          {(reply) => (
            <>
              <Headline {...reply} />
              <Report blocks={reply.report} notes={reply.notes} />
            </>
          )}
        </Answered>
      ))}
      {facts?.lua.map(([name, text]) => (
        <Folded title={`The Lua that came with it: ${name}`}>
          <pre>{text}</pre>
          <Action run={() => saveFile(`${asStem(name)}.lua`, { text })}>Save this Lua</Action>
        </Folded>
      ))}
      {facts && (
        <>
          <h2>Is it still your game?</h2>
          <p class="hint">
            If this log came back from another player, open the copy that you sent. Then only what is new is weighed,
            and any change to the past is found.
          </p>
          <div class="chips on-one-line">
            <FileButton take={takeEarlier}>{earlier ? "Open another copy…" : "Open your earlier copy…"}</FileButton>
            {earlier && (
              <Labelled label="Who sent this log?">
                <Select
                  value={sender}
                  choices={[["", "–"], ...facts.sides]}
                  choose={(chosen) => workspace.change(open, { ...work, sender: chosen || undefined })}
                />
              </Labelled>
            )}
          </div>
          <h2>Go on with it</h2>
          <Group label="Go on with it">
            {!facts.isOver && (
              <Action run={() => startPlay(app, log, "log", { [log]: files[log] })}>Play on from here</Action>
            )}
            {!side && <Action run={asDispute}>Open it as a dispute</Action>}
          </Group>
        </>
      )}
    </div>
  );
}
