import type { Engine } from "../engine/engine";
import type { Files, Request } from "../engine/requests";
import { stemOf, type NamedFile } from "./work";

/** Something that can be saved from a piece of work. */
export interface Saving {
  what: string;
  about: string;
  make: () => Promise<NamedFile> | NamedFile;
}

/** A file of the work, as it is. */
export function fileSaving(files: Files, name: string, what: string, about: string): Saving {
  return { what, about, make: () => ({ name, content: files[name] }) };
}

/** Each text file of the work, the main one first. */
export function textSavings(files: Files, main: string, what: string, about: string): Saving[] {
  const others = Object.keys(files).filter((name) => name !== main && "text" in files[name]);
  return [
    fileSaving(files, main, what, about),
    ...others.map((name) => fileSaving(files, name, name, "Keep it in the same folder.")),
  ];
}

/** It is named after its first log. */
export async function pageFile(engine: Engine, request: Request<"page">): Promise<NamedFile> {
  const { text } = await engine.ask("page", request);
  return { name: `${stemOf(request.logs[0])}.html`, content: { text } };
}

export function pageSaving(engine: Engine, request: Request<"page">): Saving {
  const about = request.side ? `A replay of what ${request.side} could know.` : "A replay that opens in any browser.";
  return { what: "The page", about, make: () => pageFile(engine, request) };
}

export async function exportedScenario(engine: Engine, files: Files, log: string): Promise<NamedFile> {
  const { text } = await engine.ask("export", { files, log });
  return { name: `${stemOf(log)}.toml`, content: { text } };
}
