"""Plants faults in a scratch copy of the rule code, one at a time, and reports what catches each."""

import argparse
import fcntl
import json
import os
import resource
import subprocess
import sys
from collections import Counter
from enum import Enum
from operator import itemgetter
from pathlib import Path
from typing import Any

from faults import Fault, Problem, read_list

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SCRATCH = ROOT / "build/mutate"
COPIED = ["CMakeLists.txt", "CMakePresets.json", "LICENSE", "README.md",
          "claims", "cmake", "docs", "fuzz", "lib", "replays", "schemas", "tests", "tools"]
BUILD = ("{ test -f build/release/build.ninja ||"
         " cmake --preset release '-DROLLCALL_APART=test_of_arms;fistful_of_tows'; }"
         " && cmake --build --preset release --target rollcall")
PROGRAM = "build/release/bin/rollcall"
PATIENCE = 900  # seconds, after which a faulty program is taken to be stuck
PROOF_TIME = "10s"
MOST_MEMORY = 4 << 30  # bytes of data that a faulty program may take


class Fate(Enum):
    CHECK = "caught by check"
    CASES = "caught only by the cases"
    SURVIVED = "survived"
    UNJUDGED = "could not be judged"


def run(program: Path, *arguments: str, folder: Path = ROOT) -> subprocess.CompletedProcess[str]:
    return subprocess.run([program, *arguments], cwd=folder, capture_output=True, text=True, timeout=PATIENCE,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY)))


def ask(program: Path, *arguments: str) -> Any:
    answer = run(program, *arguments, "--json")
    if answer.returncode != 0:
        raise Problem(f"rollcall {' '.join(arguments)} failed: {answer.stderr.strip()}")
    return json.loads(answer.stdout)


def flaws_in(faults: list[Fault], program: Path) -> list[str]:
    """Each fault must apply, have a name of its own and a real rule; each rule must have a fault."""
    flaws = [f"{count} faults are named {name}" for name, count in Counter(f.name for f in faults).items() if count > 1]
    for fault in faults:
        try:
            fault.planted_in((ROOT / fault.source).read_text(encoding="utf-8"))
        except Problem as problem:
            flaws.append(str(problem))
        except OSError as error:
            flaws.append(f"{fault.place}: {fault.source}: {error.strerror}")
    for game in (entry["name"] for entry in ask(program, "rules")["games"]):
        rules = {rule["id"] for rule in ask(program, "rules", game)["rules"]}
        own = [fault for fault in faults if fault.game == game]
        flaws += [f"{fault.place}: {game} has no rule {fault.rule}" for fault in own if fault.rule not in rules]
        flaws += [f"{game}.faults: no fault for {rule}" for rule in sorted(rules - {fault.rule for fault in own})]
    return flaws


def files_of(tree: Path) -> set[Path]:
    paths = (path for name in COPIED for path in [tree / name, *(tree / name).rglob("*")])
    return {path.relative_to(tree) for path in paths if path.is_file()}


def refresh_scratch() -> None:
    """Writes only what differs, so that the last run's build is kept and any fault that it left is undone."""
    wanted = files_of(ROOT)
    for stale in files_of(SCRATCH) - wanted:
        (SCRATCH / stale).unlink()
    for file in wanted:
        content, copy = (ROOT / file).read_bytes(), SCRATCH / file
        if not copy.exists() or copy.read_bytes() != content:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)


