# shellcheck shell=bash
# The assertions of the install test.

fail() {
  echo "$1" >&2
  exit 1
}

# gives STATUS COMMAND...   Keeps all that the command prints in the file $said.
gives() {
  local wanted=$1 status=0
  shift
  said=${scratch:?}/said.txt
  "$@" >"$said" 2>&1 || status=$?
  ((status == wanted)) || fail "$(tail -n 40 "$said")"$'\n'"Exit status $status, not $wanted, from: $*"
}

# says TEXT...   The last command printed each.
says() {
  local text
  for text; do
    grep -qF -e "$text" "$said" || fail "$(tail -n 40 "$said")"$'\n'"That does not say: $text"
  done
}

# commands_of PROGRAM   Those that its --help lists, one to a line.
commands_of() {
  "$1" --help | awk '/^Games/ { done = 1 } !done && /^  [a-z]/ { print $1 }'
}
