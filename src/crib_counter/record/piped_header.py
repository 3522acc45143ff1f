"""The header of a record that is piped to a game, which must agree with that game's flags."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from itertools import chain

from crib_counter.errors import Ambiguous, CribError, Illegal, Unreadable
from crib_counter.files import Lines
from crib_counter.game.history import History
from crib_counter.notation.names import folded
from crib_counter.record.header import Header
from crib_counter.rules import Rules

# The fields of the rules that a flag gave, even if it gave only what is usual.
Given = Container[str]
_MOST_TITLES = 30  # how many of a pipe's other lines may stand above its players


def players_from_pipe(lines: Lines, rules: Rules) -> tuple[tuple[str, ...], Lines]:
    """Return the players that a piped header names, and the lines with that header put back."""
    header = Header(rules)
    with _naming_the_line(header):
        left = header.read(lines, most_titles=_MOST_TITLES)
    if not header.rules.players:
        error = Unreadable("No players were named. Name them, like this:")
        raise error.with_paste("crib game Ann Bob")
    return header.rules.players, chain(header.taken, left)


def with_piped_header(history: History, lines: Lines, given: Given) -> tuple[History, Lines]:
    """Return the game under any header that the lines start with, and the lines that are left."""
    header = Header(history.rules, history.start.date)
    with _naming_the_line(header):
        left = header.read(lines, check=lambda piped: _check_agreed(history, piped, given))
    rules = header.rules._replace(players=history.rules.players)
    if not history.steps and (rules, header.date) != (history.rules, history.start.date):
        history = History.begin(rules, header.date)
    return history, left


@contextmanager
def _naming_the_line(header: Header) -> Iterator[None]:
    """Put the number of the header's line in front of any refusal."""
    try:
        yield
    except CribError as error:
        raise Illegal(f"Line {header.line_number}: {error}") from None


def _check_agreed(history: History, piped: Rules, given: Given) -> None:
    """Refuse a piped header that contradicts the game. It may fill in what no flag gave."""
    ours = history.rules
    if list(map(folded, piped.players)) != list(map(folded, ours.players)):
        raise Ambiguous(
            f"This game's players are {', '.join(ours.players)}, and the line says otherwise. "
            "Name the players in the header or in the command, but not in both."
        )
    usual = Rules(ours.players, target=ours.variant.target)
    for field in Rules._fields:
        if field == "players" or getattr(piped, field) == getattr(ours, field):
            continue
        was_chosen = field in given or getattr(ours, field) != getattr(usual, field)
        if was_chosen or history.steps:
            dealer = ours.players[ours.first_dealer]
            raise Ambiguous(
                f"This game is {', '.join(ours.terms)}, first dealt by {dealer}, and the line "
                "says otherwise. Leave out the line, or the flag."
            )
