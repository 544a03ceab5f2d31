#!/usr/bin/env bash
# Measures `search` at its usual budget, on battles that it was not tuned on.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

need libbenchmark-dev
build release bench_bots -DROLLCALL_BENCH=ON
cd "$root"
build/release/bin/bench_bots search random 25 tools/bench/village.toml
build/release/bin/bench_bots search tactical 12 tools/bench/ford.toml replays/{toy-ridge,bradley-advance}.toml
build/release/bin/bench_bots search tactical 12 replays/{two-bridges,crossroads,river-crossing}.toml
