"""The table's commands. This one list drives dispatch, `help` and completion."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from crib_counter.display.lines import Line, line
from crib_counter.disputes.sentences import is_question
from crib_counter.errors import CribError, Illegal
from crib_counter.game.entries import Lay
from crib_counter.game.history import History
from crib_counter.notation.names import folded, full_name
from crib_counter.record.grammar import WORDS, first_word, read_entry
from crib_counter.rulebook.topics import topics
from crib_counter.table import edits, pages
from crib_counter.table.phrases import WORDINGS, NotTaken, reworded
from crib_counter.table.position import LoneClaim, Reply, Request
from crib_counter.table.requests import enter
from crib_counter.table.table import Table

_HELP_CELL = 38
_WITH_NO_WORD = (
    ("a8, ann -2", "peg points, or go back"),
    ("4d, k, go", "the play, card by card"),
    ("bob: 4d", "a card, and whose"),
    ("claim 2", "what the player said"),
)
_AFTER_CARDS = ("claim", "nobs", "flush")


class Command(NamedTuple):
    """A word that can be typed at the table, with its help and the function that answers it."""

    word: str
    example: str
    meaning: str  # short enough for a 40-column screen
    run: Callable[[Table, str], Reply] | None  # None for an entry, which table/reader.py reads
    takes: Literal["nothing", "cards", "name", "number", "topic"] = "nothing"
    aliases: tuple[str, ...] = ()


def by_keys(table: Table, rest: str) -> Reply:
    if not table.on_screen:
        raise Illegal("One key a card needs a terminal's whole screen. Type lines here.")
    table.keep_by_keys(True)
    return Reply([line("One key a card now, with no Enter and no go. Esc goes back to lines.")])


def _help(table: Table, word: str) -> Reply:
    """List the commands, or describe one. On a narrow screen the rarer ones are only named."""
    asked = [each for each in COMMANDS if word.lower() in (each.word, *each.aliases)]
    wide = table.width >= 2 * _HELP_CELL
    shown = asked or (COMMANDS if wide else COMMANDS[:_COMMONEST])
    rows = [] if asked else list(_WITH_NO_WORD)
    rows += [(each.example, each.meaning) for each in shown]
    down = -(-len(rows) // (2 if wide else 1))
    cells = [line(("strong", f"{example:13}"), f"{meaning:25}") for example, meaning in rows]
    lines: list[Line] = [sum(cells[row::down], ()) for row in range(down)]
    if not (asked or wide):
        lines.append(line("Ask help about: ", ", ".join(c.word for c in COMMANDS[_COMMONEST:])))
    return Reply(lines, "page")


def _muggins(table: Table, rest: str) -> Reply:
    """Say that the player of the last card claimed nothing for it."""
    if not isinstance(table.state.last_entry, Lay):
        raise Illegal(
            "Muggins is called straight after the card whose points were missed. For a hand or "
            'crib, give the points that were claimed: "hand claim 6".'
        )
    return enter(table, Request(LoneClaim(0, for_the_card=True)))


def _quit(table: Table, rest: str) -> Reply:
    return Reply([], "quit")


COMMANDS = (
    Command("keys", "keys", "one key a card", by_keys),
    Command("cut", "cut 5h", "the starter", None, "cards", ("starter",)),
    Command("hand", "hand 23kk", "next hand; or: hand 8", None, "cards"),
    Command("crib", "crib 55jq", "the crib; or: crib 4", None, "cards", ("box",)),
    Command("next", "next, n", "end the deal", None, aliases=("n",)),
    Command("undo", "undo, undo 3", "take back a line, or 3", edits.undo, "number", ("u",)),
    Command("score", "score", "who leads, and what now", pages.score),
    Command("why", "why", "explain the last score", pages.why),
    Command("rules", "rules nobs", "look up a rule", pages.rules, "topic", ("rule",)),
    Command("log", "log, log all", "number the entries", pages.log, "number"),
    Command("fix", "fix 3 a6", "retype entry 3", edits.fix, "number"),
    Command("quit", "quit", "leave; it is all saved", _quit, aliases=("exit",)),
    Command("drop", "drop 3", "remove entry 3", edits.drop, "number"),
    Command("redo", "redo", "put back what was undone", edits.redo),
    Command("set", "set ann 57", "move a peg to a hole", None, "name"),
    Command("muggins", "muggins", "the last card was missed", _muggins),
    Command("dealer", "dealer bob", "say whose crib it is", None, "name"),
    Command("redeal", "redeal", "take this deal back", None),
    Command("misdeal", "misdeal", "the rule for a misdeal", pages.misdeal),
    Command("rematch", "rematch", "start the next game", None),
    Command("count", "count 555j5", "count, but peg nothing", pages.count, "cards"),
    Command("peg", "peg 4 6 5", "score a play; no pegs", pages.peg, "cards"),
    Command("discard", "discard ...", "the best throw of six", pages.discard, "cards"),
    Command("odds", "odds", "the chance of winning", pages.odds),
    Command("review", "review", "luck, and costly choices", pages.review, "number"),
    Command("board", "board", "show the board", pages.board),
    Command("help", "help fix", "this list, or one of it", _help, "topic", ("?",)),
)
_COMMONEST = 12


def _plain(text: str) -> str:
    """Return a line without the case, punctuation and "please" that don't change its meaning."""
    return text.lower().replace("'", "").replace("\u2019", "").strip("?!. ").removesuffix(" please")


