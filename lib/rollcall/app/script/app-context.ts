import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Engine } from "./engine/engine";
import type { About } from "./engine/requests";
import type { NamedFile } from "./work/work";
import type { Workspace } from "./work/workspace";

export interface Examples {
  dispute: NamedFile;
  log: NamedFile;
  rules: NamedFile;
  script: NamedFile;
  luaGame: NamedFile;
  battles: { game: string; name: string; file: NamedFile }[];
}

/** What every screen has. */
export interface App {
  engine: Engine;
  about: About;
  workspace: Workspace;
  examples: Examples;
  /** Pages of the manual, as HTML. */
  manual: Record<"scripts" | "modifiers", string>;
  licences: string;
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("a screen is outside the app");
  return app;
}
