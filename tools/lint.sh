#!/usr/bin/env bash
# Runs clang-format, shellcheck, mypy, flake8, luacheck and clang-tidy on all the code, tests included.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$root"

need "${test_packages[@]}" "${clang_packages[@]}" libbenchmark-dev clang-format-19 clang-tidy-19 shellcheck mypy flake8 lua-check git jq
git ls-files -z '*.cpp' '*.h' ':!tests/frozen' | xargs -0 clang-format-19 --dry-run --Werror
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --external-sources
git ls-files -z '*.py' | xargs -0 mypy --strict --cache-dir build/mypy
git ls-files -z '*.py' | xargs -0 flake8 --max-line-length 120
git ls-files -z 'lua/*.lua' 'lib/*.lua' 'tests/scripts/*.lua' docs/examples/dig-in.lua | xargs -0 luacheck --quiet --config lua/.luacheckrc

# clang-tidy is slow, so it skips what has passed since it was last compiled.
tidy() {
  local stamp=build/sanitize/$2.tidy
  [[ $stamp -nt build/sanitize/$2 && $stamp -nt .clang-tidy ]] && return
  clang-tidy-19 --quiet -p build/sanitize --config-file .clang-tidy "$1" && touch "$stamp"
}
export -f tidy
build sanitize all -DROLLCALL_BENCH=ON "-DROLLCALL_WERROR=${CI:-OFF}"
jq --raw-output '.[] | select(.file | test("capnp|rollcall_schema") | not)
                     | .file, (.command | capture(" -o (?<object>[^ ]+)").object)' build/sanitize/compile_commands.json |
  xargs -d '\n' -n 2 -P "$(build_jobs)" bash -c 'tidy "$@"' tidy 2>&1 | awk '!/^[0-9]+ warnings? generated/'
