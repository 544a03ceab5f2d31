#!/usr/bin/env bash
# Builds and runs the benchmarks. Arguments go to Google Benchmark: --benchmark_filter=river
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

need libbenchmark-dev time
build release bench -DROLLCALL_BENCH=ON
"$root/build/release/bin/bench" "$@"
if (($# == 0)); then "$root/tools/bench/proofs.sh"; fi
