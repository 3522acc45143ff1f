"""The table's commands. This one list drives dispatch, `help` and completion."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from crib_counter.errors import CribError, Unreadable
from crib_counter.game.state import State
from crib_counter.notation.names import folded
from crib_counter.record.grammar import WORDS, first_word, read_entry
from crib_counter.render.lines import line
from crib_counter.table import edits, pages
from crib_counter.table.table import Reply, Table

_HELP_CELL = 38


class Command(NamedTuple):
    word: str
    example: str
    meaning: str  # short enough for a 40-column screen
    run: Callable[[Table, str], Reply] | None  # None for an entry, which the grammar reads
    takes: Literal["nothing", "cards", "name", "number", "topic"] = "nothing"
    aliases: tuple[str, ...] = ()


def _help(table: Table, rest: str) -> Reply:
    rows = [*BARE_LINES, *((command.example, command.meaning) for command in COMMANDS)]
    down = -(-len(rows) // (2 if table.width >= 2 * _HELP_CELL else 1))
    cells = [line(("strong", f"{example:13}"), f"{meaning:25}") for example, meaning in rows]
    return Reply([sum(cells[row::down], ()) for row in range(down)], "page")


def _quit(table: Table, rest: str) -> Reply:
    return Reply([], "quit")


COMMANDS = (
    Command("cut", "cut 5h", "the starter", None, "cards", ("starter",)),
    Command("hand", "hand 23kk", "next hand; or: hand 8", None, "cards"),
    Command("crib", "crib 55jq", "the crib; or: crib 4", None, "cards", ("box",)),
    Command("next", "next, n", "end the deal", None, aliases=("n",)),
    Command("redeal", "redeal", "take this deal back", None),
    Command("set", "set ann 57", "move a peg to a hole", None, "name"),
    Command("undo", "undo, u", "take back a line", edits.undo, aliases=("u",)),
    Command("redo", "redo", "put it back", edits.redo),
    Command("log", "log", "number the entries", pages.log),
    Command("fix", "fix 3 a6", "retype entry 3", edits.fix, "number"),
    Command("drop", "drop 3", "remove entry 3", edits.drop, "number"),
    Command("why", "why", "explain the last score", pages.why),
    Command("count", "count 555j5", "count, but peg nothing", pages.count, "cards"),
    Command("rules", "rules nobs", "look up a rule", pages.rules, "topic", ("rule",)),
    Command("board", "board", "show the board", pages.board),
    Command("rematch", "rematch", "start the next game", None),
    Command("help", "help", "this list", _help, aliases=("?",)),
    Command("quit", "quit", "leave; it is all saved", _quit, aliases=("exit",)),
)
# The lines that need no command word.
BARE_LINES = (
    ("a8, ann -2", "peg points, or go back"),
    ("4d, k, go", "the play, card by card"),
    ("bob: 4d", "a card, and whose"),
    ("... claim 6", "what the player said"),
)
_BY_WORD = {word: each for each in COMMANDS for word in (each.word, *each.aliases)}


def split_command(text: str, state: State) -> tuple[Command | None, str]:
    """The command that a tidy line starts with, and the rest of it."""
    word, rest = first_word(text)
    if word not in _BY_WORD or (word not in WORDS and is_a_player_s(text, state)):
        return None, text
    return _BY_WORD[word], rest


def is_a_player_s(text: str, state: State) -> bool:
    """A seated player's name, or a start of it with points, outranks any word after format 1."""
    words = text.split()
    starts = {folded("".join(words[:length])).rstrip(":") for length in range(1, len(words) + 1)}
    if starts & set(map(folded, state.rules.players)):
        return True
    try:
        read_entry(text, state)
    except CribError as error:
        return not isinstance(error, Unreadable)
    return True
