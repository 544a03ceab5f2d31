import { useMemo, useState } from "preact/hooks";
import { useApp } from "../app-context";
import type { Files, Reply } from "../engine/requests";
import { fresh, useAnswer, type Answer } from "../engine/use-answer";
import { MapView } from "../map/map-view";
import { piecesOf } from "../map/pieces";
import { noDraft, partOf, useOrder } from "../orders/use-order";
import { Action, Group, Tabs } from "../parts/controls";
import { useIsWide, useKept, useTitle } from "../parts/hooks";
import { Problems, Report } from "../parts/report";
import { Screen } from "../parts/screen";
import { TextFiles } from "../parts/text-files";
import { PositionProofForm } from "../study/proof-forms";
import { Studies } from "../study/studies";
import { TableForm } from "../study/table-form";
import { pageFile, textSavings, type Saving } from "../work/savings";
import { blankDispute, startLog, startPlay } from "../work/starting";
import { filesOf, stemOf, type DisputeWork, type NamedFile } from "../work/work";
import type { OpenWork } from "../work/workspace";
import { Claims } from "./claims";
import { OrdersTab } from "./orders-tab";
import { SetUpTab } from "./set-up-tab";
import { useDispute, type Disputed, type Editor } from "./use-dispute";
import { useSetUp } from "./use-set-up";

const tabs = ["Set up", "Orders", "Result", "Ruling", "Study", "Text"] as const;
const studies = { "Table of odds": TableForm, Prove: PositionProofForm };
type Tab = (typeof tabs)[number];

interface DisputeProps {
  open: OpenWork<DisputeWork>;
}

function useLegalGame({ work: { files, scenario } }: OpenWork<DisputeWork>): () => Promise<NamedFile> {
  const { engine } = useApp();
  return async () => {
    const { log } = await engine.ask("judge", { files, scenario });
    if (!log) throw new Error("The scenario itself breaks a rule, so it has no log. The ruling says which.");
    return { name: `${stemOf(scenario)}.replay`, content: log };
  };
}

function Ruling({ open, ruling }: DisputeProps & { ruling: Answer<Reply<"judge">> }) {
  const app = useApp();
  const legalGame = useLegalGame(open);
  const { files, scenario } = open.work;
  const { reply, failure, isWaiting } = ruling;
  if (failure) return <Problems failure={failure} />;
  if (!reply) return <p class="hint">Judging…</p>;
  return (
    <div class="stack" aria-busy={isWaiting}>
      <Report blocks={reply.report} notes={reply.notes} />
      <Group label="Go on with this game">
        <Action run={async () => startLog(app, await legalGame(), { at: 0, side: "" })}>Step through it</Action>
        <Action run={() => startPlay(app, scenario, "scenario", files)}>Play on from here</Action>
      </Group>
    </div>
  );
}

interface TableProps extends DisputeProps {
  dispute: Disputed;
  answer: Answer<Disputed>;
  edit: Editor;
}