_BY_WORD = {word: each for each in COMMANDS for word in (each.word, *each.aliases)}
_BY_WORDING = {
    _plain(wording): each
    for each in COMMANDS
    for wording in (each.word, *WORDINGS["commands"].get(each.word, ()))
}


def split_command(text: str, history: History) -> tuple[Command | None, str]:
    """Return the command that a tidy line starts with, if any, and the rest of the line.

    A line that is plainly a question stands for "rules" and that question.
    """
    word, rest = first_word(text)
    worded = _BY_WORDING.get(_plain(text))
    if not worded and word not in ("rule", "rules") and _asks(text, history):
        return _BY_WORD["rules"], text
    if word not in WORDS and (not (worded or word in _BY_WORD) or _is_an_entry(text, history)):
        return None, text
    return (worded, "") if worded else (_BY_WORD[word], rest)


def _asks(text: str, history: History) -> bool:
    """Return whether a line is a question. With a player called Can, "can gets 2" is not."""
    return is_question(text) and (text.endswith("?") or not starts_with_name(text, history))


def starts_with_name(text: str, history: History) -> bool:
    words = text.replace(":", " ").split()
    starts = (" ".join(words[:length]) for length in range(1, len(words) + 1))
    return any(full_name(start, history.rules.players) is not None for start in starts)


def _is_an_entry(text: str, history: History) -> bool:
    """Return whether a line that starts like a command is really about a player.

    Only the first release's commands are kept from being names. So with a player called Peggy,
    "peg 4" is her points.
    """
    if starts_with_name(text, history):
        return True
    try:
        return bool(reworded(text, history.state) or read_entry(text, history.state))
    except CribError as error:
        return isinstance(error, NotTaken)


def completions(typed: str, history: History) -> tuple[int, list[str]]:
    """Return how many of a line's last characters Tab may replace, and what with."""
    start, players = typed.lstrip(), history.rules.players
    command, rest = split_command(start, history)
    if command and start.lower() != command.word and " " in start:
        if command.takes == "name":
            return _matching(rest, players)
        if command.takes == "topic":
            return _matching(rest, list(topics()))
        number, gap, line = rest.partition(" ")
        if command.word == "fix" and number.isdigit() and gap:
            return completions(line, history)
        words = _AFTER_CARDS if command.takes == "cards" else ()
        return _matching(start.rpartition(" ")[2], words)
    whole = _matching(start, [*players, *sorted(command.word for command in COMMANDS)])
    if whole[1] or " " not in start:
        return whole
    return _matching(start.rpartition(" ")[2], ["go", "claim", *(f"{name}:" for name in players)])


def _matching(start: str, words: Sequence[str]) -> tuple[int, list[str]]:
    return len(start), [f"{word} " for word in words if folded(word).startswith(folded(start))]
