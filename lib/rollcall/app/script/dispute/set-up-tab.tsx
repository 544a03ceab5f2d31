import type { Brush, Value } from "../engine/requests";
import { PieceChips } from "../map/piece-chips";
import type { Piece } from "../map/pieces";
import { Chip, Folded, Group, Labelled, Select, TextInput } from "../parts/controls";
import { Fields } from "../parts/fields";
import { Notes } from "../parts/report";
import { useOwnRules } from "../rules/own-rules";
import { OwnTypes } from "./own-types";
import type { Disputed, Editor } from "./use-dispute";
import type { SetUp, Tool } from "./use-set-up";

interface SetUpProps {
  dispute: Disputed;
  setUp: SetUp;
  edit: Editor;
}

const brushHints: Record<Brush["shape"], string> = {
  place: "Tap the map to put it there, and again to take it away.",
  hexside: "Tap the two hexes that it lies between.",
  path: "Tap each hex along it, in order.",
  rectangle: "Tap two opposite corners.",
  area: "Tap two opposite corners, or each corner in order.",
};

/** The other shapes end by themselves. */
const placesToFinish: Partial<Record<Brush["shape"], number>> = { path: 1, area: 2 };

function hintFor(tool: Tool): string {
  if (tool.is === "counter") return `Tap the map to put down: ${tool.counter.name}.`;
  if (tool.is === "brush") return brushHints[tool.brush.shape];
  if (tool.is === "erase") return "Tap a counter or terrain to remove it.";
  return "Choose a counter or terrain to put down. Tap one on the map to change it.";
}

const scrollToTop = (element: HTMLElement | null) => element?.parentElement?.scrollTo(0, 0);

function PieceForm({ dispute: { form, board }, setUp, edit, piece }: SetUpProps & { piece: Piece }) {
  const entry = form.pieces[piece.number];
  const change = (key: string, value: Value) => edit([{ do: "changePiece", piece: piece.name, key, value }]);
  const rename = async (id: string) => id && (await change("id", id)) && setUp.setTool({ is: "select", piece: id });
  const friends = setUp.pieces
    .filter((each) => each !== piece && each.side === piece.side && each.place)
    .map(({ name }) => name);
  return (
    <section class="stack" aria-label={`The values of ${piece.name}`} key={piece.number} ref={scrollToTop}>
      <div class="row">
        <h2 class={piece.colour}>
          {piece.name} <small>{piece.about}</small>
        </h2>
        <button type="button" onClick={() => setUp.remove(piece.name)}>
          Remove
        </button>
        <button type="button" class="primary" onClick={() => setUp.setTool({ is: "select" })}>
          Done
        </button>
      </div>
      {piece.place && <p class="hint">To move it, tap another place.</p>}
      <div class="fields">
        <Labelled label="name">
          <TextInput value={piece.name} commit={(id) => void rename(id)} />
        </Labelled>
        <Labelled label="side">
          <Select
            value={piece.side}
            choices={board.game.sides.map(({ name }) => name)}
            choose={(side) => void change("side", side)}
          />
        </Labelled>
      </div>
      {entry && (
        <Fields
          fields={form.lists[entry.list].fields}
          values={entry.values}
          usual={entry.usual}
          pieces={friends}
          change={(key, value) => void change(key, value)}
        />
      )}
    </section>
  );
}

function ScenarioForm({ dispute, edit }: SetUpProps) {
  const { form, start, editions, rules, game } = dispute;
  const ownRules = useOwnRules(game.name);
  const set = (key: string, value: Value) => void edit([{ do: "set", path: key.split("."), value }]);
  const chooseRules = (chosen: string) => {
    const own = editions.includes(chosen) ? undefined : ownRules.at(Number(chosen));
    void edit([{ do: "useRules", rules: own?.rules ?? chosen }], own?.files);
  };
  return (
    <Folded title="Rules, map and time">
      <div class="fields">
        <Labelled label="rules">
          <Select
            value={rules}
            choices={[
              ...editions,
              ...ownRules.map(({ title }, number) => [String(number), `yours: ${title}`] as const),
            ]}
            choose={chooseRules}
          />
        </Labelled>
        <Labelled label="starts in turn">
          <TextInput
            value={String(start.turn)}
            inputMode="numeric"
            commit={(turn) => set("start", `turn ${turn} ${start.phase}`)}
          />
        </Labelled>
        <Labelled label="starts in phase">
          <Select
            value={start.phase}
            choices={start.phases}
            choose={(phase) => set("start", `turn ${start.turn} ${phase}`)}
          />
        </Labelled>
      </div>
      <Fields fields={form.fields} values={form.values} change={set} />
    </Folded>
  );
}

export function SetUpTab(props: SetUpProps) {
  const { dispute, setUp, edit } = props;
  const { form, board } = dispute;
  const { tool, setTool, side, pieces } = setUp;
  const chosen = tool.is === "select" ? pieces.find(({ name }) => name === tool.piece) : undefined;
  if (chosen) return <PieceForm {...props} piece={chosen} />;

  const isCounter = (name: string) => tool.is === "counter" && tool.counter.name === name;
  const isBrush = (name: string) => tool.is === "brush" && tool.brush.name === name;
  const putAway = () => setTool({ is: "select" });
  const canFinish = tool.is === "brush" && tool.places.length >= (placesToFinish[tool.brush.shape] ?? Infinity);
  return (
    <div class="stack">
      <div class="row prompt">
        <p role="status">{hintFor(tool)}</p>
        {canFinish ? (
          <button type="button" class="primary" onClick={setUp.finish}>
            Finish it
          </button>
        ) : (
          tool.is !== "select" && (
            <button type="button" onClick={putAway}>
              Done
            </button>
          )
        )}
      </div>
      <Group label="Side" class="chips sides">
        {board.game.sides.map(({ name, colour }, number) => (
          <Chip class={`piece side-${colour}`} isOn={number === side} choose={() => setUp.setSide(number)}>
            {name}
          </Chip>
        ))}
      </Group>
      <Group label="Counters" class="counters">
        {form.counters.map((counter) => (
          <Chip
            isOn={isCounter(counter.name)}
            choose={() => (isCounter(counter.name) ? putAway() : setUp.takeCounter(counter))}
          >
            <svg
              viewBox="-31 -31 62 62"
              aria-hidden="true"
              font-family={board.typeface}
              dangerouslySetInnerHTML={{ __html: counter.faces[side] }}
            />
            <span>{counter.name}</span>
          </Chip>
        ))}
      </Group>
      <Group label="Terrain">
        {form.brushes.map((brush) => (
          <Chip
            isOn={isBrush(brush.name)}
            choose={() => (isBrush(brush.name) ? putAway() : setTool({ is: "brush", brush, places: [] }))}
          >
            {brush.name}
          </Chip>
        ))}
        <Chip
          class="erase"
          isOn={tool.is === "erase"}
          choose={() => setTool({ is: tool.is === "erase" ? "select" : "erase" })}
        >
          Erase
        </Chip>
      </Group>
      {pieces.length > 0 && <p class="hint">{form.caveat} Choose a unit to change it:</p>}
      <PieceChips label="Units to change" pieces={pieces} choose={(piece) => setTool({ is: "select", piece })} />
      <Notes notes={dispute.notes} />
      {form.typeFields.length > 0 && <OwnTypes form={form} edit={edit} takeCounter={setUp.takeCounter} />}
      <ScenarioForm {...props} />
    </div>
  );
}
