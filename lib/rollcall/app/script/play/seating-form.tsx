import { useState } from "preact/hooks";
import { useApp } from "../app-context";
import { useAnswer } from "../engine/use-answer";
import { Action, Chip, Folded, Group, Labelled, Select, TextInput } from "../parts/controls";
import { useTitle } from "../parts/hooks";
import { Problems } from "../parts/report";
import { startLog } from "../work/starting";
import { stemOf, type PlayWork } from "../work/work";
import type { OpenWork } from "../work/workspace";
import { beginPlay } from "./begin";

const ways = {
  "Against a bot": "The bot sees only what its side may know.",
  "At one screen": "You take turns. The map is covered whenever it would show a secret to the other player.",
  "By e-mail": "You save the log after your turn and send it. The log holds both sides' secrets, so this needs trust.",
  "Watch bots": "The scenario's own orders are played, and then the bots play the game out.",
};
type Way = keyof typeof ways;

/** How a scenario or a log is to be played. It shows no map, which might hold secrets. */
export function SeatingForm({ open }: { open: OpenWork<PlayWork> }) {
  const app = useApp();
  const { about, engine, workspace } = app;
  const { files, source, sourceIs } = open.work;
  const ofScenario = useAnswer("dispute", sourceIs === "scenario" ? { files, scenario: source } : null);
  const ofLog = useAnswer("log", sourceIs === "log" ? { files, log: source } : null);
  const sides = ofScenario.reply?.board.game.sides.map(({ name }) => name) ?? ofLog.reply?.sides;
  const [way, setWay] = useState<Way>(sourceIs === "log" ? "By e-mail" : "Against a bot");
  // A log comes to the side that is to act, and one wrong tap would show him the other's secrets.
  const ofNext = useAnswer("step", sourceIs === "log" ? { files, log: source, thrown: true } : null);
  const next = ofNext.reply?.viewer;
  const [chosen, setOwn] = useState<number>();
  const own = chosen ?? Math.max(sides?.indexOf(next ?? "") ?? 0, 0);
  const [bots, setBots] = useState([about.usualBot, about.usualBot]);
  const [thrown, setThrown] = useState(false);
  const [seed, setSeed] = useState("");
  useTitle(open, (ofScenario.reply ?? ofLog.reply)?.title);

  const failure = ofScenario.failure ?? ofLog.failure;
  if (failure) return <Problems failure={failure} />;
  if (!sides || ofNext.isWaiting) return null;

  const watch = async () => {
    const named = sides.flatMap((side, number) => (bots[number] ? [`${side}=${bots[number]}`] : []));
    const { log } = await engine.ask("playOut", { files, scenario: source, seed, bots: named });
    startLog(app, { name: `${stemOf(source)}.replay`, content: log }, { at: 0, side: "" });
  };
  const begin = async () => {
    const bot = way === "Against a bot" ? bots[1 - own] || about.usualBot : undefined;
    const { work } = await beginPlay(
      app,
      open.work,
      { side: way === "At one screen" ? undefined : sides[own], bot, thrown },
      seed,
    );
    workspace.change<PlayWork>(open, work);
  };
  const botFor = (number: number) => (
    <Labelled label={`The bot for ${sides[number]}`}>
      <Select
        value={bots[number]}
        choices={way === "Watch bots" ? [...about.bots, ["", "no bot"]] : about.bots}
        choose={(bot) => setBots(bots.with(number, bot))}
      />
    </Labelled>
  );
  const offered = (Object.keys(ways) as Way[]).filter((each) => each !== "Watch bots" || sourceIs === "scenario");

  return (
    <div class="stack reading seating">
      <h2>How will you play?{next && !ofNext.reply?.ending && <small> {next} acts next</small>}</h2>
      <Group label="How to play">
        {offered.map((each) => (
          <Chip isOn={each === way} choose={() => setWay(each)}>
            {each}
          </Chip>
        ))}
      </Group>
      <p class="hint">{ways[way]}</p>
      {(way === "Against a bot" || way === "By e-mail") && (
        <Group label="Your side">
          {sides.map((side, number) => (
            <Chip isOn={number === own} choose={() => setOwn(number)}>
              I play {side}
            </Chip>
          ))}
        </Group>
      )}
      {way !== "Watch bots" && (
        <Group label="The dice">
          <Chip isOn={!thrown} choose={() => setThrown(false)}>
            rollcall rolls the dice
          </Chip>
          <Chip isOn={thrown} choose={() => setThrown(true)}>
            We throw real dice
          </Chip>
        </Group>
      )}
      <div class="fields wide">
        {way === "Against a bot" && botFor(1 - own)}
        {way === "Watch bots" && [botFor(0), botFor(1)]}
      </div>
      {sourceIs === "scenario" && (
        <Folded title="Repeat a game">
          <Labelled label="Seed: the same number gives the same dice">
            <TextInput isLive value={seed} inputMode="numeric" placeholder="a new one" commit={setSeed} />
          </Labelled>
        </Folded>
      )}
      <Action kind="primary" run={way === "Watch bots" ? watch : begin}>
        Start
      </Action>
    </div>
  );
}
