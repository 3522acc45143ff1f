"""Before the first deal: who is playing, and who deals."""

from collections.abc import Sequence

from crib_counter.errors import Ambiguous, CribError, Unreadable
from crib_counter.notation.hands import parse_cards
from crib_counter.notation.names import find_player, names_in
from crib_counter.record.grammar import seat_names
from crib_counter.rules import Variant, check_seats
from crib_counter.text import in_words, quoted, tidy


def read_players(words: Sequence[str], variant: Variant) -> tuple[str, ...]:
    players = seat_names(names_in(words))
    check_seats(len(players), variant)
    return players


def read_dealer(text: str, players: tuple[str, ...]) -> int:
    """A name, or the card that each player cut, in seat order. Nothing means the first seat."""
    text = tidy(text)
    if not text:
        return 0
    if (seat := find_player(text, players)) is not None:
        return seat
    try:
        ranks = [card.rank for card in parse_cards(text)]
    except CribError:
        ranks = []
    if len(ranks) != len(players):
        raise Unreadable(
            f"{quoted(text)} is not a player, nor {in_words(len(players))} cards. Give a name "
            f"({', '.join(players)}), or the card that each cut, in that order."
        )
    if ranks.count(min(ranks)) > 1:
        raise Ambiguous("The lowest cards are of one rank. Cut again.")
    return ranks.index(min(ranks))
