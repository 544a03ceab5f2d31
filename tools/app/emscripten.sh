# shellcheck shell=bash
# Finds or installs emscripten. Debian's own is too old: it has no std::ranges.

oldest_emscripten=4.0.9

has_emscripten() {
  local version
  version=$(emcc -dumpversion 2>/dev/null) || return
  printf '%s\n' "$oldest_emscripten" "$version" | sort --version-sort --check=quiet
}

# get_emscripten FOLDER   Leaves a usable emcc on the PATH, installing it in FOLDER if there is none.
get_emscripten() {
  local folder=$1
  ! has_emscripten || return 0
  if [[ ! -f $folder/.installed ]]; then
    command -v micromamba >/dev/null ||
      fail "The app needs emscripten $oldest_emscripten or later. Either put its emcc on the PATH, as emsdk does," \
        "or install micromamba, with which this script gets it from conda-forge."
    echo "Installing emscripten $oldest_emscripten from conda-forge in ${folder#"$PWD"/}; it takes 2 GB." >&2
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge \
      "emscripten=$oldest_emscripten" </dev/null >&2 || fail "micromamba could not install emscripten."
    touch "$folder/.installed"
  fi
  PATH=$folder/bin:$PATH
  has_emscripten || fail "The emscripten in $folder does not run. Remove that folder, and try again."
}
