# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. All talk goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

program_packages=(g++ cmake ninja-build pkg-config capnproto libcapnp-dev libboost-dev libboost-program-options-dev
  libfmt-dev liblua5.4-dev libsodium-dev libtbb-dev libtomlplusplus-dev libutf8proc-dev libzip-dev
  libedit-dev nlohmann-json3-dev)
# shellcheck disable=SC2034 # for the scripts that source this
{
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev)
  clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
}

# Installs those of these Debian packages that are missing. On another system it lists them, should the build fail.
need() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    unchecked_packages+=("$@")
    return
  fi
  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package; do
    [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing with apt-get: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 2
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || echo "Going on with the package lists as they are." >&2
  for package in "${missing[@]}"; do
    apt-cache show "$package" >/dev/null 2>&1 && continue
    echo "This system has no $package. rollcall needs Debian 12 or later, or Ubuntu 24.04 or later." >&2
    exit 2
  done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2 || exit 2
}
unchecked_packages=()

build_failed() {
  echo "rollcall could not be built." >&2
  if ((${#unchecked_packages[@]} > 0)); then
    echo "Install your system's equivalents of these Debian packages, and try again:" >&2
    printf '  %s\n' "${unchecked_packages[@]}" >&2
  fi
  exit 2
}

# A compiler may take a gigabyte, so a small machine with many cores must not use them all.
build_jobs() {
  local cores gigabytes
  cores=$(getconf _NPROCESSORS_ONLN)
  gigabytes=$(awk '/^MemTotal/ { print int($2 / 1300000) }' /proc/meminfo 2>/dev/null || true)
  echo $((${gigabytes:-cores} < cores ? (gigabytes > 0 ? gigabytes : 1) : cores))
}

# run_ninja FOLDER TARGET
run_ninja() (
  set -o pipefail
  ninja -C "$1" -j "$(build_jobs)" "$2" |
    { grep --line-buffered -vE '^ninja: (Entering|no work)|Re-checking globbed' || true; } >&2
)

# build PRESET TARGET [CMAKE OPTION]...   Says nothing if there is nothing to do.
build() {
  local preset=$1 target=$2 folder=$root/build/$1
  shift 2
  need "${program_packages[@]}"
  mkdir -p "$folder" || build_failed
  (
    ! command -v flock >/dev/null || flock 9
    if (($# > 0)) || [[ ! -f $folder/build.ninja ]]; then
      cmake -S "$root" --preset "$preset" --log-level WARNING "$@" >/dev/null || exit
      echo "Building in build/$preset; the first time takes a few minutes." >&2
    fi
    run_ninja "$folder" "$target"
  ) </dev/null 9>"$folder/.lock" || build_failed
}
