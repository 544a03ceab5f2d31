import { Chip, Group } from "../parts/controls";
import type { Piece } from "./pieces";

interface PieceChipsProps {
  label: string;
  pieces: Piece[];
  chosen?: string[];
  choose: (name: string) => void;
}

/** For a keyboard, a crowded hex, and pieces that are off the board. */
export function PieceChips({ label, pieces, chosen, choose }: PieceChipsProps) {
  return (
    <Group label={label}>
      {pieces.map(({ name, colour }) => (
        <Chip key={name} class={`piece side-${colour}`} isOn={chosen?.includes(name)} choose={() => choose(name)}>
          {name}
        </Chip>
      ))}
    </Group>
  );
}