class Bench:
    """The scratch copy, and what is tried on it."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.command: str = options.build
        self.program: Path = SCRATCH / options.program
        self.seed = str(options.seed)
        self.proofs: Counter[str] = Counter()
        self.check_options = ["--games", str(options.games), "--seed", self.seed, "--no-shrink", "--json"]
        if options.jobs:
            self.check_options += ["--jobs", str(options.jobs)]

    def builds(self) -> bool:
        made = subprocess.run(self.command, shell=True, cwd=SCRATCH, capture_output=True, text=True)
        if made.returncode != 0:
            print(made.stdout + made.stderr, file=sys.stderr)
        return made.returncode == 0

    def found_by_check(self, game: str) -> str | None:
        return self.found_by_one_check(game) or self.found_by_one_check(game, "--house-rules")

    def found_by_one_check(self, game: str, *more: str) -> str | None:
        """The invariants that the earliest failing game breaks, and how many games that took."""
        checked = run(self.program, "check", game, *more, *self.check_options, folder=SCRATCH)
        if checked.returncode == 0:
            return None
        if checked.returncode != 1:
            raise Problem(f"check ended with status {checked.returncode}: {checked.stderr.strip()}")
        violations = json.loads(checked.stdout)["violations"]
        first = min(violation["game"] for violation in violations)
        names = sorted(violation["invariant"] for violation in violations if violation["game"] == first)
        flags = "".join(f" with `{flag}`" for flag in more)
        proof = self.found_by_prove(game, first, *more)
        return ", ".join(f"`{name}`" for name in names) + f"{flags} | {first + 1:,} | {proof}"

    def found_by_prove(self, game: str, number: int, *more: str) -> str:
        """What `prove` makes of the position that `check` shrinks this game to. It is told no order and no die."""
        shrunk = run(self.program, "check", game, *more, "--seed", self.seed, "--first-game", str(number),
                     "--games", "1", "--json", folder=SCRATCH)
        if shrunk.returncode != 1:
            raise Problem(f"check ended with status {shrunk.returncode}: {shrunk.stderr.strip()}")
        found = min(json.loads(shrunk.stdout)["violations"], key=itemgetter("orders"))
        (SCRATCH / "found.toml").write_text(found["scenario"], encoding="utf-8")
        proved = run(self.program, "prove", "found.toml", "--invariant", found["invariant"], "--time", PROOF_TIME,
                     "--json", folder=SCRATCH)
        if not proved.stdout:
            raise Problem(f"prove ended with status {proved.returncode}: {proved.stderr.strip()}")
        proof = json.loads(proved.stdout)
        self.proofs[proof["result"]] += 1
        if proof["result"] != "broken":
            print(found["scenario"], file=sys.stderr)
            return f"{proof['result'].upper()}, where `check` takes {found['orders']}"
        return f"{proof['violations'][0]['orders']} against {found['orders']}"

    def found_by_cases(self, game: str) -> str | None:
        tested = run(self.program, "test", f"tests/cases/{game}", "--json", folder=SCRATCH)
        if tested.returncode == 0:
            return None
        failed = [Path(case["file"]).stem for case in map(json.loads, tested.stdout.splitlines()) if not case["ok"]]
        if not failed:
            raise Problem(f"test ended with status {tested.returncode}: {tested.stderr.strip()}")
        return f"not `check`; the case {failed[0]} |"

    def prove_sound(self, games: list[str]) -> None:
        if not self.builds():
            raise Problem("the copy does not build, with no fault planted")
        for game in games:
            if finding := self.found_by_check(game) or self.found_by_cases(game):
                raise Problem(f"{game} fails with no fault planted: {finding.rstrip(' |')}")

    def judge(self, game: str) -> tuple[Fate, str]:
        if not self.builds():
            return Fate.UNJUDGED, "DOES NOT COMPILE |"
        try:
            if finding := self.found_by_check(game):
                return Fate.CHECK, finding
            if finding := self.found_by_cases(game):
                return Fate.CASES, finding
        except (Problem, subprocess.TimeoutExpired) as problem:
            print(problem, file=sys.stderr)
            return Fate.UNJUDGED, "STOPS THE PROGRAM |"
        return Fate.SURVIVED, "SURVIVES |"

    def try_out(self, fault: Fault) -> tuple[Fate, str]:
        source = SCRATCH / fault.source
        sound = source.read_text(encoding="utf-8")
        try:
            source.write_text(fault.planted_in(sound), encoding="utf-8")
            return self.judge(fault.game)
        finally:
            source.write_text(sound, encoding="utf-8")


def chosen(faults: list[Fault], names: list[str]) -> list[Fault]:
    for name in names:
        if not any(name in (fault.name, fault.rule, fault.game) for fault in faults):
            raise Problem(f"no fault, rule or game is named {name}")
    return [fault for fault in faults if not names or {fault.name, fault.rule, fault.game} & set(names)]


def mutate(faults: list[Fault], bench: Bench) -> bool:
    """Prints a Markdown table for each game, a row at a time."""
    games = list(dict.fromkeys(fault.game for fault in faults))
    print(f"Building and checking a copy in {SCRATCH.relative_to(ROOT)}, with no fault planted.", file=sys.stderr)
    refresh_scratch()
    bench.prove_sound(games)
    fates: Counter[Fate] = Counter()
    for game in games:
        print(f"### {game}\n\n| rule | fault | caught by | games | orders, `prove` against `check` |")
        print("|---|---|---|--:|---|", flush=True)
        for fault in (fault for fault in faults if fault.game == game):
            fate, finding = bench.try_out(fault)
            fates[fate] += 1
            print(f"| `{fault.rule}` | {fault.name} | {finding} |", flush=True)
        print()
    print(f"Of {len(faults)}: " + ", ".join(f"{fates[fate]} {fate.value}" for fate in Fate if fates[fate]) + ".")
    proofs = ", ".join(f"{count} {result}" for result, count in bench.proofs.items())
    print(f"Of those that check caught, prove gave: {proofs}.")
    return fates[Fate.CHECK] + fates[Fate.CASES] == len(faults)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tools/mutate/run.sh", description=__doc__, allow_abbrev=False,
                                     epilog="example: tools/mutate/run.sh cloud.drift front-armour-on-the-flank")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a fault, a rule or a game (default: all)")
    parser.add_argument("--check", action="store_true",
                        help="only see that every fault still applies, and that every rule has one")
    parser.add_argument("--games", type=int, default=10_000, metavar="N",
                        help="how many games check may play for each fault (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the seed of those games (default: 0)")
    parser.add_argument("--jobs", type=int, metavar="N", help="how many cores check may use (default: all)")
    parser.add_argument("--build", default=os.environ.get("ROLLCALL_MUTATE_BUILD", BUILD), metavar="COMMAND",
                        help="builds rollcall, from the copy's root (default: $ROLLCALL_MUTATE_BUILD, or a release)")
    parser.add_argument("--program", type=Path, default=os.environ.get("ROLLCALL_MUTATE_PROGRAM", PROGRAM),
                        metavar="PATH", help=f"what that builds (default: $ROLLCALL_MUTATE_PROGRAM, or {PROGRAM})")
    return parser.parse_args()


def main() -> int:
    options = read_options()
    faults = [fault for path in sorted(HERE.glob("*.faults")) for fault in read_list(path)]
    if options.check:
        flaws = flaws_in(faults, ROOT / options.program)
        print("\n".join(flaws) or f"All {len(faults)} faults apply, and every rule has one.")
        return 1 if flaws else 0
    if options.program.is_absolute():
        raise Problem("--program must be a path within the copy, or no fault would reach it")
    faults = chosen(faults, options.names)
    SCRATCH.mkdir(parents=True, exist_ok=True)
    with open(SCRATCH / ".lock", "w", encoding="utf-8") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Two runs would plant in each other's copy.
        return 0 if mutate(faults, Bench(options)) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (Problem, OSError, subprocess.TimeoutExpired) as failure:
        print(f"mutate: {failure}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
