# shellcheck shell=bash
# Gets the sources of the libraries that the engine links, from the archives that apt already uses.

# Each source package, and an installed package that was built from it.
declare -A built_from=([capnproto]=capnproto [libsodium]=libsodium-dev [libzip]=libzip-dev [lua5.4]=liblua5.4-dev
  [utf8proc]=libutf8proc-dev [zlib]=zlib1g-dev)

# own_apt FOLDER PROGRAM ARGUMENT...   With lists of its own, so it needs no root and changes nothing of the system's.
own_apt() {
  "$2" -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$1/sources" -o "Dir::State::Lists=$1/lists" \
    -o "Dir::Cache=$1/cache" -o "APT::Sandbox::User=$(id -un)" "${@:3}" </dev/null
}

# list_sources FOLDER   Copies apt's lists of archives, in either form, with deb-src for deb.
list_sources() {
  local apt=$1 main='' parts='' file
  eval "$(apt-config shell main Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
  mkdir -p "$apt"/{sources,lists/partial,cache}
  for file in "$main" "$parts"*.list; do
    [[ ! -r $file ]] || sed -nE 's/^\s*deb\s/deb-src /p' "$file" >"$apt/sources/${file//\//_}"
  done
  for file in "$parts"*.sources; do
    [[ ! -r $file ]] || sed -E 's/^Types:.*/Types: deb-src/I' "$file" >"$apt/sources/${file##*/}"
  done
  # Some archives have no sources. That matters only if a package is then not found.
  own_apt "$apt" apt-get update -qq 2>"$apt/log" || true
}

# download_source FOLDER PACKAGE VERSION   Takes that version, or another revision of the same release.
download_source() {
  local apt=$1 package=$2 installed=$3 version
  for version in "$installed" $(own_apt "$apt" apt-cache showsrc "$package" 2>/dev/null | sed -n 's/^Version: //p'); do
    [[ ${version%-*} == "${installed%-*}" ]] || continue
    rm -rf "$apt/download" && mkdir "$apt/download"
    (cd "$apt/download" && own_apt "$apt" apt-get source -qq --download-only --only-source "$package=$version") \
      >>"$apt/log" 2>&1 && return
  done
  cat "$apt/log" >&2
  fail "apt-get could not get the source of $package $installed. The archives in apt's lists must offer sources too."
}

# get_sources FOLDER   Unpacks each package in FOLDER/PACKAGE, unless the installed version is there already.
get_sources() {
  local folder=$1 apt=$1/.apt package installed
  rm -rf "$apt"
  for package in "${!built_from[@]}"; do
    installed=$(dpkg-query --show --showformat '${source:Version}\n' "${built_from[$package]}" | sed -n 1p)
    [[ ! -f $folder/$package/.version || $(<"$folder/$package/.version") != "$installed" ]] || continue
    echo "Getting the source of $package $installed." >&2
    [[ -d $apt ]] || list_sources "$apt"
    download_source "$apt" "$package" "$installed"
    rm -rf "${folder:?}/$package"
    # apt has checked the files against the archive's signature.
    dpkg-source --no-check --no-copy --extract "$apt"/download/*.dsc "$folder/$package" >/dev/null ||
      fail "The source of $package could not be unpacked."
    # The files have their authors' dates, and would pass for older than what was compiled from another version.
    find "$folder/$package" -type f -exec touch {} +
    echo "$installed" >"$folder/$package/.version"
  done
  rm -rf "$apt"
}
