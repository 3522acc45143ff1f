"""What `crib` says when it is given no command that it knows."""

from difflib import get_close_matches

from crib_counter.cli import status
from crib_counter.cli.app import COMMANDS
from crib_counter.cli.shell import command_line
from crib_counter.errors import CribError, Unreadable
from crib_counter.notation.hands import parse_cards, read_hand
from crib_counter.notation.plays import read_moves
from crib_counter.render.lines import BLANK, line
from crib_counter.render.output import show
from crib_counter.rules import SIX_CARD
from crib_counter.text import quoted

_JOBS = (
    ("Count a hand", "crib count 2H 3S KD KC --starter QH"),
    ("Keep a game", "crib game Ann Bob"),
    ("Settle an argument", "crib peg 7 6 8 6 --claim 3"),
)
_OTHER_WORDS = {
    **{"score": "count", "hand": "count", "play": "game", "new": "game", "continue": "resume"},
    **{"throw": "discard", "practice": "drill", "practise": "drill", "version": "--version"},
}


def welcome(words: list[str]) -> int:
    if words:
        meant = _meant(words)
        mend = "Did you mean:" if meant else "For the list, see:"
        error = Unreadable(f"{quoted(words[0])} is not a command. {mend}")
        raise error.with_paste(command_line(*meant or ["--help"]))
    lines = [line("crib: the referee and scoreboard for cribbage with real cards", style="strong")]
    for job, example in _JOBS:
        lines += [BLANK, line(job), line(f"  {example}", style="strong")]
    show([*lines, BLANK, line("All the commands: crib --help", style="quiet")])
    return status.DONE


def _meant(words: list[str]) -> list[str]:
    if words[0].startswith("-"):
        named = next((word for word in words if word in COMMANDS), None)
        if named:
            words = list(words)
            words.remove(named)
            return [named, *words]
    if for_cards := _command_for_cards(words):
        return for_cards
    known = {**{name: name for name in COMMANDS}, **_OTHER_WORDS}
    near = get_close_matches(words[0].lower(), known, 1)
    return [known[near[0]], *words[1:]] if near else []


def _command_for_cards(words: list[str]) -> list[str]:
    first_option = next((at for at, word in enumerate(words) if word.startswith("-")), len(words))
    text = " ".join(words[:first_option])
    try:
        read_hand(text, SIX_CARD.kept)
    except CribError:
        pass
    else:
        return ["count", *words]
    try:
        read_moves(text, ())
        dealt = "go" not in text.lower() and len(parse_cards(text)) == SIX_CARD.kept + 2
    except CribError:
        return []
    if dealt:
        return ["discard", *words] + (["--dealer"] if first_option == len(words) else [])
    return ["peg", *words]
