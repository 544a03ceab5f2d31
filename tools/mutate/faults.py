"""Reads the lists of faults, and applies one to the text of a source file."""

import re
from dataclasses import dataclass
from pathlib import Path


class Problem(Exception):
    """Something that the user must mend, with where it is."""


@dataclass(frozen=True)
class Fault:
    game: str
    rule: str
    name: str
    source: Path  # from the root of the tree
    old: str
    new: str
    place: str  # where it is listed

    def planted_in(self, text: str) -> str:
        """Any white space matches any other, so a fault outlasts reformatting."""
        pattern = r"\s+".join(re.escape(word) for word in self.old.split())
        found = list(re.finditer(pattern, text))
        if len(found) != 1:
            raise Problem(f"{self.place}: {self.name} must match {self.source} once, and matches {len(found)} times")
        return text[: found[0].start()] + self.new + text[found[0].end():]


def read_fault(game: str, lines: list[str], place: str) -> Fault:
    heading, *patch = lines
    old = "\n".join(line[1:].strip() for line in patch if line.startswith("-"))
    new = [line[1:].strip() for line in patch if line.startswith("+")]
    if len(heading.split()) != 3 or not old or not new or any(line[0] not in "-+" for line in patch):
        raise Problem(f"{place}: a fault is a line 'RULE NAME FILE', then '- old text', then '+ new text'")
    rule, name, file = heading.split()
    source = Path("lib/rollcall/games", game.replace("-", "_"), file)
    return Fault(game, rule, name, source, old, "\n".join(new), place)


def read_list(path: Path) -> list[Fault]:
    """Faults are parted by empty lines, and the file is named for their game."""
    faults = []
    block: list[tuple[int, str]] = []
    for number, line in enumerate([*path.read_text(encoding="utf-8").splitlines(), ""], start=1):
        if line.startswith("#"):
            continue
        if line.strip():
            block.append((number, line))
        elif block:
            faults.append(read_fault(path.stem, [text for _, text in block], f"{path.name}:{block[0][0]}"))
            block = []
    return faults
