import type { ComponentType } from "preact";
import { useApp } from "../app-context";
import type { Files, Finding, Findings, Reply, Request } from "../engine/requests";
import { fresh, useAnswer } from "../engine/use-answer";
import { Action, Chip, Group } from "../parts/controls";
import { useKept } from "../parts/hooks";
import { Answered, Report } from "../parts/report";
import { saveFile } from "../work/files";
import { startDispute } from "../work/starting";
import { asStem, filesOf } from "../work/work";
import type { OpenWork } from "../work/workspace";

type Study = "changes" | "check" | "prove" | "compare" | "sweep" | "table";
export type RunStudy = <K extends Study>(kind: K, request: Request<K>) => void;

interface Run {
  form: string;
  kind: Study;
  request: Request<Study>;
  /** As they were when it began. */
  files: Files;
  reply?: Reply<Study>;
}

function FindingView({ finding }: { finding: Finding }) {
  const app = useApp();
  const { name, report, logs, labels, scenario, invariant, at = 0 } = finding;
  const show = () => {
    const stem = asStem(name);
    if (scenario !== undefined) return startDispute(app, { name: `${stem}.toml`, content: { text: scenario } });
    const named = (logs ?? []).map((content, number) => ({
      name: `${asStem(labels?.[number] ?? stem)}.replay`,
      content,
    }));
    const [log, second] = named.map((file) => file.name);
    app.workspace.start(
      { job: "log", files: filesOf(...named), log, second, side: "", invariants: invariant ? [invariant] : [], at },
      name,
    );
  };
  return (
    <div class="finding stack">
      <Report blocks={report} />
      {(logs ?? scenario) && <Action run={show}>Open on the map</Action>}
    </div>
  );
}

function Results({
  kind,
  reply: { report, findings, files = [], notes },
}: {
  kind: Study;
  reply: Findings & { notes: string[] };
}) {
  const found = findings.map((finding) => <FindingView finding={finding} />);
  const summary = <Report blocks={report} notes={notes} />;
  const picture = files.find(({ name }) => name.endsWith(".svg"));
  return (
    <>
      {files.length > 0 && (
        <Group label="Save this result">
          {files.map(({ what, name, text }) => (
            <Action run={() => saveFile(name, { text })}>Save {what.toLowerCase()}</Action>
          ))}
        </Group>
      )}
      {picture && (
        <img class="result-picture" alt={picture.what} src={`data:image/svg+xml,${encodeURIComponent(picture.text)}`} />
      )}
      {kind === "check" || kind === "prove" ? [found, summary] : [summary, found]}
    </>
  );
}

interface StudiesProps<Given> {
  label: string;
  forms: Record<string, ComponentType<Given & { run: RunStudy }>>;
  first: string;
  given: Given;
}

/** A choice of forms that each start long work, and the result of the last that was run. */
export function Studies<Given extends { open: OpenWork }>({ label, forms, first, given }: StudiesProps<Given>) {
  const { open } = given;
  const [chosen, choose] = useKept(open, "study", first);
  const [last, setLast] = useKept<Run | null>(open, "run", null);
  const answer = useAnswer(last?.kind ?? "check", last?.request ?? null, { known: last?.reply });
  if (last && !last.reply && fresh(answer)) setLast({ ...last, reply: answer.reply });
  // A request with new files is a new request, even if it asks the same again.
  const run: RunStudy = (kind, request) =>
    setLast({ kind, form: chosen, request: { ...request, files: { ...request.files } }, files: open.work.files });
  const Form = forms[chosen];

  return (
    <div class="stack">
      <Group label={label}>
        {Object.keys(forms).map((name) => (
          <Chip isOn={name === chosen} choose={() => choose(name)}>
            {name}
          </Chip>
        ))}
      </Group>
      <Form {...given} run={run} />
      {last && (last.form === chosen || answer.isWaiting) && (
        <section class="stack results" aria-label="The result">
          {last.files !== open.work.files && <p class="note">Your work has changed since this was run.</p>}
          <Answered answer={answer} doing="Working">
            {(reply) => <Results kind={last.kind} reply={reply} />}
          </Answered>
        </section>
      )}
    </div>
  );
}
