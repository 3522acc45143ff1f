"""Reading a typed line as a request: by the record's grammar, and failing that as a phrase.

The show needs no command word. A pipe is read as a terminal is.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from crib_counter.cards import ACE, Card, places_in_hand
from crib_counter.errors import Ambiguous, CribError, Unreadable
from crib_counter.game.due import what_is_due
from crib_counter.game.entries import Cut, Entry, Lay, Points, Show
from crib_counter.game.history import History
from crib_counter.game.state import State
from crib_counter.notation.cards import without_articles
from crib_counter.notation.hands import read_card, take_words
from crib_counter.notation.names import find_player
from crib_counter.notation.plays import COUNT_AFTER_CARD
from crib_counter.notation.wordings import wording
from crib_counter.notation.words import RANK_WORDS
from crib_counter.record.grammar import WORDS, first_word, read_entry, read_points, read_show
from crib_counter.scoring.suits import NOTHING_SAID
from crib_counter.table.phrases import reworded
from crib_counter.table.position import LoneClaim, Request
from crib_counter.text import pattern, quoted

_CALL = pattern(r"claim(?:s|ed)?[ :]*([0-9]{1,2})")
_TWO_SCORES = pattern(r"([0-9]{1,3})(?: to |[-/:, ]+)([0-9]{1,3})")
# Letters alone are cards only as ranks, or as ranks that each have a suit: kqj or khqs, not that.
_LETTER_CARDS = pattern(r"(?:[atjqk]|go)+|(?:[atjqk][cdhs])+|.{,2}|.*[^a-z].*")


def read(text: str, history: History) -> Request | None:
    """Return what a line asks for, or None for an empty line with nothing to count."""
    state = history.state
    if (call := _CALL.fullmatch(text)) and find_player("claim", state.rules.players) is None:
        return Request(LoneClaim(int(call[1])))
    return _words_for_last_count(text, history) or _read(text, state, _read_with_shortcuts)


def read_fix(text: str, history: History, number: int) -> Request:
    """Read what should replace an entry. In place of a count, cards or suit words are enough."""
    state, was = history.before(number).state, history.steps.first(number).last.entry
    if isinstance(was, Show) and first_word(text)[0] not in WORDS:
        with suppress(CribError):
            show = read_show(text, state, was.crib)
            if not show.cards and show.words != NOTHING_SAID:
                return Request(replace(was, words=show.words), replaces=number)
            if show.cards:
                return Request(show, replaces=number)
    request = _read(text, state, read_entry)
    assert request is not None
    return request._replace(replaces=number)


def _is_word(text: str) -> bool:
    """Return whether this is a word, even if its letters could be ranks and suits."""
    return not _LETTER_CARDS.fullmatch(text) and text.lower() not in RANK_WORDS


def _read(text: str, state: State, reader: Callable[[str, State], Entry | None]) -> Request | None:
    _check_no_final_score(text, state)
    try:
        entry = reader(without_articles(text), state)
    except CribError:
        if not (phrase := reworded(text, state)):
            raise
        entry = read_entry(without_articles(phrase.line), state)
        _check_no_article_is_the_starter(entry, text)
        return Request(entry, "bare" if phrase.bare else "worded")
    _check_no_article_is_the_starter(entry, text)
    if isinstance(entry, Lay) and COUNT_AFTER_CARD.search(text):
        raise Ambiguous("A number in brackets may be the count. Type only the cards.")
    if isinstance(entry, Lay) and _is_word(text):
        raise Unreadable(f"{quoted(text)} is not a card.")
    if isinstance(entry, Points) and "+" not in text:
        return Request(entry, "bare" if " " in text else "short")
    return Request(entry) if entry else None


def _check_no_article_is_the_starter(entry: Entry | None, text: str) -> None:
    """Refuse "2 4 6 8 a flush", in which the "a" would be taken for an ace that was cut."""
    found = wording("<a_after_a_card>").search(text) if " a " in text.lower() else None
    if isinstance(entry, Show) and entry.starter == Card(ACE) and found:
        term = quoted(found["term"])
        raise Ambiguous(f'The "a" before {term} could be an ace. Write A, or leave it out.')


def _check_no_final_score(text: str, state: State) -> None:
    found = _TWO_SCORES.fullmatch(text)
    if found and state.rules.target in map(int, found.groups()):
        raise Unreadable(
            f'{quoted(text)} looks like a final score. To move a peg to a hole, type "set", the '
            "player's name and the score. Do the loser's first."
        )


def _words_for_last_count(text: str, history: History) -> Request | None:
    """Read "flush" or "nobs" alone as part of the last count, unless the next hand is known."""
    state = history.state
    seat, crib = state.next_count
    next_is_known = not crib and state.deal.known_hand(seat) and state.winner is None
    if not isinstance(state.last_entry, Show) or next_is_known:
        return None
    with suppress(CribError):
        show = read_show(text, state, crib=False)
        if show == Show(words=show.words) and text:
            return read_fix(text, history, len(history.steps))
    return None


def _read_with_shortcuts(line: str, state: State) -> Entry | None:
    """Read a line in which a count needs no word. Return None for Enter with nothing to count."""
    due = what_is_due(state)
    if not line:
        return Show() if due.what == "hand" and state.deal.known_hand(due.seat) else None
    if first_word(line)[0] in WORDS or due.what not in ("starter", "hand", "crib"):
        return read_entry(line, state)
    if take_words(line)[0] and (points := read_points(line, state)):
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
    """Read cards as the next count; or as the crib, if they are unlike a hand that is known."""
    entry = read_show(line, state, crib=not state.uncounted)
    known, cards = state.known_uncounted, entry.cards
    if not known or len(known) < len(state.uncounted):
        return entry
    # A forgotten go swaps cards between the hands, and slips of the finger change one or two.
    laid = tuple(each.card for each in state.deal.play.laid)
    swapped = len(places_in_hand(cards, laid)) == len(cards)
    mistyped = len(places_in_hand(cards, state.deal.known_hand(known[0]))) >= len(cards) / 2
    return entry if swapped or mistyped else read_show(line, state, crib=True)
