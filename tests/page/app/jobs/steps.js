import { rollcall } from "../../support.js";
import { phone } from "../user.js";

export const json = (words, status) => JSON.parse(rollcall([...words, "--json"], status));

/** On a wide screen the ruling, and the trials of rules, are always in view. */
export async function showTab(user, tab) {
  if (user.size === phone) await user.tap(tab);
}

export async function putDown(user, counter, ...places) {
  await user.tap(counter, "Counters");
  for (const place of places) await user.tapPlace(place);
}
