#!/usr/bin/env bash
# Tests rollcall as it is installed, in a scratch folder. BUILD_DIR is a finished build.
# With --from-git it also builds the last commit from its git URL, twice, which takes some minutes.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
# shellcheck source=tests/install/checks.sh
source "$here/checks.sh"
# shellcheck source=tests/install/every_command.sh
source "$here/every_command.sh"

from_git=false
build=
for word; do
  if [[ $word == --from-git ]]; then from_git=true; else build=$word; fi
done
[[ -f $build/CPackConfig.cmake ]] || fail "Usage: tests/install/run.sh BUILD_DIR [--from-git]"
build=$(cd "$build" && pwd)
compiler=$(sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' "$build/CMakeCache.txt")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

step() { printf '%3d s  %s\n' "$SECONDS" "$1"; }

# build_project SOURCE BUILD [CMAKE OPTION]...
build_project() {
  gives 0 cmake -S "$1" -B "$2" "-DCMAKE_CXX_COMPILER=$compiler" "${@:3}"
  gives 0 cmake --build "$2" --parallel 2
}

# block PAGE LANGUAGE N   The Nth block of code in that language on a page of the docs; with N empty, all of them.
block() {
  awk -v fence="\`\`\`$2" -v wanted="$3" \
    '/^```/ { inside = $0 == fence && (++count == wanted || wanted == ""); next } inside' "$root/docs/$1"
}

plays_and_verifies() {
  local prefix=$1
  gives 0 "$prefix/bin/rollcall" play "$prefix/share/rollcall/replays/bradley-advance.toml" --bot tactical --seed 1 \
    -o game.replay
  gives 0 "$prefix/bin/rollcall" verify game.replay
  says 'game.replay: ok'
}

check_package() {
  gives 0 cpack --config "$build/CPackConfig.cmake" -B package
  gives 0 dpkg-deb --field package/*.deb Depends
  says libcapnp libsodium libstdc++ libutf8proc
  gives 0 dpkg-deb --extract package/*.deb unpacked
  gives 0 ls "$prefix"/share/{doc/rollcall/{copyright,docs/library.md},rollcall/schemas/replay.capnp}
  [[ ! -f $root/build/app/rollcall.html ]] || gives 0 cmp {"$root/build/app","$prefix/share/rollcall"}/rollcall.html
  gives 1 grep -rlF -e "$root/" -e "$build/" "$prefix"
  # Only the stable headers are outside the unstable root, and they include only each other and the standard library.
  gives 0 ls -m "$prefix/include/rollcall"
  says 'fold.h, main.h, play.h, read.h, unstable, verify.h'
  gives 1 grep -P '^#include (?!<\w+>|"rollcall/\w+\.h")' "$prefix"/include/rollcall/*.h
}

check_manual_page() {
  local command
  gzip -dc "$prefix/share/man/man1/rollcall.1.gz" >rollcall.1
  gives 0 groff -man -ww -z -Kutf8 -Tutf8 rollcall.1
  [[ ! -s $said ]] || fail "groff warns of the manual page: $(<"$said")"
  gives 0 groff -man -Kutf8 -Tutf8 -P-cbou rollcall.1
  says --seed fistful-of-tows
  for command in $(commands_of "$prefix/bin/rollcall"); do says "rollcall $command "; done
}

# completes WORD... -- OFFER...   The last word is the one being typed; bash makes a word of each `=`.
completes() {
  COMP_WORDS=(rollcall)
  while [[ $1 != -- ]]; do COMP_WORDS+=("$1") && shift; done
  shift
  COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
  _rollcall || true
  [[ ${COMPREPLY[*]} == "$*" ]] || fail "\"${COMP_WORDS[*]}\" completes to \"${COMPREPLY[*]}\", not \"$*\""
}

check_completion() {
  local script=$prefix/share/bash-completion/completions/rollcall commands
  gives 0 shellcheck "$script"
  # shellcheck source=/dev/null
  source "$script"
  mapfile -t commands < <(commands_of "$prefix/bin/rollcall")
  completes '' -- "${commands[@]}"
  completes help ver -- verify
  completes play --se -- --seed --set
  completes play --seed '' --
  completes new f -- fistful-of-tows
  completes rules fistful-of-tows --rules d -- d10 d6
  completes rules test-of-arms --rules d --
  completes play --rules = d1 -- d10
  completes play --bot '' -- random tactical hold search
  completes play --bot red = -- random tactical hold search
  completes play --bot = red = t -- tactical
  completes verify --json game.r -- game.replay
  completes play -o game.r -- game.replay
}

# example_project FOLDER N   The example of docs/library.md, with the Nth of that page's CMake files.
example_project() {
  mkdir "$1"
  block library.md cpp 1 >"$1/losses.cpp"
  block library.md cmake "$2" >"$1/CMakeLists.txt"
}

check_example() {
  gives 0 "$1/losses" "$prefix/share/rollcall/replays/bradley-example.toml"
  diff <(block library.md text 1) "$said" || fail "The example's output is not what docs/library.md shows."
}

check_library() {
  example_project example 1
  build_project example example/build "-DCMAKE_PREFIX_PATH=$prefix"
  check_example example/build
  # A header that includes one which is not installed is of no use.
  local unstable=$prefix/include/rollcall/unstable included
  included=$(grep -rhoP '^#include "\K[^"]+' "$unstable" | sort -u)
  (cd "$unstable" && gives 0 xargs ls <<<"$included")
}

check_volley() {
  local line sources
  build_project "$prefix/share/rollcall/volley" volley "-DCMAKE_PREFIX_PATH=$prefix"
  every_command "$scratch/volley/volley"
  sources=$(cat "$prefix"/share/rollcall/volley/*)
  while read -r line; do
    [[ $sources == *"$line"* ]] || fail "docs/adding-a-game.md quotes a line that Volley does not have: $line"
  done < <(block adding-a-game.md cpp '')
}

# The programs of each release, as they were then.
check_frozen_programs() {
  local release
  for release in "$root"/tests/frozen/[0-9]*/; do
    rm -rf frozen
    build_project "$release/losses" frozen/losses "-DCMAKE_PREFIX_PATH=$prefix"
    gives 0 frozen/losses/losses "$prefix/share/rollcall/replays/bradley-example.toml"
    diff "$release/losses/output.txt" "$said" || fail "The example of $release no longer prints what it did."
    build_project "$release/volley" frozen/volley "-DCMAKE_PREFIX_PATH=$prefix"
    every_command "$scratch/frozen/volley/volley"
  done
}

check_from_git() {
  gives 0 git clone "file://$root" checkout
  build_project checkout checkout/b -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON
  gives 0 cmake --install checkout/b --prefix "$scratch/local"
  gives 1 grep -rlF "$scratch/checkout" local
  rm -rf checkout
  plays_and_verifies "$scratch/local"
}

check_fetched() {
  example_project fetched 2
  sed -i "s/GIT_TAG [^ )]*/GIT_TAG $(git -C "$root" rev-parse HEAD)/" fetched/CMakeLists.txt
  build_project fetched fetched/build "-DROLLCALL_URL=file://$root"
  check_example fetched/build
}

prefix=$scratch/unpacked/usr
step "The package"
check_package
plays_and_verifies "$prefix"
step "The manual page and completion"
check_manual_page
check_completion
step "The library's example"
check_library
step "Volley, outside the tree"
check_volley
step "The programs of earlier releases, unchanged"
check_frozen_programs
if $from_git; then
  step "Built from a git URL, with the checkout gone"
  check_from_git
  step "Fetched by another project"
  check_fetched
fi
step "All passed"
