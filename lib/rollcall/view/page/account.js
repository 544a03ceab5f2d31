import { countWhile, find, make } from "./dom.js";

/**
 * Something in the account: a line, a broken invariant, or an order that was refused, which has an event `at` in
 * each game.
 * @typedef {{seq: number, element: HTMLElement, at?: number[], isLine?: boolean}} Entry
 */

/** The account beside a board: the turn in hand, or the whole story of one unit. Only that much is ever made. */
export class Account {
  /**
   * @param {Element} section
   * @param {import("./playback.js").Playback} playback
   * @param {(seq: number) => void} goTo Goes to an event of this game.
   * @param {(seqs: number[]) => void} goToMoment
   */
  constructor(section, playback, goTo, goToMoment) {
    this.playback = playback;
    this.goTo = goTo;
    this.goToMoment = goToMoment;
    this.list = find(".account", HTMLElement, section);
    this.card = find(".card", HTMLElement, section);
    this.chooser = find(".chooser", HTMLSelectElement, section);
    /** @type {Unit | number | null} The unit or the turn that is told. */
    this.subject = null;
    /** @type {Entry[]} */
    this.entries = [];
    /** @type {HTMLElement[]} What is to be kept in view. */
    this.inHand = [];
    new ResizeObserver(() => this.reveal()).observe(this.list);
    playback.game.sides.forEach(({ name }, side) => {
      const options = playback.game.units.flatMap((unit) =>
        unit?.side === side ? [new Option(unit.name, unit.name)] : [],
      );
      if (options.length > 0) this.chooser.append(Object.assign(make("optgroup", "", ...options), { label: name }));
    });
  }

  /**
   * @param {Unit | null} unit
   * @param {number} since Lines after this event, and up to the present one, are the ones in hand.
   * @param {number} firstGameSeq
   */
  show(unit, since, firstGameSeq) {
    const { seq } = this.playback;
    const subject = unit ?? this.turnOf(seq);
    if (subject !== this.subject) this.tell(subject);
    this.chooser.value = unit?.name ?? "";
    this.card.hidden = !unit;
    if (unit) {
      const now = this.playback.caption(unit.slot) || "not yet seen";
      this.card.replaceChildren(make("strong", "", unit.name), ` ${unit.about}`, make("br", ""), `Now: ${now}`);
    }
    /** @type {(entry: Entry) => boolean} */
    const isReached = (entry) => entry.seq <= seq && (entry.at?.[0] ?? 0) <= firstGameSeq;
    for (const entry of this.entries) {
      const isCurrent = entry.at ? entry.at[0] === firstGameSeq : entry.seq > since;
      entry.element.classList.toggle("ahead", !isReached(entry));
      entry.element.classList.toggle("current", isReached(entry) && isCurrent);
    }
    const reached = this.entries.filter(isReached);
    const line = reached.map(({ isLine }) => isLine).lastIndexOf(true);
    const from = line >= 0 && reached[line].seq > since ? line : -1;
    this.inHand = reached.slice(from).map(({ element }) => element);
    this.reveal();
  }

  /**
   * The turn with which an event is told.
   * @param {number} seq
   */
  turnOf(seq) {
    return this.playback.phaseAt(seq).turn;
  }

  /** Scrolls the list, and never the page, to what is in hand: all of it if there is room, and else its beginning. */
  reveal() {
    const { list, inHand } = this;
    const heading = parseFloat(getComputedStyle(list).scrollPaddingTop);
    const last = inHand.at(-1);
    const top = last ? inHand[0].offsetTop - heading : 0;
    const bottom = last ? last.offsetTop + last.offsetHeight : 0;
    if (top >= list.scrollTop && bottom <= list.scrollTop + list.clientHeight) return;
    list.scrollTop = top - Math.max(list.clientHeight - (bottom - top), 0) / 3;
  }

