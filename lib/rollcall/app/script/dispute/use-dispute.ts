import { useApp } from "../app-context";
import { withoutLinesOf } from "../engine/engine";
import type { Edit, Files, Reply } from "../engine/requests";
import { useAnswer, type Answer } from "../engine/use-answer";
import { useReplies } from "../parts/hooks";
import { withFile, type DisputeWork } from "../work/work";
import type { OpenWork } from "../work/workspace";

export type Disputed = Reply<"dispute">;

/**
 * Makes changes by pointing, and gives the dispute after them; nothing if they were refused. A function makes its
 * edits from the dispute as the changes before it have left it. `borrowed` files are needed for these edits alone.
 */
export type Editor = (edits: Edit[] | ((now: Disputed) => Edit[]), borrowed?: Files) => Promise<Disputed | undefined>;

/** The scenario's text is the one truth: pointing changes it, and the map is drawn from it. */
export function useDispute(open: OpenWork<DisputeWork>): [Answer<Disputed>, Editor] {
  const { engine, workspace } = useApp();
  const replies = useReplies<Disputed>(open);
  const { files, scenario } = open.work;
  const answer = useAnswer("dispute", { files, scenario }, { known: replies.get(files) });

  const edit: Editor = async (edits, borrowed = {}) => {
    let after: Disputed | undefined;
    await workspace.inTurn(open, async () => {
      const { work } = open;
      const before = async () => replies.get(work.files) ?? engine.ask("dispute", { files: work.files, scenario });
      const request = { scenario, edits: Array.isArray(edits) ? edits : edits(await before()) };
      after = await engine
        .ask("dispute", {
          ...request,
          files: { ...work.files, ...borrowed, [scenario]: work.files[scenario] },
        })
        .catch(withoutLinesOf(scenario));
      const edited = withFile(work, scenario, { text: after.text ?? "" });
      replies.set(edited.files, after);
      workspace.change(open, edited);
    });
    return after;
  };
  return [answer, edit];
}
