"""The one reply to a line that the table doesn't understand.

It says that nothing has changed, what is due and how to enter it, and how to take something back.
It never offers points to a player, because it can't know whose they were.
"""

from difflib import get_close_matches
from typing import assert_never

from crib_counter.errors import Ambiguous, CribError, Unreadable
from crib_counter.game.due import what_is_due
from crib_counter.game.state import whose
from crib_counter.notation.names import UnknownPlayer, folded
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.table.commands import COMMANDS, split_command
from crib_counter.table.table import Table
from crib_counter.text import pattern, quoted

_WORD = pattern(r"[^\W\d_]{3,}")
_POINTS = "a player's name and their points"


def explained(error: CribError, text: str, table: Table) -> CribError:
    """Return the refusal to show for a typed line.

    A line that was understood keeps its own refusal, and so does a command. The reason why any
    other line failed as cards is given only if it holds no word: it helps for "4x", but not for
    "tea break".
    """
    command, _ = split_command(text, table.history, table.at_terminal)
    if not isinstance(error, Unreadable | Ambiguous) or command:
        return error
    words, names = _WORD.findall(text), folded(" ".join(table.state.rules.players))
    if isinstance(error, Ambiguous) and all(folded(word) in names for word in words):
        return error  # it offers each thing that the line could mean
    cause = error.told_at("table")
    if words and not isinstance(error, UnknownPlayer):
        near = get_close_matches(text.lower(), [each.word for each in COMMANDS], 1, cutoff=0.75)
        guess = f' Did you mean "{near[0]}"?' if near and words == [text] else ""
        cause = f"{quoted(text)} isn't understood.{guess}"
    return Unreadable(f"{cause} Nothing has changed. {_what_to_enter(table)} {_way_back(table)}")


def _what_to_enter(table: Table) -> str:
    """Return a sentence that says what is due, and how to enter it."""
    state = table.state
    due, count = what_is_due(state, table.by_keys), state.deal.play.count
    name, key = state.rules.players[due.seat], "Key" if table.by_keys else "Type"
    match due.what:
        case "cut" | "starter" if table.by_keys:
            return "Key the card that was cut."
        case "cut" | "starter":
            return f'Type "cut" and the card that was cut, or {_POINTS}.'
        case "card":
            go = ', or "go"' if count > ANY_CARD_FITS and not table.by_keys else ""
            return f"The count is {count}. {key} {name}'s card{go}, and crib scores it."
        case "points":
            return f'Type {_POINTS}, or "next" to end the deal.'
        case "hand" if state.deal.known_hand(due.seat):
            how = "Press Enter" if table.at_terminal else 'Type "hand"'
            return f"{how} to count {name}'s hand."
        case "hand" | "crib":
            counted = whose(state, due.seat, crib=due.what == "crib")
            if table.by_keys:
                return f"Key the cards of {counted}, and press Enter."
            return f'To count {counted}, type "{due.what}" and its cards or its points.'
        case "rematch":
            return 'The game is over. Type "rematch" to play again.'
        case _:
            assert_never(due.what)


def _way_back(table: Table) -> str:
    if not table.history.steps:
        return 'Type "help" for the list of commands.'
    back = "Press Backspace" if table.by_keys else 'Type "undo"'
    return f'{back} to take back the last entry, or type "help".'
