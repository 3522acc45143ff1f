"""The ways in which a play's cards could have been shared out, when its gos weren't all said.

The count, and what each card scores, are the same in every reading. Only the players differ.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from crib_counter.cards import Card, Cards, cards_not_laid
from crib_counter.errors import Refusal
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.scoring.lay import fits
from crib_counter.scoring.play import GO, RESTART, Move, Play, Renege, make_moves

# A move comes with whether its player is open to doubt, so that a go may have come before it.
OpenMove = tuple[Move, bool]
CONTRADICTION = 10  # how many reneges are as unlikely as going against what the players said
_MOST_UNLIKELY = 30  # readings that are kept beside the likeliest, in case later cards need them


class Reading(NamedTuple):
    """One way to share out the cards."""

    play: Play
    made: tuple[tuple[Move, ...], ...] = ()  # for each move that was told, the moves that it took
    guessed: frozenset[int] = frozenset()  # the places in `made` at which there was a choice
    flaws: int = 0  # how unlikely it is: 1 for each renege, and more for a contradiction

    def hand(self, seat: int) -> list[int]:
        """Return the ranks that a player laid, in order of rank."""
        return sorted(card.rank for card in self.play.laid_by(seat))


def readings_of(start: Play, told: Sequence[OpenMove], hands: dict[int, Cards]) -> list[Reading]:
    """Return the likeliest readings, with cards in turn first. `hands` has those that were shown.

    A reading that needs a renege is returned only if every reading does.
    """
    readings = []
    for reading in _readings(start, tuple(told)):
        if any(cards_not_laid(reading.play.laid_by(seat), hand) for seat, hand in hands.items()):
            reading = reading._replace(flaws=reading.flaws + CONTRADICTION)
        readings.append(reading)
    fewest = min(reading.flaws for reading in readings)
    return [reading for reading in readings if reading.flaws == fewest]


@lru_cache(maxsize=64)  # so that each card only extends the readings of those before it
def _readings(start: Play, told: tuple[OpenMove, ...]) -> list[Reading]:
    if not told:
        return [Reading(start)]
    found = [new for old in _readings(start, told[:-1]) for new in _extended(old, *told[-1])]
    found.sort(key=lambda reading: (reading.flaws, list(map(len, reading.made))))
    likeliest = [reading for reading in found if reading.flaws == found[0].flaws]
    return found[: len(likeliest) + _MOST_UNLIKELY]


def _extended(reading: Reading, move: Move, is_open: bool) -> list[Reading]:
    """Return each way in which a reading can go on with one more move."""
    play, card = reading.play, move.what
    if not isinstance(card, Card):
        try:
            return [_after(reading, [move])]
        except Refusal:
            return [_after(reading, [])]  # this reading allows no go here, so it is passed over
    if play.over:
        # The card is spare. If it would have fitted, its holder reneged.
        reneged = fits(card, play.laid[-1].count)
        return [_after(reading, [], flaws=1 if reneged else 0)]
    if play.variant.one_count and not fits(card, play.count):
        return [_after(reading, [Move(RESTART)], guessed=True)]
    if move.seat is None:
        return _ways_to_lay(reading, move, is_open, flaws=0)
    try:
        return [_after(reading, [move])]
    except Refusal:  # the player who was named can't have laid it
        return _ways_to_lay(reading, move._replace(seat=None), is_open, flaws=CONTRADICTION)


def _ways_to_lay(reading: Reading, move: Move, is_open: bool, flaws: int) -> list[Reading]:
    """Return a reading for each player who may have laid a card, after the others said go."""
    play, card = reading.play, move.what
    assert isinstance(card, Card)
    if not (is_open and play.count > ANY_CARD_FITS and fits(card, play.count)):
        return [_after(reading, [move], flaws)]
    able = len([seat for seat in range(len(play.players)) if play.can_lay(seat)])
    ways = ([Move(GO)] * gos + [move] for gos in range(able))
    return [_after(reading, moves, flaws, guessed=able > 1) for moves in ways]


def _after(reading: Reading, moves: list[Move], flaws: int = 0, guessed: bool = False) -> Reading:
    """Return a reading with some moves made, which together stand for one move that was told."""
    play, events = make_moves(reading.play, moves)
    reneges = [event for event in events if isinstance(event, Renege)]
    choices = reading.guessed | {len(reading.made)} if guessed else reading.guessed
    made = (*reading.made, tuple(moves))
    return Reading(play, made, choices, reading.flaws + flaws + len(reneges))


def doubtful_places(readings: Sequence[Reading]) -> list[int]:
    """Return the places in the play of the cards that the readings give to different players."""
    each_card = zip(*(reading.play.laid for reading in readings), strict=False)
    return [at for at, ways in enumerate(each_card) if len({laid.seat for laid in ways}) > 1]
