import { find, make } from "./dom.js";

/** @typedef {{kind: "parting" | "broken", title: string, part: number, go: () => void}} Mark */

const signs = { parting: "≠", broken: "✗" };

/**
 * Sets marks above the slider, each at its `part` of the way along, or as near as leaves every one uncovered.
 * If there are more than fit, their row scrolls.
 * @param {Mark[]} marks
 */
export function showMarks(marks) {
  const row = find("#flags", HTMLElement);
  const sorted = [...marks].sort((first, second) => first.part - second.part);
  const buttons = sorted.map(({ kind, title, go }) =>
    Object.assign(make("button", kind, signs[kind]), { title, ariaLabel: title, onclick: go }),
  );
  row.append(...buttons);
  new ResizeObserver(() => {
    const width = (buttons[0]?.offsetWidth ?? 0) + 1;
    const room = row.clientWidth;
    let free = 0;
    buttons.forEach((button, number) => {
      const latest = room - (buttons.length - number) * width;
      const left = Math.max(Math.min(8 + sorted[number].part * (room - 16), latest), free);
      button.style.left = `${left}px`;
      free = left + width;
    });
  }).observe(row);
}
