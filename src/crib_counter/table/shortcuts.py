"""A typed line as an entry: the record's grammar, and at a terminal the show with no word."""

from crib_counter.errors import Ambiguous, CribError
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import Cut, Entry, Show
from crib_counter.game.show import places_in_hand
from crib_counter.game.state import State
from crib_counter.notation.hands import read_card
from crib_counter.record.grammar import WORDS, first_word, read_entry, read_show
from crib_counter.record.points import read_points


def read_at_terminal(line: str, state: State) -> Entry | None:
    """As `read_entry`, with the shortcuts. None for Enter where there is nothing to count."""
    due = what_is_due(state)
    if not line:
        return Show() if due.what == "hand" and state.deal.known_hand(due.seat) else None
    if first_word(line)[0] in WORDS or due.what not in ("starter", "hand", "crib"):
        return read_entry(line, state)
    if points := read_points(line, state):
        return points
    in_show = state.deal.phase == "show"
    if due.what != "starter" and line.isdecimal() and len(line) <= 2:
        if in_show:
            raise Ambiguous(f"{line} could be cards or points. For points, type {due.what} {line}.")
        return read_entry(line, state)
    try:
        return Cut(read_card(line)) if due.what == "starter" else _bare_show(line, state)
    except CribError:
        if in_show and not line.lower().endswith("go"):
            raise
    return read_entry(line, state)


def _bare_show(line: str, state: State) -> Show:
    """The next count; or the crib, where the hands are known and these can't be meant as one."""
    entry = read_show(line, state, crib=not state.uncounted)
    known, cards = state.known_uncounted, entry.cards
    if not known or len(known) < len(state.uncounted):
        return entry
    # A forgotten go swaps cards between the hands, and a slip of the finger changes one.
    laid = tuple(each.card for each in state.deal.play.laid)
    swapped = len(places_in_hand(cards, laid)) == len(cards)
    mistyped = len(places_in_hand(cards, state.deal.known_hand(known[0]))) >= len(cards) - 1
    return entry if swapped or mistyped else read_show(line, state, crib=True)
