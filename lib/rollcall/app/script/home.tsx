import type { ComponentChildren } from "preact";
import { useApp, type App } from "./app-context";
import { beginPlay } from "./play/begin";
import { Action, FileButton, Folded, Group } from "./parts/controls";
import * as starting from "./work/starting";
import type { Stored } from "./work/storage";
import { filesOf, jobNames } from "./work/work";

interface JobProps {
  title: string;
  about: string;
  example: string;
  showExample: () => Promise<void> | void;
  own: string;
  children: ComponentChildren;
}

function Job({ title, about, example, showExample, own, children }: JobProps) {
  return (
    <section class="job" aria-label={title}>
      <h2>{title}</h2>
      <p>{about}</p>
      <Action kind="primary" run={showExample}>
        Example: {example}
      </Action>
      <p class="hint">{own}</p>
      <Group label={own}>{children}</Group>
    </section>
  );
}

function WorkInHand({ stored }: { stored: Stored[] }) {
  const { workspace } = useApp();
  if (stored.length === 0) return null;
  return (
    <section class="in-hand" aria-label="Work in hand">
      <h2>Work in hand</h2>
      <ul>
        {stored.map((each) => (
          <li key={each.id}>
            <a href={`#${each.id}`}>
              <strong>{each.title}</strong>
              <small>
                {jobNames[each.work.job]} · {Object.keys(each.work.files).join(", ")} ·{" "}
                {new Date(each.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
              </small>
            </a>
            <button type="button" aria-label={`Remove ${each.title}`} onClick={() => void workspace.remove(each)}>
              Remove
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

async function playExample(app: App): Promise<void> {
  const { name, file } = app.examples.battles[0];
  const work = { job: "play", source: file.name, sourceIs: "scenario", files: filesOf(file) } as const;
  const { board } = await app.engine.ask("dispute", { scenario: file.name, files: work.files });
  const seat = { side: board.game.sides[0].name, bot: app.about.usualBot, thrown: false };
  app.workspace.start((await beginPlay(app, work, seat)).work, name);
}

export function Home({ stored }: { stored: Stored[] }) {
  const app = useApp();
  const { about, examples, licences } = app;
  const open = (files: File[]) => starting.openFiles(app, files);
  const luaGame = filesOf(examples.luaGame);
  return (
    <main class="home-screen">
      <header>
        <h1 tabIndex={-1}>rollcall</h1>
        <p>A referee for tabletop wargames. It works offline, and nothing that you open leaves this device.</p>
      </header>

      <div class="jobs">
        <Job
          title="Settle a dispute"
          about="Put down the counters, give the orders and tap in the dice. The ruling follows, with its rule and its odds."
          example="did the observer die?"
          showExample={() => starting.startDispute(app, examples.dispute)}
          own="Or start from an empty map:"
        >
          {about.games.map(({ name, title }) => (
            <Action run={() => starting.startBlankDispute(app, name)}>{title}</Action>
          ))}
          <FileButton take={open} several>
            Open a scenario…
          </FileButton>
        </Job>

        <Job
          title="Check a log"
          about="Verify a game, step through it, ask why, weigh the dice, and see it under other rules."
          example="a whole battle"
          showExample={() => starting.startLog(app, examples.log)}
          own="Or drop a log here, ours or VASSAL's:"
        >
          <FileButton take={open} several>
            Open a log…
          </FileButton>
        </Job>

        <Job
          title="Play"
          about="At one screen, against a bot, or a turn at a time by e-mail. Each side sees only what it may know."
          example="play against a bot"
          showExample={() => playExample(app)}
          own="Or choose a battle, and how to play it:"
        >
          {examples.battles.map(({ name, file }) => (
            <Action run={() => starting.startPlay(app, file.name, "scenario", filesOf(file))}>{name}</Action>
          ))}
          <FileButton take={(files) => starting.openFiles(app, files, true)} several>
            Open a scenario or log…
          </FileButton>
        </Job>

        <Job
          title="Try a rule"
          about="Change a number or a table, or add a rule. See what it changes, and search for what it breaks."
          example="leaders direct fire"
          showExample={() => starting.startRulesOfSomeGame(app, examples.rules, {})}
          own="Or start from a game's own rules:"
        >
          {about.games.map(({ name, title }) => (
            <Action run={() => starting.startBlankRules(app, name)}>{title}</Action>
          ))}
          <Action run={() => starting.startBlankRules(app, examples.luaGame.name, luaGame)}>
            {examples.luaGame.name}
          </Action>
          <Action run={() => starting.startNewGame(app)}>A new game in Lua</Action>
          <FileButton take={open} several>
            Open rules or Lua…
          </FileButton>
        </Job>
      </div>

      <WorkInHand stored={stored} />

      <footer class="stack">
        {about.games.map(({ credit }) => (
          <p class="hint">{credit}</p>
        ))}
        <p class="hint">
          We are not affiliated with the authors or publishers of these games. Where we lack a printed rule or value, we
          use a stand-in of our own, and each ruling says so.
        </p>
        <Folded title="Licences">
          <pre>{licences}</pre>
        </Folded>
      </footer>
    </main>
  );
}
