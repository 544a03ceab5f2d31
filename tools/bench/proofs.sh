#!/usr/bin/env bash
# Measures `prove` on one core: beside SPIN on Volley, and in Test of Arms. Each time is the best of two.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

need spin jq libbenchmark-dev
build release rollcall
build release bench_volley -DROLLCALL_BENCH=ON
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Leaves the command's output in `out`.
best_seconds() {
  local TIMEFORMAT=%R
  for _ in 1 2; do { time "$@" >out; } 2>&1; done | sort -n | sed -n 1p
}

spin -a "$root/tools/bench/volley.pml"
gcc -O2 -w -DSAFETY -DNOFAIR -o pan pan.c
spin_seconds=$(best_seconds ./pan -w22)
spin_positions=$(awk '/states, stored/ { print $1 }' out)

seconds=$(best_seconds "$root/build/release/bin/bench_volley" prove "$root/tools/bench/volley.toml" \
  --invariant fatal-wounds --jobs 1 --json)
jq -r --argjson own "$seconds" --argjson spin "$spin_seconds" --argjson stored "$spin_positions" '
  "Volley: prove has \(.positions) positions in \($own) s, and SPIN \($stored) in \($spin) s",
  "  \($spin / $own * 100 | round)% of its speed; the target is 20%"' out
if [[ $(jq .positions out) != "$spin_positions" ]]; then
  echo "prove and SPIN reach different numbers of positions" >&2
  exit 1
fi

test_of_arms() {
  seconds=$(best_seconds "$root/build/release/bin/rollcall" prove test-of-arms "$@" --jobs 1 --json)
  jq -r --argjson own "$seconds" '
    "\(.invariants | keys[0]): \(.positions) positions in \($own) s",
    "  \(.steps / $own | round) steps a second, and \(.bytes / .positions | round) bytes a position;" +
    " the targets are 250000 and 150"' out
}
test_of_arms --invariant individual-hit --units 3 --with move=1 --turns 2
test_of_arms --invariant cloud-size --units 0 --batteries 1 --kinds field,medium --with salvoes.chem=2 \
  --vary weather.wind_toward=all --map 4x4 --turns 7
