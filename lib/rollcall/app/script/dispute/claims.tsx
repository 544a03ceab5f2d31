import type { Piece } from "../map/pieces";
import { Chip, Group } from "../parts/controls";
import type { Disputed, Editor } from "./use-dispute";

interface ClaimsProps {
  dispute: Disputed;
  pieces: Piece[];
  edit: Editor;
}

/** What the table made of it. */
export function Claims({ dispute: { claims, statuses, form }, pieces, edit }: ClaimsProps) {
  const claim = ({ name, number }: Piece, status: string) =>
    void edit([{ do: "set", path: ["claimed", "status", name], value: claims[number] === status ? null : status }]);
  const statusesOf = ({ number }: Piece) => {
    const fields = form.lists[form.pieces[number]?.list ?? -1]?.fields;
    return fields?.find(({ key }) => key === "status")?.choices ?? statuses;
  };
  return (
    <div class="stack">
      <p class="prompt">What did the table make of it? Say how the players left each unit that they disagree about.</p>
      {pieces.map((piece) => (
        <div class="claim" key={piece.name}>
          <h2 class={piece.colour}>{piece.name}</h2>
          <Group label={`What the table made of ${piece.name}`}>
            {statusesOf(piece).map((status) => (
              <Chip isOn={claims[piece.number] === status} choose={() => claim(piece, status)}>
                {status}
              </Chip>
            ))}
          </Group>
        </div>
      ))}
    </div>
  );
}
