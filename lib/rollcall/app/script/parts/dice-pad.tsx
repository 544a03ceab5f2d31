import type { ComponentChildren } from "preact";
import { Group, TextInput } from "./controls";

/** More faces than this are typed. */
const mostButtons = 20;

interface DicePadProps {
  sides: number;
  add: (face: string) => void;
  children?: ComponentChildren;
}

export function DicePad({ sides, add, children }: DicePadProps) {
  const faces = Array.from({ length: sides > mostButtons ? 0 : sides }, (_, number) => String(number + 1));
  return (
    <Group label="Faces of the die" class="dice-pad">
      {faces.map((face) => (
        <button type="button" class="face" onClick={() => add(face)}>
          {face}
        </button>
      ))}
      {faces.length === 0 && (
        <TextInput value="" label={`A face, from 1 to ${sides}`} inputMode="numeric" commit={add} />
      )}
      {children}
    </Group>
  );
}

export function Faces({ faces }: { faces: string[] }) {
  return faces.map((face) => <b class="die">{face}</b>);
}
