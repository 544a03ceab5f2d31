# shellcheck shell=bash
# Gathers the notices of all that is linked into the engine, from its own sources.

# notice TITLE COMMAND...   A source that has moved its notice must not pass unseen.
notice() {
  local text
  text=$("${@:2}") || text=''
  [[ -n $text ]] || fail "The licence of $1 is not where tools/app/licences.sh looks for it."
  printf '== %s ==\n\n%s\n\n' "$1" "$text"
}

# between FIRST LAST FILE   The first run of lines from one pattern to the other, without the stars of a comment.
between() {
  awk -v first="$1" -v last="$2" '$0 ~ first { on = 1 } on { sub(/^\* ?/, ""); print } on && $0 ~ last { exit }' "$3"
}

# For headers that give their authors, and only name the MIT licence.
mit_notice() {
  grep -rhoE '(Copyright \(c\)|SPDX-FileCopyrightText:) .*' "$1" | sed 's/^SPDX-FileCopyrightText:/Copyright (c)/' |
    LC_ALL=C sort -u && echo && between '^Permission is hereby' 'SOFTWARE[.]' LICENSE
}

musl_notice() {
  between '^Copyright' 'SOFTWARE[.]' "$1" && echo && between '^Much of the math' 'permissive terms' "$1"
}

# licences SOURCES EMSCRIPTEN
licences() {
  local sources=$1 emscripten=$2 system=$2/system/lib
  notice "Cap'n Proto" cat "$sources"/capnproto/LICENSE*
  notice libsodium cat "$sources/libsodium/LICENSE"
  notice libzip cat "$sources/libzip/LICENSE"
  notice Lua between '^[*] Copyright' 'SOFTWARE[.]' "$sources/lua5.4/src/lua.h"
  notice "utf8proc, and Unicode's data" cat "$sources/utf8proc/LICENSE.md"
  notice zlib between Copyright 'This notice may not' "$sources/zlib/zlib.h"
  notice fmt between Copyright 'SOFTWARE[.]' /usr/include/fmt/format.h
  notice "JSON for Modern C++" mit_notice /usr/include/nlohmann
  notice toml++ mit_notice /usr/include/toml++
  notice Boost echo "Under the Boost Software License 1.0, which asks for no notice in compiled code."
  notice Emscripten between '^Copyright' 'SOFTWARE[.]' "$emscripten/LICENSE"
  notice "Node.js, in Emscripten" between 'Copyright Joyent' 'SOFTWARE[.]' "$emscripten/LICENSE"
  notice musl musl_notice "$system/libc/musl/COPYRIGHT"
  notice "LLVM's libc++, libc++abi, libunwind and compiler-rt, under the Apache License 2.0" \
    between '^---- LLVM Exceptions' 'of the License[.]' "$system/libcxx/LICENSE.TXT"
}
