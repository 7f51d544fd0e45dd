#compdef warren warren-server
# It asks their --help, so it is never out of date.

local -a asked choices
local word
asked=($words[1])
for word in $words[2,CURRENT-1] ''; do
  choices=(${(f)"$($asked --help 2>/dev/null | sed -n '/^Subcommands:/,/^$/s/^  \([a-z][a-z-]*\)  */\1:/p')"})
  [[ -n $word ]] && (($choices[(I)${(b)word}:*])) && asked+=($word)
done
if [[ $PREFIX == -* ]]; then
  compadd -- ${(f)"$($asked --help 2>/dev/null | sed -n 's/^  \(-[a-z],\)\?\(--[a-z-]*\).*/\2/p')"}
elif (($#choices)) && [[ $words[CURRENT-1] != --(config|data) ]]; then
  _describe command choices
else
  _files
fi
