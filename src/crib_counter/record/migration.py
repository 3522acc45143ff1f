"""Reading the records of earlier releases, with the meanings that they always had.

Everything that is read differently in an older record is here. An older record is one in format 1,
2 or 3, or one that names no format. There are three differences:

- Some words were cards. An English word such as "that" was 10♥ A 10, and the 10 of "I got 10" was
  the starter. Neither is read as cards when it is typed today.
- Release 1.2.0 marked a skipped play by pegging 0 points for the dealer.
- Release 1.0.0 took "players: Ann & Cy, Bob & Di" for two players, and not for four.
"""

import re
from collections.abc import Iterable
from contextlib import suppress

from crib_counter.cards import ACE, RANK_LETTERS, SUIT_SYMBOLS
from crib_counter.errors import CribError
from crib_counter.game.apply import PegMoves
from crib_counter.game.entries import Cut, Entry, Next, Points, Redeal, Show, SkipPlay
from crib_counter.game.history import History
from crib_counter.game.state import State
from crib_counter.notation.names import has_versus
from crib_counter.notation.words import (
    CARD_PARTS,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    any_of,
    english_words,
)
from crib_counter.record.grammar import PEGGED, first_word, read_line
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.text import pattern

LAST_OLD_FORMAT = 3
_VERB = pattern(r"\b(?:got|have|had|has|is|was)(?= (?!an? ))")
_WORD = pattern(r"\b[a-z0-9]++(?! ?:)")  # a word before a colon is a name
_CARD_PART = pattern(any_of(CARD_PARTS))
# For each rank and suit, a spelling that can't be part of an English word.
_SIGNS = {
    **{word: "1" if rank == ACE else RANK_LETTERS[rank] for word, rank in RANK_SPELLINGS.items()},
    **{word: SUIT_SYMBOLS[suit] for word, suit in SUIT_SPELLINGS.items()},
}


def with_old_line(history: History, line: str, by_keys: bool) -> History:
    """Return the history with a line of an older record added to it.

    `by_keys` is whether the record says that it was kept at one key a card.
    """
    entry, pegged = _read_old_line(line, history.state)
    if isinstance(entry, Show | Next | Redeal | Cut):  # the play never went on
        history = with_skip_marked(history, by_keys)
    return history.then(entry, pegged)


def with_skip_marked(history: History, by_keys: bool) -> History:
    """Return the history with its last entry as a skipped play, if that is what the entry marked.

    In release 1.2.0 the mark held only until the next card or points. So this is for a history
    whose record ends here, or whose next entry leaves the play behind.
    """
    if not _marks_a_skip(history.state, by_keys):
        return history
    return history.before(len(history.steps)).then(SkipPlay())


def _marks_a_skip(state: State, by_keys: bool) -> bool:
    """Return whether the last entry is 0 points for the dealer, where a play could be skipped."""
    deal, play = state.deal, state.deal.play
    if state.last_entry != Points(deal.dealer, 0):
        return False
    if not deal.starter or deal.phase == "show":
        return False
    if play.variant.one_count and play.count > ANY_CARD_FITS:
        return False  # a skip would have ended this play first. Its last card is still owed a point
    # Where no cards of the play are entered, 0 points are a hand or a play that scored nothing.
    return by_keys or bool(play.laid)


def may_have_pairs_as_one(lines: Iterable[str]) -> bool:
    """Return whether a record's players include a name such as "Ann & Cy", with no v for sides."""
    return any("players" in line.lower() and "&" in line and not has_versus(line) for line in lines)


def _read_old_line(line: str, state: State) -> tuple[Entry, PegMoves | None]:
    """Return an older line's entry, and what it pegged if the line says so."""
    said, mark, pegged = line.partition(PEGGED)
    if first_word(said)[0] in ("hand", "crib", "box"):
        said = _VERB.sub(r"\g<0>,", said)  # after a comma, a number is a card and not a claim
    try:
        return read_line(said + mark + pegged, state)
    except CribError:
        # Words are respelt only now, since a line such as "Tad 8" is right as it stands.
        with suppress(CribError):
            return read_line(_with_words_as_cards(said, state) + mark + pegged, state)
        raise  # the first refusal, which quotes the line as it was written


def _with_words_as_cards(said: str, state: State) -> str:
    """Return a line with each English word respelt as its cards, unless it starts a long name."""
    first_names = {word for name in state.rules.players for word in name.lower().split()[:-1]}
    words = english_words() - first_names

    def respelt(word: re.Match[str]) -> str:
        return _as_signs(word[0]) if word[0].lower() in words else word[0]

    return _WORD.sub(respelt, said)


def _as_signs(word: str) -> str:
    """Return a word's ranks and suits in a spelling that is no word: "that" is T♥1T."""
    signs = _CARD_PART.sub(lambda part: _SIGNS.get(part[0], part[0]), word.lower())
    signs = re.sub("1(?=[123])", "1 ", signs)  # 11, 12 and 13 would be refused as ambiguous
    return f"{signs}. "  # the stop keeps T1 from being Tom's 1 point
