"""The one reply to a line that the table doesn't understand."""

from difflib import get_close_matches

from crib_counter.errors import Ambiguous, CribError, FileProblem, Unreadable
from crib_counter.game.due import what_is_due
from crib_counter.game.refusals import GameOver
from crib_counter.game.state import State
from crib_counter.notation.names import UnknownPlayer, full_name
from crib_counter.notation.words import (
    JOINING_WORDS,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
)
from crib_counter.table.commands import COMMANDS, split_command
from crib_counter.table.phrases import NotTaken
from crib_counter.table.reader import is_word
from crib_counter.table.scoreboard import next_text
from crib_counter.table.table import Table
from crib_counter.text import quoted

_CARD_WORDS = {
    *RANK_SPELLINGS,
    *SUIT_SPELLINGS,
    *JOINING_WORDS,
    "of",
    "go",
    "x",
    "claim",
    "nobs",
    "flush",
    "cut",
}


def explained(error: CribError, text: str, table: Table) -> CribError:
    """A line that may never have been meant as cards isn't explained as cards."""
    state = table.state
    about_reading = isinstance(error, Unreadable | Ambiguous) or is_word(text)
    if not about_reading or isinstance(error, NotTaken | UnknownPlayer | GameOver | FileProblem):
        return error
    if split_command(text, table.history)[0]:
        return error
    name, strange = _name_in(text, state), list(filter(_is_strange, text.split()))
    if name is not None and (isinstance(error, Unreadable) or strange[1:]):
        guess = f" A name goes with points or a card: {name} 8, {name}: 4D, {name}: go."
    elif name is None and strange:
        near = get_close_matches(
            strange[0].lower(), [each.word for each in COMMANDS], 1, cutoff=0.7
        )
        guess = f" Did you mean {near[0]}?" if near else ""
    else:
        return error
    due = next_text(state, what_is_due(state, table.by_keys))
    return Unreadable(f"{quoted(text)} isn't understood.{guess} {due} help lists what to type.")


def _is_strange(word: str) -> bool:
    """What is short and starts with a rank, such as KX, is only a mistyped card."""
    word = word.lower()
    if not word.isalpha() or word in _CARD_WORDS:
        return False
    return is_word(word) or word[0] not in RANK_SPELLINGS


def _name_in(text: str, state: State) -> str | None:
    players = state.rules.players
    seats = (full_name(word.removesuffix("'s"), players) for word in (text, *text.split()))
    return next((players[seat] for seat in seats if seat is not None and ":" not in text), None)
