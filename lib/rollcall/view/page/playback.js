import { countWhile } from "./dom.js";

/** One game, which can be wound to any event. It knows nothing of the document. */
export class Playback {
  /**
   * @param {GameData} game
   * @param {string[]} texts
   */
  constructor(game, texts) {
    this.game = game;
    this.texts = texts;
    this.seq = 0;
    /** @type {Sprite[][]} The changes of each slot, in order. */
    this.histories = [];
    for (const change of game.changes) (this.histories[change[1]] ??= []).push(/** @type {Sprite} */ (change));
    /** @type {Map<number, Unit>} */
    this.unitInSlot = new Map(game.units.flatMap((unit) => (unit ? [[unit.slot, unit]] : [])));
  }

  /**
   * What a slot shows now.
   * @param {number} slot
   */
  sprite(slot) {
    const history = this.histories[slot] ?? [];
    const latest = history[countWhile(history, ([seq]) => seq <= this.seq) - 1];
    return latest?.length > 2 ? latest : null;
  }

  /** @param {string} name */
  unit(name) {
    return this.game.units.find((unit) => unit?.name === name) ?? null;
  }

  /**
   * A slot's state in words; empty if it shows nothing that needs any.
   * @param {number} slot
   */
  caption(slot) {
    const sprite = this.sprite(slot);
    return sprite ? this.texts[sprite[6]] : "";
  }

  /**
   * For each slot worth comparing with another game, a text that is the same there if it stands alike.
   * @returns {Map<string, number>}
   */
  facts() {
    const facts = new Map();
    this.histories.forEach((_, slot) => {
      const sprite = this.sprite(slot);
      const unit = this.unitInSlot.get(slot);
      if (sprite && this.caption(slot))
        facts.set(unit ? `${unit.name} ${sprite[7]} ${sprite[8]}` : this.caption(slot), slot);
    });
    return facts;
  }

  /**
   * The event of the other game that answers to one of this game's.
   * @param {number} seq
   */
  counterpart(seq) {
    const { counterparts } = this.game;
    const number = countWhile(counterparts, ([own]) => own < seq);
    if (seq === 0 || number === counterparts.length) return seq === 0 ? 0 : Infinity;
    const [[own, other], [ownBefore, otherBefore]] = [counterparts[number], counterparts[number - 1] ?? [0, 0]];
    // Where both take as many events over a ruling, they go through it event by event.
    return own - ownBefore === other - otherBefore ? other - (own - seq) : other;
  }

  /** @param {number} seq */
  phaseAt(seq) {
    const phase = this.game.phases[countWhile(this.game.phases, ([first]) => first <= seq) - 1];
    const [first, turn, side, name] = phase;
    const { name: player, colour } = this.game.sides[side];
    return { first, turn, colour, title: `Turn ${turn}, ${player}: ${this.texts[name]}` };
  }
}
