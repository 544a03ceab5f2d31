import { clamp } from "./dom.js";

/** How much of the board is in view when zoomed right in, and at the least when the page opens. */
const closest = 300;
const roomy = 520;

/** Zooms and pans the boards, all together so that two can be compared. */
export class Camera {
  /**
   * @param {{svg: SVGSVGElement, ground: SVGSVGElement, size: number[]}[]} boards
   */
  constructor(boards) {
    this.boards = boards;
    this.zoom = 1;
    /** The pixels to a unit of the board, to keep when the map changes size; 0 to keep the whole board in view. */
    this.scale = 0;
    /** @type {number[] | null} The part of the board to keep in view, until the reader moves the map. */
    this.subject = null;
    /** The point in the middle of the view, in parts of the board's width and height. */
    this.centre = [0.5, 0.5];
    /** Whether the pointer has travelled since it went down, so that letting go is not a click. */
    this.dragged = false;
    for (const board of boards) this.listen(board.svg, board.size);
    new ResizeObserver(() => this.refit()).observe(boards[0].svg);
  }

  refit() {
    this.zoom *= this.scale / this.view().pixels;
    this.aim();
    if (this.subject) this.reveal(this.subject);
  }

  keepScale() {
    this.scale = this.zoom > 1 ? this.view().pixels : 0;
  }

  /**
   * How much of each of the first board's dimensions is in view, and the pixels to one of its units.
   */
  view() {
    const { svg, size } = this.boards[0];
    const { width, height } = svg.getBoundingClientRect();
    const pixels = Math.min(width / size[0], height / size[1]) * this.zoom || 1;
    return { pixels, parts: [width / pixels / size[0], height / pixels / size[1]] };
  }

  aim() {
    this.zoom = Math.max(this.zoom, 1);
    const across = Math.max(...this.view().parts.map((part, axis) => part * this.boards[0].size[axis]));
    if (across < closest) this.zoom = Math.max((this.zoom * across) / closest, 1);
    const { parts } = this.view();
    this.centre = this.centre.map((at, axis) =>
      clamp(at, Math.min(parts[axis] / 2, 0.5), Math.max(1 - parts[axis] / 2, 0.5)),
    );
    for (const { svg, ground, size } of this.boards) {
      const corner = size.map((length, axis) => length * (this.centre[axis] - 0.5 / this.zoom));
      const viewBox = [...corner, ...size.map((length) => length / this.zoom)].join(" ");
      // Setting it, even to what it is, lays out every label on the board again.
      if (svg.getAttribute("viewBox") !== viewBox) {
        for (const sheet of [svg, ground]) sheet.setAttribute("viewBox", viewBox);
      }
      svg.classList.toggle("zoomed", this.zoom > 1);
    }
  }

  /**
   * @param {number} factor
   * @param {number[]} about The point that stays where it is.
   */
  zoomBy(factor, about = this.centre) {
    const { zoom, centre } = this;
    this.zoom *= factor;
    this.aim();
    this.centre = centre.map((at, axis) => about[axis] + ((at - about[axis]) * zoom) / this.zoom);
    this.aim();
    this.keepScale();
  }

  /** @param {string | undefined} how `in`, `out` or `fit` */
  command(how) {
    this.zoomBy(how === "in" ? 1.5 : how === "out" ? 1 / 1.5 : 0);
  }

  /**
   * Says whether the key was one of the camera's.
   * @param {KeyboardEvent} event
   */
  press({ key }) {
    const how = { "+": "in", "=": "in", "-": "out", 0: "fit" }[key];
    if (how) this.command(how);
    return how !== undefined;
  }

  /**
   * Opens on the part of the board that matters: all of it if it can then be read, and else as much as can.
   * @param {number[]} box left, top, right, bottom
   */
  open([left, top, right, bottom]) {
    const { size } = this.boards[0];
    const { parts, pixels } = this.view();
    const wanted = [right - left, bottom - top].map(
      (length, axis) => (parts[axis] * size[axis]) / Math.max(length + 220, roomy),
    );
    const fitting = Math.min(...wanted, 1.3 / pixels);
    this.zoom = Math.max(fitting > 1.4 ? fitting : 1, pixels < 0.36 ? 0.55 / pixels : 1);
    this.centre = [(left + right) / 2 / size[0], (top + bottom) / 2 / size[1]];
    this.aim();
    this.keepScale();
  }

  /**
   * Pans, if it must, to bring a part of the board into view; of one too big for that, its middle.
   * @param {number[]} box left, top, right, bottom
   */
  reveal(box) {
    this.subject = box;
    const { size } = this.boards[0];
    const { parts } = this.view();
    this.centre = this.centre.map((at, axis) => {
      const least = (box[axis + 2] + 40) / size[axis] - parts[axis] / 2;
      const most = (box[axis] - 40) / size[axis] + parts[axis] / 2;
      return at >= least && at <= most ? at : (least + most) / 2;
    });
    this.aim();
  }

  /**
   * @param {SVGSVGElement} svg
   * @param {number[]} size
   */
  listen(svg, size) {
    /** @param {{clientX: number, clientY: number}} pointer */
    const under = ({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
      return [x / size[0], y / size[1]];
    };
    /** @type {Map<number, PointerEvent>} */
    const pointers = new Map();
    svg.addEventListener("pointerdown", (event) => {
      pointers.set(event.pointerId, event);
      this.dragged = false;
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      svg.addEventListener(type, (event) => pointers.delete(event.pointerId));
    }
    svg.addEventListener("pointermove", (event) => {
      const last = pointers.get(event.pointerId);
      if (!last || (!this.dragged && apart(last, event) < 5)) return;
      this.dragged = true;
      this.subject = null;
      pointers.set(event.pointerId, event);
      const other = [...pointers.values()].find((pointer) => pointer !== event);
      if (other) return this.zoomBy(apart(event, other) / apart(last, other), under(other));
      const [from, to] = [under(last), under(event)];
      this.centre = this.centre.map((at, axis) => at + from[axis] - to[axis]);
      this.aim();
    });
    svg.addEventListener("dblclick", (event) => this.zoomBy(2, under(event)));
    // A plain wheel is left to scroll the page; a pinch on a touchpad comes with the control key.
    const wheel = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-clamp(event.deltaY, -30, 30) / 100), under(event));
    };
    svg.addEventListener("wheel", wheel, { passive: false });
  }
}

/**
 * @param {PointerEvent} first
 * @param {PointerEvent} second
 */
function apart(first, second) {
  return Math.max(Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY), 1);
}