  /** @param {Unit | number} subject */
  tell(subject) {
    const { playback } = this;
    const { lines, units, breaches, refusals } = playback.game;
    const isTurn = typeof subject === "number";
    const turnOf = (/** @type {{seq: number}} */ { seq }) => this.turnOf(seq);
    const number = isTurn ? -1 : units.indexOf(subject);
    const told = isTurn
      ? lines.slice(
          countWhile(lines, (line) => turnOf(line) < subject),
          countWhile(lines, (line) => turnOf(line) <= subject),
        )
      : lines.filter((line) => line.units.includes(number));
    // A broken invariant is in every unit's story, so that its mark always leads to its explanation.
    const broken = breaches.filter((breach) => !isTurn || turnOf(breach) === subject);
    const refused = refusals.filter((refusal) =>
      isTurn ? turnOf({ seq: refusal.at[1] }) === subject : refusal.units.includes(number),
    );

    this.subject = subject;
    const entries = (this.entries = [
      ...told.map((line) => ({ seq: line.seq, element: this.row(line), isLine: true })),
      ...refused.map(({ at, text }) => ({ seq: at[1], element: this.refusalRow(at, text), at })),
      ...broken.map(({ seq, text }) => ({ seq, element: make("p", "breach", `✗ Event ${seq}. ${text}`) })),
    ].sort((first, second) => first.seq - second.seq));
    this.list.replaceChildren();
    let headed = -1;
    for (const { seq, element } of entries) {
      const phase = playback.phaseAt(seq);
      if (phase.first !== headed) this.list.append(make("h3", phase.colour, phase.title));
      headed = phase.first;
      this.list.append(element);
    }
    if (entries.length === 0)
      this.list.append(make("p", "quiet", isTurn ? `Nothing happens in turn ${subject}.` : "No event involves it."));
    const later = isTurn && lines.find((line) => turnOf(line) > subject);
    if (later)
      this.list.append(
        Object.assign(make("button", "onward", `On to turn ${turnOf(later)}`), {
          onclick: () => this.goTo(later.until),
        }),
      );
  }

  /**
   * Choosing a line goes to its moment, and opens what it rests on.
   * @param {Line} line
   */
  row(line) {
    const words = make("span", "words", this.playback.texts[line.text]);
    if (line.differs) words.prepend(make("span", "flag", "differs"), " ");
    const heading = make(line.why ? "summary" : "button", "heading", make("span", "seq", String(line.seq)), words);
    const row = make(line.why ? "details" : "div", `line ${line.harm ?? ""}`, heading);
    row.dataset.seq = String(line.seq);
    heading.addEventListener("click", () => {
      if (line.why && row.childElementCount === 1) row.append(this.grounds(line.why));
      this.goTo(line.until);
    });
    row.addEventListener("toggle", () => this.reveal());
    return row;
  }

  /**
   * @param {number[]} at
   * @param {string} text
   */
  refusalRow(at, text) {
    const words = make("span", "words", make("span", "flag", "refused"), ` ${text}`);
    const heading = make("button", "heading", make("span", "seq", "–"), words);
    heading.addEventListener("click", () => this.goToMoment(at));
    return make("div", "line refused", heading);
  }

  /** @param {Grounds} why */
  grounds([rule, standing, ...particulars]) {
    const { texts, game } = this.playback;
    const [items, roll, prospects] = /** @type {[Items, Roll?, Prospects?]} */ (
      particulars.map((id) => JSON.parse(texts[Number(id)]))
    );
    const grounds = make("dl", "grounds");
    /** @type {(term: string, ...told: (Node | string)[]) => void} */
    const add = (term, ...told) => grounds.append(make("dt", "", term), make("dd", "", ...told));
    /** @type {(cited: number, firmness: TextId) => HTMLElement} */
    const cite = (cited, firmness) => {
      const [id, sentence] = game.rules[cited];
      return Object.assign(make("span", "cite", `${texts[id]} `, make("em", "", texts[firmness])), {
        title: texts[sentence],
      });
    };
    if (items.length > 0)
      add(
        "Figures",
        make(
          "ul",
          "",
          ...items.map(([cited, firmness, text]) => make("li", "", `${texts[text]} `, cite(cited, firmness))),
        ),
      );
    if (roll) {
      const dice = roll.faces.map(([value, meaning]) =>
        make("span", "thrown", make("b", "die", String(value)), texts[meaning]),
      );
      add("Dice", make("div", "dice", ...dice), texts[roll.about]);
      add(
        "Chance",
        make("b", "", texts[roll.chance]),
        " of this outcome",
        roll.exactly === undefined ? "" : `; ${texts[roll.exactly]} of just these counts`,
      );
    }
    if (prospects?.length) {
      const fates = prospects.flatMap(([piece, ...chances]) =>
        chances.map(([fate, fraction]) =>
          make("li", "", `${texts[piece]} ${texts[fate]} `, make("span", "exact", texts[fraction])),
        ),
      );
      add("Odds", "Of the whole order, before any die:", make("ul", "", ...fates));
    }
    add("Rule", `${texts[game.rules[rule][1]]} `, cite(rule, standing));
    return grounds;
  }
}
