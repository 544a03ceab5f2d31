import type { ComponentChild } from "preact";
import { useApp } from "../app-context";
import type { Files, Questions, Rules } from "../engine/requests";
import { Action, FileButton, Group, Labelled, Select } from "../parts/controls";
import { useKept } from "../parts/hooks";
import { readFile } from "../work/files";
import { unusedName, type NamedFile } from "../work/work";
import type { OpenWork } from "../work/workspace";

interface Offered {
  label: string;
  /** Units, or kinds of unit. */
  subjects: string[];
  statuses: string[];
  invariants: Rules["invariants"];
}

/** What the user wants checked or proved, with the files for it; and the fields in which he says so. */
export function useQuestions(
  open: OpenWork,
  { label, subjects, statuses, invariants }: Offered,
): [Questions & { files: Files }, ComponentChild] {
  const app = useApp();
  const [keptInvariant, setInvariant] = useKept(open, "invariant", "");
  const [never, setNever] = useKept(open, "never", ["", statuses.at(-1) ?? ""]);
  const [claim, setClaim] = useKept<NamedFile | null>(open, "claim", null);
  const invariant = invariants.some(({ name }) => name === keptInvariant) ? keptInvariant : "";
  const { files } = open.work;
  const claimName = claim ? unusedName(claim.name, files) : "";
  const questions = {
    files: claim ? { ...files, [claimName]: claim.content } : files,
    invariants: invariant ? [invariant] : [],
    nevers: never[0] ? [never.join(" ")] : [],
    claims: claim ? [claimName] : [],
  };
  const fields = (
    <>
      <div class="fields wide">
        <Labelled label={label}>
          <Select
            value={never[0]}
            choices={[["", "(do not ask)"], ...subjects]}
            choose={(subject) => setNever([subject, never[1]])}
          />
        </Labelled>
        <Labelled label="…ever be">
          <Select value={never[1]} choices={statuses.slice(1)} choose={(status) => setNever([never[0], status])} />
        </Labelled>
      </div>
      {invariants.length > 0 && (
        <Labelled label="Ask about an invariant">
          <Select
            value={invariant}
            choices={[
              ["", "(none)"],
              ...invariants.map(({ name, sentence }) => [name, `${name}: ${sentence}`] as const),
            ]}
            choose={setInvariant}
          />
        </Labelled>
      )}
      <Group label="A claim in Lua">
        <FileButton take={async ([file]) => setClaim(await readFile(app, file))}>Open a claim in Lua…</FileButton>
        {claim && <Action run={() => setClaim(null)}>Leave out {claim.name}</Action>}
      </Group>
    </>
  );
  return [questions, fields];
}
