# @NOTICE@
_crib_offers() {
    sh -s -- "$@" 2>/dev/null <<'OFFERS'
@OFFERS@
OFFERS
}

# Quotes each line for the place where it will be typed. Bash's own quoting, under "-o filenames",
# leaves $ and ` live in a word that isn't a file's name.
_crib_quote() {
    if [[ $1 == \"* && ${1:1} != *\"* ]]; then
        sed -e 's/["$`\\]/\\&/g' -e 's/!/"\\!"/g'
    elif [[ $1 == \'* && ${1:1} != *\'* ]]; then
        sed "s/'/'\\\\''/g"
    else
        sed "s/[][ !\"#\$&'()*;<>?@\\\\^\`{|}~]/\\\\&/g"
    fi
}

_crib() {
    local words=("${COMP_WORDS[@]//[\\\"\']/}") each file
    local word=${words[COMP_CWORD]}
    COMPREPLY=()
    while IFS= read -r each; do
        COMPREPLY+=("$each")
        if [[ $each == */ ]]; then compopt -o nospace 2>/dev/null; fi # bash 3.2 has no compopt
    done < <(
        shopt -s nocasematch
        _crib_offers "$word" "${words[@]:1:COMP_CWORD-1}" | cut -f 1 | while IFS= read -r each; do
            if [[ $each == / ]]; then
                compgen -f -- "$word" | while IFS= read -r file; do
                    if [[ -d ${file/#\~/$HOME} ]]; then file=$file/; fi
                    printf '%s\n' "$file"
                done
            elif [[ ${each//[\\\"\']/} == "$word"* ]]; then printf '%s\n' "$each"; fi
        done | _crib_quote "${COMP_WORDS[COMP_CWORD]}"
    )
}
complete -F _crib crib
