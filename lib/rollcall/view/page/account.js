import { countWhile, find, make } from "./dom.js";

/** The account beside a board: the turn in hand, or the whole story of one unit. Only that much is ever made. */
export class Account {
  /**
   * @param {Element} section
   * @param {import("./reel.js").Reel} reel
   * @param {(seq: number) => void} goTo
   */
  constructor(section, reel, goTo) {
    this.reel = reel;
    this.goTo = goTo;
    this.list = find(".account", HTMLElement, section);
    this.card = find(".card", HTMLElement, section);
    this.chooser = find(".chooser", HTMLSelectElement, section);
    /** @type {Unit | number | null} The unit or the turn that is told. */
    this.subject = null;
    /** @type {{line: Line, element: HTMLElement}[]} */
    this.rows = [];
    reel.game.sides.forEach(({ name }, side) => {
      const options = reel.game.units.flatMap((unit) =>
        unit?.side === side ? [new Option(unit.name, unit.name)] : [],
      );
      if (options.length > 0) this.chooser.append(Object.assign(make("optgroup", "", ...options), { label: name }));
    });
  }

  /**
   * @param {Unit | null} unit
   * @param {number} since Lines after this event, and up to the present one, are the ones in hand.
   */
  show(unit, since) {
    const { seq } = this.reel;
    const subject = unit ?? this.reel.phaseAt(seq).turn;
    if (subject !== this.subject) this.tell(subject);
    this.chooser.value = unit?.name ?? "";
    this.card.hidden = !unit;
    if (unit) {
      const now = this.reel.caption(unit.slot) || "not yet seen";
      this.card.replaceChildren(make("strong", "", unit.name), ` ${unit.about}`, make("br", ""), `Now: ${now}`);
    }
    for (const { line, element } of this.rows) {
      element.classList.toggle("ahead", line.seq > seq);
      element.classList.toggle("current", line.seq > since && line.seq <= seq);
    }
    this.scrollTo(this.rows[countWhile(this.rows, ({ line }) => line.seq <= seq) - 1]?.element);
  }

  /**
   * Scrolls the list, and never the page.
   * @param {HTMLElement | undefined} row
   */
  scrollTo(row) {
    const { list } = this;
    const top = row?.offsetTop ?? 0;
    const inView =
      top >= list.scrollTop + 30 &&
      top + (row?.firstElementChild?.clientHeight ?? 0) <= list.scrollTop + list.clientHeight;
    if (!inView) list.scrollTop = top - list.clientHeight / 3;
  }

  /** @param {Unit | number} subject */
  tell(subject) {
    const { reel } = this;
    const { lines, units, breaches } = reel.game;
    const isTurn = typeof subject === "number";
    const turnOf = (/** @type {{seq: number}} */ { seq }) => reel.phaseAt(seq).turn;
    const number = isTurn ? -1 : units.indexOf(subject);
    const told = isTurn
      ? lines.slice(
          countWhile(lines, (line) => turnOf(line) < subject),
          countWhile(lines, (line) => turnOf(line) <= subject),
        )
      : lines.filter((line) => line.units.includes(number));
    const broken = isTurn ? breaches.filter((breach) => turnOf(breach) === subject) : [];

    this.subject = subject;
    this.rows = told.map((line) => ({ line, element: this.row(line) }));
    const entries = [
      ...this.rows.map(({ line, element }) => ({ seq: line.seq, element })),
      ...broken.map(({ seq, text }) => ({ seq, element: make("p", "breach", `✗ Event ${seq}. ${text}`) })),
    ].sort((first, second) => first.seq - second.seq);
    this.list.replaceChildren();
    let headed = -1;
    for (const { seq, element } of entries) {
      const phase = reel.phaseAt(seq);
      if (phase.first !== headed) this.list.append(make("h3", phase.livery, phase.title));
      headed = phase.first;
      this.list.append(element);
    }
    if (entries.length === 0)
      this.list.append(make("p", "quiet", isTurn ? `Nothing happens in turn ${subject}.` : "It plays no part."));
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
    const words = make("span", "words", this.reel.texts[line.text]);
    if (line.differs) words.prepend(make("span", "flag", "differs"), " ");
    const heading = make(line.why ? "summary" : "button", "heading", make("span", "seq", String(line.seq)), words);
    const row = make(line.why ? "details" : "div", `line ${line.harm ?? ""}`, heading);
    row.dataset.seq = String(line.seq);
    heading.addEventListener("click", () => {
      if (line.why && row.childElementCount === 1) row.append(this.grounds(line.why));
      this.goTo(line.until);
    });
    return row;
  }

  /** @param {Grounds} why */
  grounds([rule, standing, ...particulars]) {
    const { texts, game } = this.reel;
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
