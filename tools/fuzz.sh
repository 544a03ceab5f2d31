#!/usr/bin/env bash
# Fuzzes one target under ASan and UBSan: tools/fuzz.sh TARGET [SECONDS]
# What it learns stays in build/fuzz/corpus/, and any input that breaks rollcall in build/fuzz/faults/.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

target=${1:-}
if [[ -z $target || ! -d $root/fuzz/corpus/$target ]]; then
  echo "usage: tools/fuzz.sh TARGET [SECONDS], where TARGET is one of: $(cd "$root/fuzz/corpus" && echo *)" >&2
  exit 2
fi
need "${clang_packages[@]}"
build fuzz "fuzz_$target"
cd "$root/build/fuzz"
mkdir -p "corpus/$target" faults
exec "bin/fuzz_$target" "corpus/$target" "$root/fuzz/corpus/$target" -dict="$root/fuzz/words.dict" \
  -artifact_prefix="faults/$target-" -max_total_time="${2:-1200}" -timeout=30 -print_final_stats=1
