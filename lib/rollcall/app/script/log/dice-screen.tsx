import { Labelled, Select } from "../parts/controls";
import { useKept } from "../parts/hooks";
import { Screen } from "../parts/screen";
import type { DiceWork } from "../work/work";
import type { OpenWork } from "../work/workspace";
import { LuckView } from "./luck-view";

const dice = [4, 6, 8, 10, 12, 20, 100].map((sides) => [String(sides), `d${sides}`] as const);

/** A log of VASSAL's, or any other file of rolls, has only its luck to show. */
export function DiceScreen({ open }: { open: OpenWork<DiceWork> }) {
  const [sides, setSides] = useKept(open, "sides", "");
  return (
    <Screen open={open} savings={[]} class="alone">
      <div class="stack reading">
        <p class="hint">
          This is not a log of rollcall's, so it cannot be verified, but its dice can be weighed. If it holds a table or
          a list of types, open it together with the file that names it.
        </p>
        <Labelled label="Which die was thrown?">
          <Select value={sides} choices={[["", "as the file says"], ...dice]} choose={setSides} />
        </Labelled>
        <LuckView files={open.work.files} log={open.work.dice} sides={Number(sides)} />
      </div>
    </Screen>
  );
}
