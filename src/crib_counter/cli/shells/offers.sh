# Takes the word being typed, then those before it. Prints what fits, a line each, with any help
# after a tab. A line of "/" stands for the names of files.
word=$1 command= before= book=
shift
for each; do
  case "$before $each" in
  *" =") continue ;; # bash splits a word there
  "--book "* | *" --book="*) book=${each#--book=} ;;
  *" -"* | *" help") ;;
  *) command=${command:-$each} ;;
  esac
  before=$each
done

shelf() {
  case $(uname) in
  Darwin) usual="${XDG_DATA_HOME:-$HOME/Library/Application Support}/crib" ;;
  MINGW* | MSYS* | CYGWIN*) usual="$USERPROFILE/.crib" ;;
  *) usual="${XDG_DATA_HOME:-$HOME/.local/share}/crib" ;;
  esac
  cd "${CRIB_HOME:-$usual}"
}
book() { shelf && cd "./${book:+books/$(say "$book" | tr "[:upper:]" "[:lower:]")}"; }
plain() { tr -d "\r" | grep -v "[[:cntrl:]]"; }

say() { printf "%s\n" "$@"; }
describe() { printf "%s\t%s\n" "$@"; }
files() { say /; }
cards() { say @CARDS@; }
dates() { say today yesterday; }
books() { shelf && ls books | plain; }
games() { book && ls | grep -i "[.]crib$" | plain; }
players() {
  book && find . -maxdepth 1 -name "*.crib" -exec grep -h -m 1 "^players: " {} + |
    cut -d : -f 2 | tr , "\n" | sed "s/^ *//" | sort -u | plain
}

case "$command $before" in
*" --book") books ;;
@CASES@
esac
