import { find } from "./dom.js";

/**
 * Moves the terrain to a sheet of its own, which a step need neither lay out nor paint.
 * @param {SVGSVGElement} board
 */
function groundUnder(board) {
  const ground = /** @type {SVGSVGElement} */ (board.cloneNode(false));
  ground.setAttribute("class", "ground");
  ground.setAttribute("aria-hidden", "true");
  ground.append(...board.querySelectorAll(":scope > [aria-hidden]:first-child"));
  board.before(ground);
  return ground;
}

/**
 * A grid lays its cells out twice, at two heights, and a board sized by percentage would shape all its text each time.
 * @param {HTMLElement} map
 */
function publishHeight(map) {
  const publish = () => map.style.setProperty("--map-height", `${map.clientHeight}px`);
  new ResizeObserver(publish).observe(map);
  publish();
}

/** Keeps a board's sprites as its playback says. All that it shows was drawn by rollcall. */
export class Board {
  /**
   * @param {Element} section
   * @param {import("./playback.js").Playback} playback
   */
  constructor(section, playback) {
    this.playback = playback;
    this.svg = find(".board", SVGSVGElement, section);
    this.ground = groundUnder(this.svg);
    publishHeight(find(".map", HTMLElement, section));
    this.size = playback.game.size;
    this.rings = find(".rings", SVGGElement, section);
    this.layers = [...this.svg.querySelectorAll(".layer")];
    for (const layer of this.layers) layer.replaceChildren();
    /** @type {Map<number, {sprite: Sprite, element: SVGElement}>} */
    this.shown = new Map();
  }

  /**
   * Shows another game on a board of the same size.
   * @param {import("./playback.js").Playback} playback
   */
  follow(playback) {
    this.playback = playback;
    for (const layer of this.layers) layer.replaceChildren();
    this.shown.clear();
  }

  /** Touches only the slots that have changed. */
  draw() {
    this.playback.histories.forEach((_, slot) => {
      const sprite = this.playback.sprite(slot);
      const shown = this.shown.get(slot);
      if (sprite === (shown?.sprite ?? null)) return;
      if (sprite) return this.show(sprite, shown?.element);
      shown?.element.remove();
      this.shown.delete(slot);
    });
  }

  /**
   * @param {Sprite} sprite
   * @param {SVGElement} element
   */
  show(sprite, element = this.blank("g")) {
    const { texts, unitInSlot } = this.playback;
    const [, slot, layer, x, y, percent, caption, status, place, ...parts] = sprite;
    const unit = unitInSlot.get(slot);
    element.innerHTML = parts.map((part) => texts[part]).join("");
    element.setAttribute("transform", `translate(${x} ${y}) scale(${percent / 100})`);
    if (texts[caption]) {
      element.appendChild(this.blank("title")).textContent = unit ? `${unit.name}: ${texts[caption]}` : texts[caption];
      element.setAttribute("role", "img");
    } else {
      element.setAttribute("aria-hidden", "true");
    }
    if (unit) Object.assign(element.dataset, { unit: unit.name, status: texts[status], at: texts[place] });
    if (element.parentNode !== this.layers[layer]) this.layers[layer].append(element);
    this.shown.set(slot, { sprite, element });
  }

  /** @param {string} tag */
  blank(tag) {
    return /** @type {SVGElement} */ (document.createElementNS(this.svg.namespaceURI, tag));
  }

  /**
   * Draws a ring round each of these slots, in place of the last rings.
   * @param {{slot: number, why: "chosen" | "differs"}[]} marks
   */
  ring(marks) {
    const rings = marks.flatMap(({ slot, why }) => {
      const box = this.boxOf(slot);
      if (!box) return [];
      const [x, y, right, bottom] = box;
      return ["halo", why].map((className) => {
        const ring = this.blank("rect");
        const attributes = { class: className, x, y, width: right - x, height: bottom - y, rx: 9 };
        for (const [name, value] of Object.entries(attributes)) ring.setAttribute(name, String(value));
        return ring;
      });
    });
    this.rings.replaceChildren(...rings);
  }

  /**
   * Left, top, right and bottom of a counter or a marker.
   * @param {number} slot
   */
  boxOf(slot) {
    const shown = this.shown.get(slot);
    if (!shown) return null;
    if (!this.playback.unitInSlot.has(slot)) {
      const { x, y, width, height } = /** @type {SVGGElement} */ (shown.element).getBBox();
      return [x, y, x + width, y + height];
    }
    const [, , , x, y, percent] = shown.sprite;
    const reach = (30 * percent) / 100 + 5;
    return [x - reach, y - reach, x + reach, y + reach];
  }

  /**
   * The box round those of these units that stand on the board; null if none does.
   * @param {(Unit | null)[]} units
   */
  boxRound(units) {
    const boxes = units.flatMap((unit) => {
      const sprite = unit && this.playback.sprite(unit.slot);
      return sprite && this.playback.texts[sprite[8]] ? [this.boxOf(sprite[1]) ?? []] : [];
    });
    if (boxes.length === 0) return null;
    return [Math.min, Math.min, Math.max, Math.max].map((extreme, edge) => extreme(...boxes.map((box) => box[edge])));
  }
}