function Table({ open, dispute, answer, edit }: TableProps) {
  const { files, scenario } = open.work;
  const { lines } = dispute;
  const isWide = useIsWide(72);
  const [keptTab, setTab] = useKept<Tab>(open, "tab", lines.length === 0 ? "Set up" : isWide ? "Orders" : "Ruling");
  const tab = isWide && keptTab === "Ruling" ? "Orders" : keptTab;
  const isSettingUp = tab === "Set up";
  // An order that was left out is given on the map as it then stood.
  const [keptGap, setGap] = useState<{ files: Files; before: number }>();
  const before = keptGap?.files === files && tab === "Orders" ? keptGap.before : undefined;
  const cut = before === undefined ? null : { files, scenario, edits: [{ do: "keepLines", count: before } as const] };
  const cutAnswer = useAnswer("dispute", cut);
  const earlier = cut ? fresh(cutAnswer) : undefined;
  const shown = earlier ?? dispute;
  const shownFiles = useMemo(
    () => (earlier ? { ...files, [scenario]: { text: earlier.text ?? "" } } : files),
    [earlier, files],
  );
  const { board } = shown;
  const seq = isSettingUp ? 0 : board.game.events;
  const pieces = useMemo(() => piecesOf(board, seq), [board, seq]);

  const ruling = useAnswer("judge", lines.length > 0 && !answer.failure ? { files, scenario } : null, { delayMs: 150 });
  const setUp = useSetUp(dispute, pieces, edit);
  const [draft, setDraft] = useState(noDraft);
  const [diceLine, setDiceLine] = useState<number>();
  const part = pieces.some(({ name }) => name === draft.actors[0]) ? partOf(draft) : null;
  const addLines = async (added: string[]) => {
    setDraft(noDraft);
    const after = await edit([{ do: "addLines", lines: added, before }]);
    setDiceLine(before === undefined ? after?.lines.at(-1)?.number : before + added.length - 1);
  };
  const order = useOrder({
    draft: part ? draft : noDraft,
    setDraft: (next) => {
      setDraft(next);
      if (next.actors.length > 0) setTab("Orders");
    },
    answer: useAnswer("disputeChoices", part && { files: shownFiles, scenario, ...part }),
    pieces,
    maySelect: () => true,
    give: (added) => void addLines(added),
  });

  const rulingView =
    lines.length === 0 ? (
      <div class="stack">
        <h2>The ruling will be here</h2>
        <ol class="steps-to-take">
          <li>
            <b>Set up:</b> put down only the counters and the terrain that matter.
          </li>
          <li>
            <b>Orders:</b> give them as the players did, legal or not, and tap in the dice.
          </li>
          <li>
            <b>Result:</b> say what the table made of it.
          </li>
        </ol>
      </div>
    ) : (
      <Ruling open={open} ruling={{ ...ruling, failure: answer.failure ?? ruling.failure }} />
    );
  const verdict = lines.length > 0 ? ruling.reply : undefined;
  const finding = ruling.failure || verdict?.findsAnything ? "tone-bad" : verdict ? "tone-good" : "tone-faint";

  return (
    <>
      <MapView
        data={board}
        seq={seq}
        marks={isSettingUp ? setUp.marks : order.marks}
        tap={isSettingUp ? setUp.tap : order.tap}
      >
        <strong>{isSettingUp ? "As set up" : (shown.now ?? "The game is over")}</strong>
        {isSettingUp || !shown.hasOpenRolls ? (
          <span>
            {dispute.game.title}, {dispute.rules}
          </span>
        ) : (
          <span class="tone-warning">The map stops at a missing die</span>
        )}
      </MapView>
      <div class="side-panel">
        <Tabs tabs={tabs.filter((each) => !isWide || each !== "Ruling")} tab={tab} choose={setTab}>
          {tab === "Set up" && <SetUpTab dispute={dispute} setUp={setUp} edit={edit} />}
          {tab === "Orders" && (
            <OrdersTab
              {...{ order, edit, diceLine, setDiceLine }}
              dispute={shown}
              isInserting={cut !== null}
              insertBefore={(line) => setGap(line === undefined ? undefined : { files, before: line })}
              addLines={(added) => void addLines(added)}
            />
          )}
          {tab === "Result" && <Claims dispute={dispute} pieces={pieces} edit={edit} />}
          {tab === "Ruling" && rulingView}
          {tab === "Study" && (
            <Studies label="How to study it" forms={studies} first="Table of odds" given={{ open, dispute }} />
          )}
          {tab === "Text" && (
            <TextFiles open={open} first={scenario} failure={answer.failure} notes={fresh(answer)?.notes} />
          )}
        </Tabs>
        {/* Last, so that nothing moves under a finger when it comes. */}
        {answer.failure && tab !== "Text" && (
          <button type="button" class="verdict tone-bad" onClick={() => setTab("Text")}>
            The text has an error, so this map is out of date.
          </button>
        )}
        {!isWide && !answer.failure && lines.length > 0 && tab !== "Ruling" && (
          <button
            type="button"
            class={`verdict ${finding}`}
            aria-busy={ruling.isWaiting}
            onClick={() => setTab("Ruling")}
          >
            <span>{ruling.failure?.message ?? verdict?.verdict ?? "Judging…"}</span>
          </button>
        )}
      </div>
      {isWide && (
        <section class="ruling" aria-label="The ruling" tabIndex={0}>
          <p class="unseen" role="status">
            {verdict?.verdict}
          </p>
          {rulingView}
        </section>
      )}
    </>
  );
}

export function DisputeScreen({ open }: DisputeProps) {
  const { engine } = useApp();
  const [answer, edit] = useDispute(open);
  const { reply: dispute, failure } = answer;
  const { scenario } = open.work;
  const legalGame = useLegalGame(open);
  // Until a text that opened with an error is mended, there is no map to show beside it.
  if (failure && !dispute) open.kept.set("tab", "Text");
  useTitle(open, dispute && (dispute.title || (scenario === blankDispute ? dispute.game.title : stemOf(scenario))));

  const page = async () => {
    const log = await legalGame();
    return pageFile(engine, { logs: [log.name], files: filesOf(log) });
  };
  const savings: Saving[] = [
    ...textSavings(
      open.work.files,
      scenario,
      "The scenario",
      "The position, the orders and the dice, mistakes included.",
    ),
    { what: "The log", about: "The legal game, for the other player to verify.", make: legalGame },
    { what: "The page", about: "A replay of the legal game, which opens in any browser.", make: page },
  ];
  return (
    <Screen open={open} savings={savings} class={dispute ? "with-map dispute" : "alone"}>
      {dispute ? (
        <Table open={open} dispute={dispute} answer={answer} edit={edit} />
      ) : (
        open.kept.has("tab") && <TextFiles open={open} first={scenario} failure={failure} />
      )}
    </Screen>
  );
}
