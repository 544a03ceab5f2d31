#!/usr/bin/env bash
# What users of other systems meet first: a clone made on Windows, a release that lacks a package, and a newer fmt.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
# shellcheck source=tests/install/checks.sh
source "$here/checks.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Git for Windows sets core.autocrlf.
gives 0 git clone --quiet --config core.autocrlf=true "$root" windows
gives 0 git clone --quiet --config core.autocrlf=false "$root" linux
gives 0 diff --recursive --brief --exclude .git windows linux

# A system on which nothing is installed, and whose lists have every package but one.
mkdir bin
printf '#!/bin/sh\n' | tee bin/dpkg-query bin/apt-get >bin/sudo
cat >bin/apt-cache <<'SH'
#!/bin/sh
[ "$2" != libtomlplusplus-dev ]
SH
chmod +x bin/*
PATH=$scratch/bin:$PATH gives 2 linux/tools/run.sh --version
says 'has no libtomlplusplus-dev' 'Debian 12' 'Ubuntu 24.04'

# From fmt 11 on, <fmt/core.h> has no fmt::format, and fmt::join is only in <fmt/ranges.h>.
cd "$root"
gives 1 git grep --line-number '^#include <fmt/core.h>'
mapfile -t joining < <(git grep --files-with-matches 'fmt::join' -- '*.cpp' '*.h')
for file in "${joining[@]}"; do
  grep --quiet '^#include <fmt/ranges.h>' "$file" || fail "$file uses fmt::join without <fmt/ranges.h>"
done
echo "All passed"
