import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choices, Slot } from "../engine/requests";
import { PieceChips } from "../map/piece-chips";
import { Check, Chip, Folded, Group, Labelled, Select, TextInput } from "../parts/controls";
import { hasExtras, type OrderGiving } from "./use-order";

interface OrderFormProps {
  order: OrderGiving;
  /** At a table anything may have been done, so nothing is left out. */
  takesIllegal: boolean;
}
type WithChoices = OrderFormProps & { choices: Choices };

function Verbs({ order, choices: { verbs, verb }, takesIllegal }: WithChoices) {
  const choose = (name: string) =>
    order.change({ verb: name, when: undefined, given: [], extras: {}, steps: undefined });
  const labelOf = ({ name, umpire }: Choices["verbs"][0]) => (umpire ? `umpire: ${name}` : name);
  const shown = verbs.filter(({ name, legal }) => legal || name === verb?.name);
  const others = verbs.filter((each) => !shown.includes(each));
  return (
    <Group label="Orders">
      {shown.map((each) => (
        <Chip isOn={each.name === verb?.name} choose={() => choose(each.name)}>
          {labelOf(each)}
        </Chip>
      ))}
      {takesIllegal && others.length > 0 && (
        <Select
          label="An order that is not legal now"
          value=""
          choices={[["", "Another order…"], ...others.map((each) => [each.name, labelOf(each)] as const)]}
          choose={choose}
        />
      )}
    </Group>
  );
}

