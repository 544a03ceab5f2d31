#!/usr/bin/env bash
# Builds the browser app. See --help.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$root"
source tools/app/emscripten.sh
source tools/app/licences.sh
source tools/app/sources.sh

usage() {
  cat <<'END'
usage: tools/app.sh [--engine]

Builds the browser app as one file, build/app/rollcall.html. It installs what is missing, and
repeats only what has changed. It needs Debian or Ubuntu, and either emscripten or micromamba.

  --engine   stop once the WebAssembly engine is in build/app/engine

example: tools/app.sh && xdg-open build/app/rollcall.html
END
}

fail() {
  printf '%s\n' "$@" >&2
  exit 2
}

# A subshell, since emscripten's folder has a node of its own, which is not to bundle the app.
build_engine() (
  local folder=build/app/wasm sources=$root/build/app/sources emscripten
  get_emscripten "$root/build/app/emscripten"
  get_sources "$sources"
  emscripten=$(em-config EMSCRIPTEN_ROOT)

  # CMake cannot follow a change of compiler, nor of the libraries' lists of files.
  local made_with
  made_with=$(echo "$emscripten" && emcc -dumpversion && cat "$sources"/*/.version)
  if [[ ! -f $folder/.made_with || $(<"$folder/.made_with") != "$made_with" ]]; then
    echo "Building the engine in $folder; the first time takes a few minutes." >&2
    rm -rf "$folder"
    cmake -S . -B "$folder" -G Ninja --log-level WARNING -DCMAKE_BUILD_TYPE=MinSizeRel \
      --toolchain "$emscripten/cmake/Modules/Platform/Emscripten.cmake" "-DROLLCALL_SOURCES=$sources" >/dev/null ||
      build_failed
    echo "$made_with" >"$folder/.made_with"
  fi
  run_ninja "$folder" engine || build_failed

  mkdir -p build/app/engine
  cp -p "$folder"/bin/engine.{js,wasm} build/app/engine
  licences "$sources" "$emscripten" >build/app/engine/licences.txt
)

case $* in
  '' | --engine) ;;
  -h | --help) usage && exit ;;
  *) usage >&2 && exit 2 ;;
esac

command -v apt-get >/dev/null || fail "The app is built on Debian or Ubuntu, since its libraries' sources come from apt."
need cmake ninja-build dpkg-dev libboost-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev "${built_from[@]}"
mkdir -p build/app
exec 9>build/app/.lock
flock 9

build_engine </dev/null
[[ $* != --engine ]] || exit 0

command -v npm >/dev/null || need nodejs npm
echo "Bundling the app." >&2
npm ci --prefix lib/rollcall/app --ignore-scripts --no-audit --no-fund --loglevel=error >&2
node lib/rollcall/app/bundle.js build/app/engine build/app/rollcall.html
