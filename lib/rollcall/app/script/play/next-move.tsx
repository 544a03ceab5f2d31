import { useApp } from "../app-context";
import type { Step } from "../engine/requests";
import { PieceChips } from "../map/piece-chips";
import { OrderForm } from "../orders/order-form";
import type { OrderGiving } from "../orders/use-order";
import { Action, FileButton, Group, Select } from "../parts/controls";
import { DicePad, Faces } from "../parts/dice-pad";
import type { BegunWork, Move } from "./begin";

interface NextMoveProps {
  work: BegunWork;
  game: Step;
  order: OrderGiving;
  /** A function makes its move from the work as the moves before it have left it. */
  play: (move: Move | ((work: BegunWork) => Move)) => void;
  send: () => void;
  receive: (files: File[]) => Promise<void>;
  lookBack: () => void;
}

function WantedDice({ wanted, play }: NextMoveProps & { wanted: NonNullable<Step["wanted"]> }) {
  const { workspace } = useApp();
  const { what, missing, sides, line, faces } = wanted;
  const add = (face: string) =>
    play(({ pending }) => ({ ...pending, faces: `${pending?.faces ?? ""} ${face}`.trim() }));
  return (
    <>
      <p>
        <strong>{line}</strong> <Faces faces={faces.split(" ").filter(Boolean)} />
      </p>
      <p class="prompt" role="status">
        Throw {what}. {missing === 1 ? "Tap its face:" : `Tap ${missing} faces:`}
      </p>
      <DicePad sides={sides} add={add}>
        <button type="button" onClick={() => play(({ pending }) => ({ ...pending, roll: true }))}>
          Roll for me
        </button>
        {(faces || line) && <Action run={() => workspace.step("undo")}>Take back</Action>}
      </DicePad>
    </>
  );
}

function StandingOrders({ game: { standingOrders = [] }, play }: NextMoveProps) {
  return (
    <Select
      label="What your units do in the other side's turn"
      value=""
      choices={[["", "In the other side's turn…"], ...standingOrders.map(([name, line]) => [line, name] as const)]}
      choose={(line) => play({ line })}
    />
  );
}

/** What the game waits for. */
export function NextMove(props: NextMoveProps) {
  const { work, game, order, play, send, receive, lookBack } = props;
  const { workspace } = useApp();
  const { ending, wanted, next, viewer } = game;
  const sending = (
    <Action kind="primary" run={send}>
      Save the log to send
    </Action>
  );
  if (wanted) return <WantedDice {...props} wanted={wanted} />;
  if (!next) {
    return (
      <>
        <h2 aria-live="polite">The game is over: {ending}.</h2>
        <Group label="After the game">
          {work.seat.side && !work.seat.bot && sending}
          <Action run={lookBack}>Step through it</Action>
        </Group>
      </>
    );
  }
  if (next.side !== viewer) {
    return (
      <>
        <h2 aria-live="polite">
          Waiting for {next.side}, who {next.reacting ? "may react" : "acts next"}
        </h2>
        <Group label="By e-mail">
          {sending}
          <FileButton take={receive}>Open the reply…</FileButton>
        </Group>
        <p class="hint">To spare a letter, say first what your units do while {next.side} moves.</p>
        <StandingOrders {...props} />
      </>
    );
  }
  if (order.draft.actors.length > 0) return <OrderForm order={order} takesIllegal={false} />;
  const ready = order.pieces.filter(({ name }) => next.ready.includes(name));
  const prompt = next.reacting ? `${viewer} may react, with:` : `Tap a unit of ${viewer}, on the map or here:`;
  return (
    <>
      <div class="row">
        <p class="prompt" role="status">
          {ready.length > 0 ? prompt : "No unit has anything more to do in this phase."}
        </p>
        <button type="button" class="primary" onClick={() => play({ line: "end" })}>
          {next.reacting ? "Do not react" : "End the phase"}
        </button>
      </div>
      <PieceChips label="Units that can act" pieces={ready} choose={order.select} />
      <Group label="More">
        {next.reacting && <StandingOrders {...props} />}
        <Action run={lookBack}>Look back</Action>
        <Action run={() => workspace.say({ text: `The game has ${game.turns} turns. ${game.victory}` })}>
          How to win
        </Action>
      </Group>
    </>
  );
}
