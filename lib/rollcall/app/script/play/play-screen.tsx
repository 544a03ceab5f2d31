import { useMemo, useRef, useState } from "preact/hooks";
import { useApp } from "../app-context";
import { useAnswer } from "../engine/use-answer";
import { ReplayView } from "../log/replay-view";
import { MapView } from "../map/map-view";
import { piecesOf, playbackAt } from "../map/pieces";
import { noDraft, partOf, useOrder } from "../orders/use-order";
import { useReplies } from "../parts/hooks";
import { Problems, Report } from "../parts/report";
import { Screen } from "../parts/screen";
import { readFile, saveFile } from "../work/files";
import { fileSaving, pageSaving } from "../work/savings";
import { startLog } from "../work/starting";
import { asStem, stemOf, unusedName, withFile, type PlayWork } from "../work/work";
import type { OpenWork } from "../work/workspace";
import { step, type BegunWork, type Move, type Stepped } from "./begin";
import { NextMove } from "./next-move";
import { RecentAccount } from "./recent-account";
import { SeatingForm } from "./seating-form";

interface GameProps {
  open: OpenWork<BegunWork>;
  game: Stepped;
}

function Game({ open, game }: GameProps) {
  const app = useApp();
  const { engine, workspace } = app;
  const { work } = open;
  const { files, log, seat, cautions = [] } = work;
  const { board, next, viewer, ending } = game;
  const replies = useReplies<Stepped>(open);
  const pieces = useMemo(() => piecesOf(board), [board]);
  const { turn, title, colour } = playbackAt(board, board.game.events).phaseAt(board.game.events);
  const [draft, setDraft] = useState(noDraft);
  const eventsBefore = useRef(0);

  const commit = (after: { work: BegunWork; reply: Stepped }) => {
    eventsBefore.current = board.game.events;
    replies.set(after.work, after.reply);
    setDraft(noDraft);
    workspace.change(open, after.work, { barrier: after.reply.whyNoUndo });
  };
  const play = (move: Move | ((now: BegunWork) => Move)) =>
    void workspace.inTurn(open, async () => {
      // A second tap on a button was meant for the moment that is now past.
      if (typeof move !== "function" && open.work !== work) return;
      commit(
        await step(app, { ...open.work, cautions: undefined }, typeof move === "function" ? move(open.work) : move),
      );
    });
  const receive = async ([file]: File[]) => {
    const { name, content } = await readFile(app, file);
    const earlier = unusedName("your copy", { [name]: content });
    const both = { [name]: content, [earlier]: work.sent ?? files[log] };
    const request = { files: both, log: name, earlier, side: seat.side ?? "" };
    const received = await engine.ask("receive", request);
    commit(await step(app, { ...withFile(work, log, content), cautions: received.cautions, sent: undefined }, {}));
  };
  const send = () => {
    // Each turn has a name of its own, so that a folder of downloads is not a row of numbered copies.
    const name = `${stemOf(log).replace(/-turn-\d+-from-.*$/, "")}-turn-${turn}-from-${asStem(viewer ?? "")}.replay`;
    saveFile(name, files[log]);
    const sent = { ...work, sent: files[log] };
    replies.set(sent, game);
    workspace.change(open, sent, { barrier: "you have saved it to send" });
    workspace.say({ text: `${name} is among your downloads. Attach it to an e-mail.` });
  };

  const mayAct = next !== undefined && next.side === viewer;
  const part = mayAct && pieces.some(({ name }) => name === draft.actors[0]) ? partOf(draft) : null;
  const order = useOrder({
    draft: part ? draft : noDraft,
    setDraft,
    answer: useAnswer("stepChoices", part && { files, log, ...seat, ...part }),
    pieces,
    maySelect: ({ side }) => mayAct && side === viewer,
    give: ([line]) => play({ line }),
  });
  const [isLookingBack, setIsLookingBack] = useState(false);
  const lookBack = () =>
    ending ? startLog(app, { name: log, content: files[log] }, { side: "", at: 0 }) : setIsLookingBack(true);
  if (isLookingBack) {
    return (
      <div class="looking-back">
        <button type="button" class="primary" onClick={() => setIsLookingBack(false)}>
          Go on playing
        </button>
        <ReplayView files={files} logs={[log]} side={viewer} at={board.game.events} />
      </div>
    );
  }

  const marks = part ? order.marks : { lit: next?.ready.map((at) => ({ at })) };
  const ownPieces = pieces.filter(({ side }) => side === viewer).map(({ name }) => name);
  return (
    <>
      <MapView data={board} seq={board.game.events} marks={marks} ownPieces={ownPieces} tap={order.tap}>
        <strong class={ending ? "" : colour}>{ending ? "The end" : title}</strong>
        <span>{[viewer && `as ${viewer} sees it`, board.game.conditions].filter(Boolean).join(" · ")}</span>
      </MapView>
      <div class="side-panel">
        <section class="next-move stack" aria-label="Your move" tabIndex={0}>
          {cautions.length > 0 && <Report blocks={cautions} />}
          <NextMove {...{ work, game, order, play, send, receive, lookBack }} />
        </section>
        <RecentAccount board={board} since={eventsBefore.current} />
      </div>
    </>
  );
}

function GameScreen({ open }: { open: OpenWork<BegunWork> }) {
  const { engine } = useApp();
  const { work } = open;
  const { files, log, seat, pending } = work;
  const known = useReplies<Stepped>(open).get(work);
  const { reply: game, failure } = useAnswer("step", { files, log, ...seat, ...pending }, { known });

  // At one screen, the last player to look must hand it over before the next one's secrets are shown.
  const [lastViewer, setLastViewer] = useState<string>();
  const isCovered = game?.showsSecrets && !game.ending && seat.side === undefined && game.viewer !== lastViewer;
  const holder = isCovered ? undefined : game?.viewer;
  if (holder !== lastViewer) setLastViewer(holder);

  const side = game?.ending ? undefined : game?.viewer;
  const savings = [
    fileSaving(files, log, "The log", "The game so far, with both sides' secrets."),
    pageSaving(engine, { files, logs: [log], side }),
  ];

  return (
    <Screen
      open={open}
      savings={isCovered ? [] : savings}
      class={game && !isCovered && !failure ? "with-map play" : "alone"}
    >
      {failure ? (
        <Problems failure={failure} />
      ) : isCovered ? (
        <div class="stack curtain">
          <h2>Hand the screen to {game.viewer}</h2>
          <p>The map shows what only {game.viewer} may know.</p>
          <button
            type="button"
            class="primary"
            ref={(button) => button?.focus()}
            onClick={() => setLastViewer(game.viewer)}
          >
            I play {game.viewer}
          </button>
        </div>
      ) : (
        game && <Game open={open} game={game} />
      )}
    </Screen>
  );
}

export function PlayScreen({ open }: { open: OpenWork<PlayWork> }) {
  if (open.work.seat) return <GameScreen open={open as OpenWork<BegunWork>} />;
  return (
    <Screen open={open} savings={[]} class="alone">
      <SeatingForm open={open} />
    </Screen>
  );
}
