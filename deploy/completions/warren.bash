# shellcheck shell=bash
# Completion for warren and warren-server. It asks their --help, so it is never out of date.

_warren_subcommands() { "$@" --help 2>/dev/null | sed -n '/^Subcommands:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p'; }
_warren_flags() { "$@" --help 2>/dev/null | sed -n 's/^  \(-[a-z],\)\?\(--[a-z-]*\).*/\2/p'; }

_warren() {
  local command=("$1") word choices
  choices=$(_warren_subcommands "$1")
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    grep -qxF -- "$word" <<<"$choices" || continue
    command+=("$word")
    choices=$(_warren_subcommands "${command[@]}")
  done
  [[ $2 != -* ]] || choices=$(_warren_flags "${command[@]}")
  [[ $3 != --config && $3 != --data ]] || choices=
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$2")
}

complete -o default -F _warren warren warren-server
