#compdef crib
# @NOTICE@
_crib_offers() {
  sh -s -- "$@" 2>/dev/null <<'OFFERS'
@OFFERS@
OFFERS
}

_crib() {
  local -a offers=(${(f)"$(_crib_offers "$PREFIX" "${(@Q)words[2,CURRENT-1]}")"})
  local missed=1
  if ((${offers[(Ie)/]})); then _files && missed=0; fi
  offers=(${${${${offers:#/}//\\/\\\\}//:/\\:}/$'\t'/:})
  _describe value offers -M 'm:{[:lower:]}={[:upper:]}' && missed=0
  return missed
}
if [[ $funcstack[1] == _crib ]]; then _crib "$@"; else compdef _crib crib; fi
