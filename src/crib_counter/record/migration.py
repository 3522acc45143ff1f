"""Putting a line of an older record into today's words, with the meaning that it always had.

Up to format 3, and in a record that names no format, two things are cards that are no longer read
as cards when they are typed: an English word such as "that", and the 10 of "I got 10". A play that
was skipped is marked by 0 points for the dealer.
"""

import re
from contextlib import suppress

from crib_counter.cards import ACE, RANK_LETTERS, SUIT_SYMBOLS
from crib_counter.errors import CribError
from crib_counter.game.apply import PegMoves
from crib_counter.game.entries import Entry, Points, SkipPlay
from crib_counter.game.history import History
from crib_counter.game.state import State
from crib_counter.notation.words import (
    CARD_PARTS,
    RANK_SPELLINGS,
    SUIT_SPELLINGS,
    any_of,
    english_words,
)
from crib_counter.record.grammar import PEGGED, first_word, read_line
from crib_counter.text import pattern

LAST_OLD_FORMAT = 3
_VERB = pattern(r"\b(?:got|have|had|has|is|was)(?= (?!an? ))")
_WORD = pattern(r"\b[a-z0-9]++(?! ?:)")  # a word before a colon is a name
_PART = pattern(any_of(CARD_PARTS))
_SIGNS = {
    **{word: "1" if rank == ACE else RANK_LETTERS[rank] for word, rank in RANK_SPELLINGS.items()},
    **{word: SUIT_SYMBOLS[suit] for word, suit in SUIT_SPELLINGS.items()},
}


def read_old_line(line: str, state: State) -> tuple[Entry, PegMoves | None]:
    """Return an older line's entry, and what it pegged if the line says so."""
    said, mark, pegged = line.partition(PEGGED)
    if first_word(said)[0] in ("hand", "crib", "box"):
        said = _VERB.sub(r"\g<0>,", said)  # after a comma, a number is a card and not a claim
    try:
        return read_line(said + mark + pegged, state)
    except CribError:
        # Words are respelt only now, since a line such as "Tad 8" is right as it stands.
        names = [name.lower().split() for name in state.rules.players]
        first_names = {word for name in names for word in name[:-1]}
        words = english_words() - first_names
        with suppress(CribError):
            said = _WORD.sub(lambda w: _spelt(w) if w[0].lower() in words else w[0], said)
            return read_line(said + mark + pegged, state)
        raise


def with_skip_marked(history: History) -> History:
    """Turn an older game's last entry into a skipped play, if it is the dealer's 0 for one."""
    deal = history.state.deal
    in_play = deal.starter and deal.phase != "show"
    if not (in_play and history.state.last_entry == Points(deal.dealer, 0)):
        return history
    return history.before(len(history.steps)).then(SkipPlay())


def _spelt(word: re.Match[str]) -> str:
    """Return a word's ranks and suits in a spelling that is no word: "that" is T♥1T."""
    signs = _PART.sub(lambda part: _SIGNS.get(part[0], part[0]), word[0].lower())
    return re.sub("1(?=[123])", "1 ", signs) + ". "  # the stop keeps T1 from being Tom's 1 point
