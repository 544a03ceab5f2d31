import { clamp, find, make } from "./dom.js";
import { showMarks } from "./marks.js";

/** The sizes of a step, as the stops have them. */
const byPhase = 1;
const byTurn = 2;

/** The moment shown, as an event of each game, and the controls that change it. */
export class Timeline {
  /**
   * @param {PageData} data
   * @param {import("./playback.js").Playback[]} playbacks
   * @param {() => void} moved
   */
  constructor({ stops, parting }, playbacks, moved) {
    this.stops = stops.map(([ends, ...seqs]) => ({ ends, seqs }));
    /** The first stop that is not before the moment shown. */
    this.stop = 0;
    /** The game in which the reader chose the moment. */
    this.leader = 0;
    this.playbacks = playbacks;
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
    this.markFindings(parting);
  }

  /**
   * The first stop that is not before a moment. If two games have their phases in different orders, the second's
   * events go to and fro, so this cannot search by halves.
   * @param {number[]} seqs
   */
  stopFor(seqs) {
    const stop = this.stops.findIndex((each) => seqs.every((seq, game) => seq <= each.seqs[game]));
    return stop < 0 ? this.stops.length - 1 : stop;
  }

  /**
   * The event of a game at the stop before that.
   * @param {number} game
   */
  since(game) {
    return this.stops[this.stop - 1]?.seqs[game] ?? 0;
  }

  /**
   * @param {number[]} seqs
   * @param {{stop?: number, leader?: number}} how
   */
  goTo(seqs, { stop = this.stopFor(seqs), leader = 0 } = {}) {
    this.stop = stop;
    this.leader = leader;
    this.playbacks.forEach((playback, game) => (playback.seq = clamp(seqs[game], 0, playback.game.events)));
    this.slider.value = String(this.stop);
    this.slider.setAttribute(
      "aria-valuetext",
      `${this.playbacks[0].phaseAt(this.playbacks[0].seq).title}, event ${this.playbacks[0].seq}`,
    );
    this.moved();
  }

  /** @param {number} stop */
  goToStop(stop) {
    const within = clamp(stop, 0, this.stops.length - 1);
    this.goTo(this.stops[within].seqs, { stop: within });
  }

  /**
   * Goes to any event of one game, and brings the other abreast of it.
   * @param {number} game
   * @param {number} seq
   */
  goToEvent(game, seq) {
    this.goTo(this.abreastOf(game, seq), { leader: game });
  }

  /**
   * The moment, as an event of each game, at which one of them has reached this event.
   * @param {number} game
   * @param {number} seq
   */
  abreastOf(game, seq) {
    return this.playbacks.map((_, number) => (number === game ? seq : this.playbacks[game].counterpart(seq)));
  }

  /**
   * @param {1 | -1} way
   * @param {number} size
   */
  step(way, size = Number(this.stride.value)) {
    let stop = this.stop;
    const there = this.playbacks.every((playback, game) => this.stops[stop].seqs[game] === playback.seq);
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
   * How far along the slider a stop is, from 0 to 1.
   * @param {number} stop
   */
  partOf(stop) {
    return stop / Math.max(this.stops.length - 1, 1);
  }

  /** Numbers the turns along the slider, as many as there is room for. */
  markTurns() {
    const turns = find("#turns", HTMLElement);
    let last = -Infinity;
    this.stops.forEach(({ ends }, stop) => {
      const next = this.stops[stop + 1];
      if (ends !== byTurn || !next || stop - last < this.stops.length / 18) return;
      last = stop;
      const turn = Math.max(...this.playbacks.map((playback, game) => playback.phaseAt(next.seqs[game]).turn));
      turns.appendChild(make("span", "", String(turn))).style.left = `${100 * this.partOf(stop)}%`;
    });
  }

  /**
   * Marks what `verify` found, and where two games first differ.
   * @param {number[] | null} parting
   */
  markFindings(parting) {
    /** @type {(kind: "parting" | "broken", title: string, seqs: number[], leader: number) => import("./marks.js").Mark} */
    const mark = (kind, title, seqs, leader) => ({
      kind,
      title,
      part: this.partOf(this.stopFor(seqs)),
      go: () => this.goTo(seqs, { leader }),
    });
    const broken = this.playbacks.flatMap((playback, game) =>
      playback.game.breaches.map(({ seq, text }) =>
        mark("broken", `Event ${seq}. ${text}`, this.abreastOf(game, seq), game),
      ),
    );
    showMarks(parting ? [mark("parting", "The first difference", parting, 0), ...broken] : broken);
  }
}
