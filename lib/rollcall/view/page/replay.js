import { Account } from "./account.js";
import { Board } from "./board.js";
import { Camera } from "./camera.js";
import { countWhile, find, make } from "./dom.js";
import { Playback } from "./playback.js";
import { Timeline } from "./timeline.js";

/** Ties the games and the timeline together, in the markup that `replay_of` gives. */
export class Replay {
  /**
   * @param {PageData} data
   * @param {HTMLElement} root It holds the markup, and hears the keys.
   * @param {(replay: Replay) => void} moved Hears of each new moment, or unit.
   */
  constructor(data, root, moved) {
    /** The name of the unit whose story is told. */
    this.chosen = "";
    this.moved = moved;
    this.games = [...root.querySelectorAll(".game")].map((section, number) => {
      const playback = new Playback(data.games[number], data.texts);
      const account = new Account(
        section,
        playback,
        (seq) => this.timeline.goToEvent(number, seq),
        (seqs) => this.timeline.goTo(seqs),
      );
      return {
        section,
        playback,
        account,
        board: new Board(section, playback),
        moment: find(".moment", HTMLElement, section),
      };
    });
    /** @type {Timeline} */
    this.timeline = new Timeline(
      data,
      this.games.map(({ playback }) => playback),
      () => this.show(),
    );
    this.opening = data.parting ?? data.stops[0].slice(1);
    this.camera = new Camera(this.games.map(({ board }) => board));
    if (data.games[0].focus) this.camera.open(data.games[0].focus);
    this.listen(root);
  }

  /** @param {HTMLElement} root */
  listen(root) {
    for (const { section, board, account } of this.games) {
      account.chooser.addEventListener("change", () => this.choose(account.chooser.value));
      board.svg.addEventListener("click", ({ target }) => {
        const name = (target instanceof Element && target.closest("[data-unit]")?.getAttribute("data-unit")) || "";
        if (!this.camera.dragged && (name || this.chosen)) this.choose(name === this.chosen ? "" : name);
      });
      for (const button of section.querySelectorAll("[data-zoom]")) {
        button.addEventListener("click", () => this.camera.command(button.getAttribute("data-zoom") ?? ""));
      }
    }
    for (const link of root.querySelectorAll('a[href^="#"]:not(#link)')) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        this.visit(link.getAttribute("href") ?? "");
      });
    }
    // A drop-down that has the focus keeps only ↑, ↓ and letters.
    root.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "Escape") this.choose("");
      else if (!this.camera.press(event) && !this.timeline.press(event)) return;
      event.preventDefault();
    });
  }

  /**
   * Follows a link to a moment, or to a part of the page.
   * @param {string} hash
   */
  visit(hash) {
    const part = find(this.follow(hash) ? "#game" : hash, HTMLElement);
    part.tabIndex = -1;
    part.focus({ preventScroll: true });
    part.scrollIntoView();
  }

  /** @param {string} name */
  choose(name) {
    this.chosen = name;
    this.show();
  }

  /**
   * Shows the moment that an address names, or else the first that is worth seeing.
   * @param {string} hash
   */
  start(hash) {
    if (!this.follow(hash)) this.timeline.goTo(this.opening);
  }

  /**
   * Goes where an address says, as `#at=120&unit=tank` or `#120`, and says whether it named a moment.
   * @param {string} hash
   */
  follow(hash) {
    const address = new URLSearchParams(hash.replace(/^#(?=\d)/, "at=").replace(/^#/, ""));
    const at = address.get("at") ?? "";
    if (!/^\d+(,\d+)?$/.test(at)) return false;
    const seqs = at.split(",").map(Number);
    this.chosen = address.get("unit") ?? "";
    if (seqs.length === this.games.length) this.timeline.goTo(seqs);
    else this.timeline.goToEvent(0, seqs[0]);
    return true;
  }

  /** Of the moment shown, as `follow` takes it. */
  address() {
    const unit = this.chosen && `&unit=${encodeURIComponent(this.chosen)}`;
    return `#at=${this.games.map(({ playback }) => playback.seq).join(",")}${unit}`;
  }

  show() {
    const facts = this.games.length > 1 ? this.games.map(({ playback }) => playback.facts()) : [];
    this.games.forEach(({ playback, board, account, moment }, number) => {
      const unit = playback.unit(this.chosen);
      const differing = [...(facts[number] ?? [])]
        .filter(([fact]) => !facts[1 - number].has(fact))
        .map(([, slot]) => slot);
      board.draw();
      board.ring([
        ...differing.map((slot) => ({ slot, why: /** @type {const} */ ("differs") })),
        ...(unit ? [{ slot: unit.slot, why: /** @type {const} */ ("chosen") }] : []),
      ]);
      moment.replaceChildren(...momentOf(playback, differing.length));
      account.show(unit, this.timeline.since(number), this.games[0].playback.seq);
    });
    this.followAction();
    this.moved(this);
  }

  /** Keeps the chosen unit in view, or else those of the line in hand. */
  followAction() {
    const { playback, board } = this.games[this.timeline.leader];
    const { lines, units } = playback.game;
    const line = lines[countWhile(lines, ({ seq }) => seq <= playback.seq) - 1] ?? lines[0];
    const box = board.boxRound(
      this.chosen ? [playback.unit(this.chosen)] : (line?.units.map((unit) => units[unit]) ?? []),
    );
    if (box) this.camera.reveal(box);
  }
}

/**
 * The line above a board.
 * @param {Playback} playback
 * @param {number} differences
 */
function momentOf(playback, differences) {
  const { seq, game } = playback;
  const { title, colour } = playback.phaseAt(seq);
  const over = seq === game.events && game.ending;
  const notes = [seq === 0 ? "as set up" : `event ${seq} of ${game.events}`, game.conditions].filter(Boolean);
  const told = [
    make("strong", over ? "" : colour, over ? `The end: ${game.ending}` : title),
    make("span", "", notes.join(" · ")),
  ];
  return differences > 0 ? [...told, make("span", "flag", `${differences} ringed as different`)] : told;
}
