// The ways in which a piece of work begins.
import type { App } from "../app-context";
import type { Files } from "../engine/requests";
import { readFile, type OpenedFile } from "./files";
import { filesOf, stemOf, unusedName, type NamedFile } from "./work";

export const blankDispute = "dispute.toml";

export function startDispute({ workspace }: App, scenario: NamedFile, files: Files = {}): void {
  const work = { job: "dispute", scenario: scenario.name, files: { ...files, ...filesOf(scenario) } } as const;
  workspace.start(work, stemOf(scenario.name));
}

export async function startBlankDispute(app: App, game: string, files: Files = {}): Promise<void> {
  const { blank } = await app.engine.ask("new", { game, files });
  startDispute(app, { name: unusedName(blankDispute, files), content: { text: blank } }, files);
}

export function startLog({ workspace }: App, log: NamedFile, more: { side?: string; at?: number } = {}): void {
  workspace.start({ job: "log", log: log.name, files: filesOf(log), ...more }, stemOf(log.name));
}

export function startPlay({ workspace }: App, source: string, sourceIs: "scenario" | "log", files: Files): void {
  workspace.start({ job: "play", source, sourceIs, files }, stemOf(source));
}

export function startRules({ workspace }: App, game: string, rules: NamedFile, files: Files = {}): void {
  const work = { job: "rules", game, rules: rules.name, files: { ...files, ...filesOf(rules) } } as const;
  workspace.start(work, stemOf(rules.name));
}

/** With a script, the rules begin by naming it. */
function newRules(files: Files, script?: string): NamedFile {
  const text = `name = "Our rules"\n${script ? `script = ${JSON.stringify(script)}\n` : ""}`;
  return { name: unusedName("house-rules.toml", files), content: { text } };
}

export function startBlankRules(app: App, game: string, files: Files = {}): void {
  startRules(app, game, newRules(files), files);
}

export async function startNewGame(app: App): Promise<void> {
  const name = "our-game.lua";
  const { text } = await app.engine.ask("newGame", { name });
  startBlankRules(app, name, { [name]: { text } });
}

/** House rules need not name their game, so it is the first that can read them; failing that, the likeliest. */
export async function startRulesOfSomeGame(app: App, rules: NamedFile, files: Files, likely: string[] = []) {
  const games = [...likely, ...app.about.games.map(({ name }) => name)];
  const all = { ...files, ...filesOf(rules) };
  for (const game of games) {
    const isRead = await app.engine.ask("rules", { game, rules: rules.name, files: all }).then(Boolean, () => false);
    if (isRead) return startRules(app, game, rules, files);
  }
  startRules(app, games[0], rules, files);
  if (likely.length === 0)
    app.workspace.say({
      text: `No game can read ${rules.name}. If it is for a game in Lua, open both files together.`,
    });
}

/** Files that name each other are opened together. With `toPlay`, a scenario or a log is one to play on from. */
export async function openFiles(app: App, chosen: File[], toPlay = false): Promise<void> {
  const opened = await Promise.all(chosen.map((file) => readFile(app, file)));
  const files = filesOf(...opened);
  const all = (is: OpenedFile["is"]) => opened.filter((file) => file.is === is);
  const [log, second] = [all("log").at(0), all("log").at(1)];
  const [scenario, rules, game, script] = (["scenario", "rules", "game", "script"] as const).map((is) => all(is).at(0));
  const dice = all("dice").at(0) ?? all("sheet").at(0);

  if (toPlay && (log ?? scenario)) {
    if (log) startPlay(app, log.name, "log", files);
    else if (scenario) startPlay(app, scenario.name, "scenario", files);
  } else if (log) {
    app.workspace.start({ job: "log", log: log.name, second: second?.name, files }, stemOf(log.name));
  } else if (scenario) {
    startDispute(app, scenario, files);
  } else if (rules ?? script) {
    const likely = [game?.name, rules?.game].filter((name) => typeof name === "string");
    await startRulesOfSomeGame(app, rules ?? newRules(files, script?.name), files, likely);
  } else if (game) {
    startBlankRules(app, game.name, files);
  } else if (dice) {
    app.workspace.start({ job: "dice", dice: dice.name, files }, dice.name);
  }
}
