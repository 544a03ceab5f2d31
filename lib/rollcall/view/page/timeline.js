import { clamp, countWhile, find, make } from "./dom.js";

/** The sizes of a step, as the stops have them. */
const byPhase = 1;
const byTurn = 2;

/** The moment shown, as an event of each game, and the controls that change it. */
export class Timeline {
  /**
   * @param {PageData} data
   * @param {import("./reel.js").Reel[]} reels
   * @param {() => void} moved
   */
  constructor({ stops, parting }, reels, moved) {
    this.stops = stops.map(([ends, ...seqs]) => ({ ends, seqs }));
    this.parting = parting;
    this.reels = reels;
    this.moved = moved;
    this.slider = find("#slider", HTMLInputElement);
    this.stride = find("#stride", HTMLSelectElement);
    this.slider.max = String(stops.length - 1);
    this.slider.addEventListener("input", () => this.goToStop(this.slider.valueAsNumber));
    const actions = {
      first: () => this.goToStop(0),
      back: () => this.step(-1),
      forward: () => this.step(1),
      last: () => this.goToStop(Infinity),
    };
    for (const [id, action] of Object.entries(actions))
      find(`#${id}`, HTMLButtonElement).addEventListener("click", action);
    this.markTurns();
    this.markFlags();
  }

  /** The first stop that is not before the moment shown. */
  get stop() {
    return countWhile(this.stops, ({ seqs }) => this.reels.some((reel, game) => seqs[game] < reel.seq));
  }

  /**
   * The event of a game at the stop before that.
   * @param {number} game
   */
  since(game) {
    return this.stops[this.stop - 1]?.seqs[game] ?? 0;
  }

  /** @param {number[]} seqs */
  goTo(seqs) {
    this.reels.forEach((reel, game) => (reel.seq = clamp(seqs[game], 0, reel.game.events)));
    this.slider.value = String(this.stop);
    this.slider.setAttribute(
      "aria-valuetext",
      `${this.reels[0].phaseAt(this.reels[0].seq).title}, event ${this.reels[0].seq}`,
    );
    this.moved();
  }

  /** @param {number} stop */
  goToStop(stop) {
    this.goTo(this.stops[clamp(stop, 0, this.stops.length - 1)].seqs);
  }

  /**
   * Goes to any event of one game, and brings the other abreast of it.
   * @param {number} game
   * @param {number} seq
   */
  goToEvent(game, seq) {
    const stop = this.stopOf(game, seq);
    const { seqs } = this.stops[stop];
    const inStep = stop < (this.parting ?? Infinity) && seqs.every((other) => other === seqs[game]);
    this.goTo(seqs.map((other, number) => (number === game || inStep ? seq : other)));
  }

  /**
   * @param {number} game
   * @param {number} seq
   */
  stopOf(game, seq) {
    return Math.min(
      countWhile(this.stops, ({ seqs }) => seqs[game] < seq),
      this.stops.length - 1,
    );
  }

  /**
   * @param {1 | -1} way
   * @param {number} size
   */
  step(way, size = Number(this.stride.value)) {
    let stop = this.stop;
    const there = this.reels.every((reel, game) => this.stops[stop].seqs[game] === reel.seq);
    if (way < 0 || there) stop += way;
    while (this.stops[stop]?.ends < size) stop += way;
    this.goToStop(stop);
  }

  /**
   * Says whether the key was one of the timeline's.
   * @param {KeyboardEvent} event
   */
  press({ key, shiftKey }) {
    if (key === "ArrowLeft" || key === "ArrowRight")
      this.step(key === "ArrowLeft" ? -1 : 1, shiftKey ? byPhase : undefined);
    else if (key === "[" || key === "]") this.step(key === "[" ? -1 : 1, byTurn);
    else if (key === "Home" || key === "End") this.goToStop(key === "Home" ? 0 : Infinity);
    else return false;
    return true;
  }

  /**
   * @param {HTMLElement} mark
   * @param {number} stop
   */
  pin(mark, stop) {
    mark.style.left = `${(100 * stop) / Math.max(this.stops.length - 1, 1)}%`;
    return mark;
  }

  /** Numbers the turns along the slider, as many as there is room for. */
  markTurns() {
    const turns = find("#turns", HTMLElement);
    let last = -Infinity;
    this.stops.forEach(({ ends }, stop) => {
      const next = this.stops[stop + 1];
      if (ends !== byTurn || !next || stop - last < this.stops.length / 18) return;
      last = stop;
      const turn = Math.max(...this.reels.map((reel, game) => reel.phaseAt(next.seqs[game]).turn));
      turns.append(this.pin(make("span", "", String(turn)), stop));
    });
  }

  /** Marks what `verify` found, and where two games part. */
  markFlags() {
    /** @type {(className: string, sign: string, title: string, stop: number, onclick: () => void) => void} */
    const flag = (className, sign, title, stop, onclick) => {
      const button = Object.assign(make("button", className, sign), { title, onclick });
      button.setAttribute("aria-label", title);
      find("#flags", HTMLElement).append(this.pin(button, stop));
    };
    const { parting } = this;
    if (parting !== null) flag("parting", "≠", "The first difference", parting, () => this.goToStop(parting));
    this.reels.forEach((reel, game) => {
      for (const { seq, text } of reel.game.breaches) {
        flag("broken", "✗", `Event ${seq}. ${text}`, this.stopOf(game, seq), () => this.goToEvent(game, seq));
      }
    });
  }
}
