# @NOTICE@
function __crib_offers
    sh -c '
@OFFERS@
' sh $argv 2>/dev/null
end

function __crib
    set -l word (commandline -ct | string trim --left --chars \'\")
    for each in (__crib_offers "$word" (commandline -opc)[2..-1])
        if test "$each" = /
            __fish_complete_path "$word"
        else
            printf '%s\n' $each
        end
    end
end
complete -c crib -f -a '(__crib)'
