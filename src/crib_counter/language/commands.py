"""The one list of the table's command words. It drives reading, `help` and completion."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from crib_counter.errors import Illegal
from crib_counter.notation.names import checked_names, folded
from crib_counter.text import pattern, quoted


class Command(NamedTuple):
    word: str
    example: str
    meaning: str  # short enough for a 40-column screen
    takes: Literal["nothing", "cards", "name", "number", "topic"] = "nothing"
    aliases: tuple[str, ...] = ()
    is_entry: bool = False  # whether it goes in the record


COMMANDS = (
    Command("cut", "cut 5h", "the starter", "cards", ("starter",), is_entry=True),
    Command("hand", "hand 23kk", "next hand; or: hand 8", "cards", is_entry=True),
    Command("crib", "crib 55jq", "the crib; or: crib 4", "cards", ("box",), is_entry=True),
    Command("next", "next, n", "end the deal", aliases=("n",), is_entry=True),
    Command("redeal", "redeal", "take this deal back", is_entry=True),
    Command("set", "set ann 57", "move a peg to a hole", "name", is_entry=True),
    Command("undo", "undo, u", "take back a line", aliases=("u",)),
    Command("redo", "redo", "put it back"),
    Command("log", "log", "number the entries"),
    Command("fix", "fix 3 a6", "retype entry 3", "number"),
    Command("drop", "drop 3", "remove entry 3", "number"),
    Command("why", "why", "explain the last score"),
    Command("count", "count 555j5", "count, but peg nothing", "cards"),
    Command("rules", "rules nobs", "look up a rule", "topic", ("rule",)),
    Command("board", "board", "show the board"),
    Command("rematch", "rematch", "start the next game", is_entry=True),
    Command("help", "help", "this list", aliases=("?",)),
    Command("quit", "quit", "leave; it is all saved", aliases=("exit",)),
)
# The lines that need no command word.
BARE_LINES = (
    ("a8, ann -2", "peg points, or go back"),
    ("4d, k, go", "the play, card by card"),
    ("bob: 4d", "a card, and whose"),
    ("... claim 6", "what the player said"),
)

_BY_WORD = {word: each for each in COMMANDS for word in (each.word, *each.aliases)}
# Words that would make a line, or a record's header, mean two things if they were a name.
_RESERVED = {*_BY_WORD, "go", "claim", "players", "date", "first dealer"}
_FIRST_WORD = pattern(r"([a-z]+|\?)(?=$|[\s0-9,;:♣♦♥♠])[\s,;:]*(.*)")


def split_command(line: str) -> tuple[Command | None, str]:
    """The command that a tidy line starts with, and the rest of it."""
    found = _FIRST_WORD.fullmatch(line)
    command = _BY_WORD.get(found[1].lower()) if found else None
    # With anything after it, a single letter is the start of a name: n8 is Nora's.
    if not found or not command or (found[2] and len(found[1]) == 1):
        return None, line
    return command, found[2]


def table_names(names: Iterable[str]) -> tuple[str, ...]:
    """Names that can work at a table, where every line must have one meaning."""
    players = checked_names(names)
    for name in players:
        if split_command(name)[0] or folded(name) in map(folded, _RESERVED):
            raise Illegal(
                f"The name {quoted(name)} would be read as one of the table's own words. "
                "Choose another, or a nickname."
            )
    return players
