#!/usr/bin/env bash
# Plants faults in a copy of the rule code, and reports what catches each. See --help, and docs/mutation.md.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

need python3 "${program_packages[@]}"
# --check asks the program for its rules. A real run builds a copy of its own.
if [[ " $* " == *" --check "* && " $* " != *" --program"* && -z ${ROLLCALL_MUTATE_PROGRAM:-} ]]; then
  build release rollcall
fi
exec python3 -B "$root/tools/mutate/mutate.py" "$@"
