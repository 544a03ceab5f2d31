import { find } from "./dom.js";
import { Replay } from "./replay.js";

/** The page that `report` writes: a replay whose moment is kept in the address. */
function openPage() {
  const link = find("#link", HTMLAnchorElement);
  const said = find("#said", HTMLElement);
  let addressDue = 0;
  let silenceDue = 0;

  const replay = new Replay(JSON.parse(find("#data", HTMLScriptElement).text), document.body, () => {
    const address = replay.address();
    link.setAttribute("href", address);
    // Browsers limit how often an address may change, so it waits for a pause in the stepping.
    clearTimeout(addressDue);
    addressDue = setTimeout(() => history.replaceState(null, "", address), 200);
  });
  window.addEventListener("hashchange", () => replay.follow(location.hash));

  link.addEventListener("click", async (event) => {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(link.href);
      said.textContent = "The link is copied.";
    } catch {
      said.textContent = "The browser would not copy it. The page's address is the link.";
    }
    clearTimeout(silenceDue);
    silenceDue = setTimeout(() => said.replaceChildren(), 4000);
  });

  replay.start(location.hash);
}

document.body.classList.add("playing", "starting");
openPage();
document.body.classList.remove("starting");
