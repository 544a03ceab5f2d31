#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. Arguments go to ctest: tools/test.sh -R Dice
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

need "${program_packages[@]}" "${test_packages[@]}"
build release all -DROLLCALL_TESTS=ON "-DROLLCALL_WERROR=${CI:-OFF}"
cd "$root"
ctest --preset release --parallel "$(build_jobs)" "$@"
