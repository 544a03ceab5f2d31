import { Account } from "./account.js";
import { Board } from "./board.js";
import { Camera } from "./camera.js";
import { countWhile, find, make } from "./dom.js";
import { Playback } from "./playback.js";
import { Timeline } from "./timeline.js";

/** Ties the games, the timeline and the page's address together. */
class Page {
  /** @param {PageData} data */
  constructor(data) {
    /** The name of the unit whose story is told. */
    this.chosen = "";
    this.addressDue = 0;
    this.silenceDue = 0;
    this.games = [...document.querySelectorAll(".game")].map((section, number) => {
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
    this.camera = new Camera(this.games.map(({ board }) => board));
    if (data.games[0].focus) this.camera.open(data.games[0].focus);
    this.listen();
    if (!this.follow(location.hash)) this.timeline.goTo(data.parting ?? data.stops[0].slice(1));
  }

  listen() {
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
    window.addEventListener("hashchange", () => this.follow(location.hash));
    for (const link of document.querySelectorAll('a[href^="#"]')) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        if (link.id === "link") this.copyLink();
        else this.visit(link.getAttribute("href") ?? "");
      });
    }
    // A drop-down that has the focus keeps only ↑, ↓ and letters.
    document.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const zoom = { "+": "in", "=": "in", "-": "out", 0: "fit" }[event.key];
      if (zoom) this.camera.command(zoom);
      else if (event.key === "Escape") this.choose("");
      else if (!this.timeline.press(event)) return;
      event.preventDefault();
    });
  }

  /**
   * Follows a link to a moment, or to a part of the page. The address goes on naming the moment.
   * @param {string} hash
   */
  visit(hash) {
    const part = find(this.follow(hash) ? "#game" : hash, HTMLElement);
    part.tabIndex = -1;
    part.focus({ preventScroll: true });
    part.scrollIntoView();
  }

  async copyLink() {
    const { href } = find("#link", HTMLAnchorElement);
    const said = find("#said", HTMLElement);
    try {
      await navigator.clipboard.writeText(href);
      said.textContent = "The link is copied.";
    } catch {
      said.textContent = "The browser would not copy it. The page's address is the link.";
    }
    clearTimeout(this.silenceDue);
    this.silenceDue = setTimeout(() => said.replaceChildren(), 4000);
  }

  /** @param {string} name */
  choose(name) {
    this.chosen = name;
    this.show();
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

  /** Browsers limit how often an address may change, so it waits for a pause in the stepping. */
  writeAddress() {
    const unit = this.chosen && `&unit=${encodeURIComponent(this.chosen)}`;
    const address = `#at=${this.games.map(({ playback }) => playback.seq).join(",")}${unit}`;
    find("#link", HTMLAnchorElement).setAttribute("href", address);
    clearTimeout(this.addressDue);
    this.addressDue = setTimeout(() => history.replaceState(null, "", address), 200);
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
    this.writeAddress();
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

document.body.classList.add("playing", "starting");
new Page(JSON.parse(find("#data", HTMLScriptElement).text));
document.body.classList.remove("starting");
