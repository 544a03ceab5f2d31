import { useEffect, useState } from "preact/hooks";
import type { Choices, Option, PartOfOrder, Slot } from "../engine/requests";
import { fresh, type Answer } from "../engine/use-answer";
import type { Tap } from "../map/map-view";
import type { Marks } from "../map/marks";
import type { Piece } from "../map/pieces";

/** An order while it is being given. */
export interface Draft extends PartOfOrder {
  /** By the number of a slot that need not be filled, the words for it. */
  extras: Partial<Record<number, string[]>>;
  /** The places so far, if the player gives each step of a path. */
  steps?: string[];
}

export const noDraft: Draft = { actors: [], given: [], extras: {} };

export function partOf({ actors, verb, when, given }: Draft): PartOfOrder | null {
  return actors.length > 0 ? { actors, verb, when, given } : null;
}

export interface OrderGiving {
  draft: Draft;
  /** The latest for this piece, though they may be for the draft before. */
  choices?: Choices;
  /** The slot to fill next. */
  slot?: Slot;
  marks: Marks;
  pieces: Piece[];
  change: (change: Partial<Draft>) => void;
  select: (piece?: string) => void;
  tap: (tap: Tap) => void;
  /** Fills the next slot, and gives the order if that was the last. */
  pick: (values: string[], option?: Option) => void;
}

interface OrderSetting {
  draft: Draft;
  setDraft: (draft: Draft) => void;
  answer: Answer<Choices>;
  pieces: Piece[];
  maySelect: (piece: Piece) => boolean;
  /** Takes the order's line, after any heading that it needs. */
  give: (lines: string[]) => void;
}

function lineOf({ lead, slots }: NonNullable<Choices["verb"]>, values: string[], draft: Draft, pieces: Piece[]) {
  const left = [...values];
  const lastRequired = slots.findLastIndex(({ required }) => required);
  const words = slots.flatMap(({ takes, required, keyword }, number) => {
    const own = required ? left.splice(0, number === lastRequired ? left.length : 1) : (draft.extras[number] ?? []);
    const wordFor = (value: string) =>
      (takes === "piece" && pieces.find(({ name }) => name === value)?.word) ||
      (value.includes(" ") ? `"${value}"` : value);
    return own.length > 0 ? [keyword, ...own.map(wordFor)] : [];
  });
  return [lead, ...words].filter(Boolean).join(" ");
}

export function hasExtras({ extras }: Draft): boolean {
  return Object.values(extras).some((words) => words?.length);
}

/** Turns taps into an order: a piece, then whatever the slots of its verb take. */
export function useOrder({ draft, setDraft, answer, pieces, maySelect, give }: OrderSetting): OrderGiving {
  const [early, setEarly] = useState<Tap>();
  const [known, setKnown] = useState<{ actor: string; choices: Choices }>();
  const actor = draft.actors.at(0);
  const current = actor === undefined ? undefined : fresh(answer);
  if (actor !== undefined && current && known?.choices !== current) setKnown({ actor, choices: current });
  const choices = current ?? (known?.actor === actor ? known?.choices : undefined);
  const required = choices?.verb?.slots.filter((each) => each.required) ?? [];
  const slot = required.at(draft.given.length);
  const pieceNamed = (name?: string) => pieces.find((piece) => piece.name === name);

  const select = (name?: string) => {
    const piece = pieceNamed(name);
    setDraft(piece && maySelect(piece) ? { ...noDraft, actors: [piece.name] } : noDraft);
  };

  const pick = (values: string[], option = current?.options.find(({ at }) => at === values[0])) => {
    if (!current?.verb) return;
    const given = [...draft.given, ...values];
    if (given.length < required.length) return setDraft({ ...draft, verb: current.verb.name, given });
    const listed = hasExtras(draft) || draft.steps ? undefined : option?.order;
    const heading = current.moment > 0 ? [current.moments[current.moment]] : [];
    give([...heading, listed ?? lineOf(current.verb, given, draft, pieces)]);
  };

  const tap = (tapped: Tap) => {
    if (actor === undefined) return select(tapped.piece);
    if (answer.isWaiting) return setEarly(tapped);
    const piece = pieceNamed(tapped.piece);
    const value = slot?.takes === "piece" ? piece?.name : slot?.takes === "place" ? tapped.place : undefined;
    const isLit = current?.options.some(({ at }) => at === value);
    // Until a verb is chosen, a tap on a friend that is not lit means to give it an order instead.
    const meansPiece =
      piece && !isLit && !draft.verb && (slot?.takes !== "piece" || piece.side === pieceNamed(actor)?.side);
    if (piece?.name === actor && !draft.verb) select();
    else if (piece && maySelect(piece) && (meansPiece || value === undefined)) select(piece.name);
    else if (value !== undefined && draft.steps) setDraft({ ...draft, steps: [...draft.steps, value] });
    else if (value !== undefined) pick([value]);
  };

  // A tap that came before the choices did is not lost.
  useEffect(() => {
    if (!early || answer.isWaiting) return;
    setEarly(undefined);
    tap(early);
  });

  const isShown = slot?.takes === "piece" || slot?.takes === "place";
  const lit = isShown ? (current?.options ?? []) : [];
  const firsts = lit.filter(
    ({ at }, number) => slot?.takes === "place" || lit.findIndex((each) => each.at === at) === number,
  );
  const from = pieceNamed(actor)?.place ?? "";
  return {
    draft,
    choices,
    slot,
    pieces,
    marks: {
      chosen: draft.actors,
      lit: firsts.map(({ at, loss }) => ({ at, label: hasExtras(draft) ? undefined : loss })),
      path: draft.steps ? [from, ...draft.steps] : draft.given,
    },
    change: (change) => setDraft({ ...draft, ...change }),
    select,
    tap,
    pick,
  };
}
