import { render } from "preact";
import { find } from "../../view/page/dom.js";
import type { App } from "./app-context";
import { Engine, Failure } from "./engine/engine";
import { Shell } from "./shell";
import { bytesOf } from "./work/files";
import { filesOf } from "./work/work";
import { Workspace } from "./work/workspace";

/** What bundle.js puts in the page. */
interface Bundled extends Pick<App, "examples" | "manual" | "licences"> {
  worker: string;
  wasm: string;
}

async function start(root: HTMLElement): Promise<void> {
  const { worker, wasm, ...bundled } = JSON.parse(find("#bundled", HTMLScriptElement).text) as Bundled;
  const workspace = new Workspace();
  const [engine] = await Promise.all([Engine.load(bytesOf(wasm), worker), workspace.followAddress()]);
  const about = await engine.ask("about", {});
  root.replaceChildren();
  render(<Shell app={{ engine, about, workspace, ...bundled }} />, root);
  performance.mark("ready");
  engine.prepare();
  // A browser compiles each part of the engine when it is first used, and no tap should wait for that.
  const { dispute } = bundled.examples;
  const example = { files: filesOf(dispute), scenario: dispute.name };
  for (const kind of ["dispute", "judge"] as const) engine.ask(kind, example).catch(() => {});
}

const root = find("#app", HTMLElement);
const message = find(".still", HTMLElement);
message.textContent = "Starting rollcall…";
start(root).catch((error: unknown) => {
  const cause = Failure.of(error).message;
  message.textContent = `rollcall cannot start in this browser. Try a recent Chrome, Edge or Firefox. (${cause})`;
});