function Extra({ order, slot, number }: { order: OrderGiving; slot: Slot; number: number }) {
  const words = order.draft.extras[number] ?? [];
  const set = (now: string[]) => order.change({ extras: { ...order.draft.extras, [number]: now.filter(Boolean) } });
  const label = slot.keyword || (slot.takes === "length" ? "inches" : slot.takes);
  if (slot.several) {
    const toggled = (word: string) => slot.words.filter((each) => (each === word) !== words.includes(each));
    return (
      <Group label="Words of the order" class="chips whole-row">
        {slot.words.map((word) => (
          <Chip isOn={words.includes(word)} choose={() => set(toggled(word))}>
            {word}
          </Chip>
        ))}
      </Group>
    );
  }
  const unit = slot.takes === "length" ? '"' : "";
  return (
    <Labelled label={label}>
      {slot.takes === "word" ? (
        <Select value={words[0] ?? ""} choices={[["", "–"], ...slot.words]} choose={(word) => set([word])} />
      ) : (
        <TextInput value={words[0] ?? ""} commit={(text) => set([text && text.replace(/"$/, "") + unit])} />
      )}
    </Labelled>
  );
}

/** All that an order may say beside its verb and its target. */
function Particulars({ order, choices: { verb, moments, moment }, takesIllegal }: WithChoices) {
  const { draft, pieces, slot } = order;
  if (!verb) return null;
  const actor = pieces.find(({ name }) => name === draft.actors[0]);
  const friends = verb.together
    ? pieces.filter((each) => each !== actor && each.side === actor?.side && each.place)
    : [];
  const extras = verb.slots.flatMap((each, number) =>
    each.required || (each.takes === "word" && each.words.length === 0) || (each.vouches && !takesIllegal)
      ? []
      : [<Extra order={order} slot={each} number={number} />],
  );
  const isPath = slot?.takes === "place" && slot.several;
  const toggle = (name: string) =>
    order.change({
      verb: verb.name,
      actors: draft.actors.includes(name) ? draft.actors.filter((each) => each !== name) : [...draft.actors, name],
    });
  if (friends.length + extras.length === 0 && moments.length === 1 && !isPath) return null;
  return (
    <Folded title="More about this order">
      {moments.length > 1 && (
        <Labelled label="When it was given">
          <Select
            value={moments[moment]}
            choices={moments}
            choose={(when) => order.change({ verb: verb.name, when })}
          />
        </Labelled>
      )}
      {isPath && (
        <Check
          isOn={Boolean(draft.steps)}
          choose={(isOn) => order.change({ verb: verb.name, steps: isOn ? [] : undefined })}
        >
          Point at each step of the way
        </Check>
      )}
      {extras.length > 0 && takesIllegal && <p class="hint">What the table itself measured or ruled, if it did:</p>}
      {extras.length > 0 && <div class="fields">{extras}</div>}
      {friends.length > 0 && <p class="hint">Together with:</p>}
      {friends.length > 0 && (
        <PieceChips label="Together with" pieces={friends} chosen={draft.actors} choose={toggle} />
      )}
    </Folded>
  );
}

function Targets({ order, choices: { options }, takesIllegal }: WithChoices) {
  const { draft, pieces } = order;
  const others = pieces.filter(({ name }) => !draft.actors.includes(name) && !options.some(({ at }) => at === name));
  return (
    <>
      <Group label="Legal targets" class="targets">
        {options.map((option) => (
          <button type="button" onClick={() => order.pick([option.at], option)}>
            <strong>{option.order ?? option.at}</strong>
            {!hasExtras(draft) && option.odds?.map((odds) => <span>{odds}</span>)}
          </button>
        ))}
      </Group>
      {options.some(({ withChecks }) => withChecks) && (
        <p class="hint">The odds include the check that a hit brings later.</p>
      )}
      {takesIllegal && others.length > 0 && (
        <>
          <p class="hint">Not legal, but the table may have done it:</p>
          <PieceChips label="Targets that are not legal" pieces={others} choose={(name) => order.pick([name])} />
        </>
      )}
    </>
  );
}

function NextSlot(props: WithChoices) {
  const { order, choices, takesIllegal } = props;
  const { slot, draft } = order;
  const { verb, options, sampled } = choices;
  if (!verb) return <p class="hint">It has no legal order {takesIllegal ? "in this turn" : "now"}.</p>;
  if (!slot) {
    return (
      <button type="button" class="primary" onClick={() => order.pick([], options.at(0))}>
        {verb.lead}
      </button>
    );
  }
  if (slot.takes === "piece") return <Targets {...props} />;
  if (slot.takes === "word") {
    const words = slot.words.filter((word) => takesIllegal || options.some(({ at }) => at === word));
    return (
      <Group label="Words of the order">
        {words.map((word) => (
          <Chip choose={() => order.pick([word])}>{word}</Chip>
        ))}
      </Group>
    );
  }
  if (slot.takes !== "place") {
    return (
      <Labelled label={`Type the ${slot.takes}, then press Enter`}>
        <TextInput value="" commit={(text) => order.pick([text])} />
      </Labelled>
    );
  }
  const { steps } = draft;
  if (steps?.length) {
    return (
      <button type="button" class="primary" onClick={() => order.pick(steps)}>
        {verb.lead} {steps.join(" ")}
      </button>
    );
  }
  const lights =
    options.length === 0
      ? "No place is legal."
      : `The lit ones are legal${sampled ? ", and so may be those between" : ""}.`;
  return (
    <p class="hint">
      Tap {draft.given.length > 0 ? "the next" : "a"} place on the map. {lights}
    </p>
  );
}

/** The order of the piece that is chosen. */
export function OrderForm(props: OrderFormProps) {
  const { order, takesIllegal } = props;
  const { draft, choices, pieces } = order;
  const piece = pieces.find(({ name }) => name === draft.actors[0]);
  const form = useRef<HTMLElement>(null);
  // The chip that chose the piece is gone, so the keyboard goes on from here.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) form.current?.focus();
  }, [piece?.name]);
  if (!piece) return null;
  return (
    <section class="order-form stack" aria-label={`The order of ${piece.name}`} ref={form} tabIndex={-1}>
      <div class="row">
        <h2 class={piece.colour}>
          {draft.actors.join(" + ")}{" "}
          <small>
            {piece.about} · {piece.caption}
          </small>
        </h2>
        <button type="button" onClick={() => order.select()}>
          Cancel
        </button>
      </div>
      {choices && (
        <>
          <Verbs {...props} choices={choices} />
          {takesIllegal && choices.moment > 0 && <p class="hint">This goes on to {choices.moments[choices.moment]}.</p>}
          <NextSlot {...props} choices={choices} />
          <Particulars {...props} choices={choices} />
        </>
      )}
    </section>
  );
}
