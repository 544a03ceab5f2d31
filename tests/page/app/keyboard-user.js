import { User } from "./user.js";

/** In the page: the key that brings the focus nearer to a control, or none if it is there. */
function keyTowards(control) {
  const { activeElement } = document;
  if (activeElement === control) return null;
  if (control.role === "tab" && activeElement.parentElement === control.parentElement) return "ArrowRight";
  const stop = control.role === "tab" ? control.parentElement.querySelector("[aria-selected=true]") : control;
  return activeElement.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}

/** Does the same with no pointer. */
export class KeyboardUser extends User {
  async press(keys) {
    const [key, held] = keys.split("+").reverse();
    if (held) await this.page.keyboard.down(held);
    await this.page.keyboard.press(key);
    if (held) await this.page.keyboard.up(held);
  }

  reach(words, within) {
    return this.reachFound(words, () => this.control(words, within));
  }

  reachFound(what, find) {
    return this.until(`the focus on "${what}"`, async () => {
      const control = await find();
      const key = await control.evaluate(keyTowards);
      return key ? void (await this.press(key)) : control;
    });
  }

  async tap(words, within) {
    const control = await this.reach(words, within);
    ++this.taps;
    await this.press((await control.evaluate(({ type }) => type === "checkbox")) ? "Space" : "Enter");
    await this.nextFrame();
  }

  /** Gives the names of the units that are there. */
  async moveCursorTo(place) {
    const isTable = place.includes(",");
    const numbersOf = (name) => (isTable ? name.split(",") : [name.slice(0, 2), name.slice(2)]).map(Number);
    await this.reachFound("the map", () => this.page.$(".map"));
    await this.press("ArrowUp");
    return this.until(`the cursor at ${place}`, async () => {
      const [at, ...units] = (await this.text(".moment")).split(" · ");
      const [across, down] = numbersOf(place).map((number, axis) => number - numbersOf(at)[axis]);
      if (across) await this.press(across > 0 ? "ArrowRight" : "ArrowLeft");
      else if (down) await this.press(down > 0 === isTable ? "ArrowUp" : "ArrowDown");
      return at === place && units;
    });
  }

  async tapPlace(place) {
    await this.moveCursorTo(place);
    ++this.taps;
    await this.press("Enter");
    await this.nextFrame();
  }

  /** One that shares its place has a button. */
  async tapUnit(name) {
    const counter = await this.until(name, async () => (await this.counters()).find((c) => c.startsWith(`${name} `)));
    const place = counter.split(" ").at(-2);
    return (await this.moveCursorTo(place))[0] === name ? this.tapPlace(place) : this.tap(name);
  }

  async choose(label, words) {
    await this.reach(label);
    await super.choose(label, words);
  }

  async fill(label, text) {
    await this.reach(label);
    await super.fill(label, text);
  }

  async open(words, ...paths) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.tap(words)]);
    await chooser.accept(paths);
  }

  /** The screens are the same as for a pointer. */
  async inspect() {}
}
