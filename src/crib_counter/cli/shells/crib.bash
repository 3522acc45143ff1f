# @NOTICE@
_crib_offers() {
    sh -s -- "$@" 2>/dev/null <<'OFFERS'
@OFFERS@
OFFERS
}

_crib() {
    local words=("${COMP_WORDS[@]//[\\\"\']/}") each
    local word=${words[COMP_CWORD]}
    COMPREPLY=()
    while IFS= read -r each; do
        # Bash quotes a word only when it is told that it may be a file's name.
        if [[ $each == *[^[:alnum:]-]* ]]; then compopt -o filenames 2>/dev/null; fi
        if [[ $each != / ]]; then COMPREPLY+=("$each"); fi
    done < <(
        shopt -s nocasematch
        _crib_offers "$word" "${words[@]:1:COMP_CWORD-1}" | cut -f 1 | while IFS= read -r each; do
            if [[ $each == / ]]; then echo /; compgen -f -- "$word"
            elif [[ ${each//\'/} == "$word"* ]]; then printf '%s\n' "$each"; fi
        done
    )
}
complete -F _crib crib
