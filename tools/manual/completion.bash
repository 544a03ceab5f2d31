# shellcheck shell=bash
# Bash completion for rollcall. `_rollcall_table KEY` prints what to offer, and fails for a key that it does not have.

# The editions of the game that the line names, or else of all games.
_rollcall_editions() {
  local word
  for word in "${COMP_WORDS[@]}"; do
    _rollcall_table "editions:$word" && return
  done
  _rollcall_table editions
}

# _rollcall_offer OFFERS TYPED
_rollcall_offer() {
  local offers=$1 typed=$2
  offers=${offers/@games/$(_rollcall_table games)}
  offers=${offers/@editions/$(_rollcall_editions)}
  mapfile -t COMPREPLY < <(compgen -W "${offers/@files/}" -- "$typed")
  if [[ $offers == *@files* ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$typed")
  fi
}

_rollcall() {
  local command=${COMP_WORDS[1]} typed=${COMP_WORDS[COMP_CWORD]} before=$((COMP_CWORD - 1)) offers
  # Bash makes a word of each `=`, so the flag may lie further back: `--bot=blue=hold` is five words.
  if [[ $typed == = ]]; then
    typed=
    before=$COMP_CWORD
  fi
  while ((before > 2)) && [[ ${COMP_WORDS[before]} == = ]]; do
    ((before--))
    [[ ${COMP_WORDS[before]} == -* ]] || ((before--))
  done

  if ((COMP_CWORD == 1)); then
    [[ $typed == -* ]] && offers='--help --version' || offers=$(_rollcall_table commands)
  elif [[ $command == help ]]; then
    offers=$(_rollcall_table commands)
  elif [[ ${COMP_WORDS[before]} == -* ]] && offers=$(_rollcall_table "$command:${COMP_WORDS[before]}"); then
    : # The flag takes a value.
  elif [[ $typed == -* ]]; then
    offers=$(_rollcall_table "$command:flags")
  else
    offers=$(_rollcall_table "$command:operands")
  fi
  _rollcall_offer "$offers" "$typed"
}

complete -F _rollcall rollcall
