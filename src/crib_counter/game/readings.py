"""The ways in which a play's cards could have been shared out, when its gos weren't all said.

The count, and what each card scores, are the same in every reading. Only the players differ.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from crib_counter.cards import Card, Cards, cards_not_laid
from crib_counter.errors import Refusal
from crib_counter.rules import ANY_CARD_FITS, Rules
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
    flaws: int = 0

    def hand(self, seat: int) -> list[int]:
        return sorted(card.rank for card in self.play.laid_by(seat))


def readings_of(start: Play, told: Sequence[OpenMove], hands: dict[int, Cards]) -> list[Reading]:
    """Return the likeliest readings, with cards in turn first. `hands` has those that were shown.

    A reading that needs a renege is returned only if every reading does.
    """
    readings = []
    for reading in _readings(start, tuple(told)):
        wrong = (cards_not_laid(reading.play.laid_by(seat), hand) for seat, hand in hands.items())
        readings.append(reading._replace(flaws=reading.flaws + CONTRADICTION * any(wrong)))
    fewest = min(reading.flaws for reading in readings)
    return [reading for reading in readings if reading.flaws == fewest]


@lru_cache(maxsize=64)  # so that each card only extends the readings of those before it
def _readings(start: Play, told: tuple[OpenMove, ...]) -> list[Reading]:
    if not told:
        return [Reading(start)]
    found = [new for old in _readings(start, told[:-1]) for new in _extended(old, *told[-1])]
    found.sort(key=lambda reading: (reading.flaws, list(map(len, reading.made))))
    return found[: sum(each.flaws == found[0].flaws for each in found) + _MOST_UNLIKELY]


def _extended(reading: Reading, move: Move, is_open: bool) -> Iterator[Reading]:
    """Yield each way to make one more move. A spare card or an impossible go makes none."""
    play, card = reading.play, move.what

    def after(*moves: Move, flaws: int = 0, guess: bool = False) -> Reading:
        then, events = make_moves(play, moves)
        flaws += sum(isinstance(event, Renege) for event in events)
        guessed = reading.guessed | {len(reading.made)} if guess else reading.guessed
        return Reading(then, (*reading.made, moves), guessed, reading.flaws + flaws)

    if not isinstance(card, Card):
        try:
            yield after(move)
        except Refusal:
            yield after()
    elif play.over:
        yield after(flaws=fits(card, play.laid[-1].count))
    elif play.variant.one_count and not fits(card, play.count):
        yield after(Move(RESTART), guess=True)
    else:
        if move.seat is not None:
            with suppress(Refusal):
                yield after(move)
                return
        has_choice = is_open and play.count > ANY_CARD_FITS and fits(card, play.count)
        able = sum(map(play.can_lay, range(len(play.players)))) if has_choice else 1
        flaws = 0 if move.seat is None else CONTRADICTION
        for gos in range(able):
            yield after(*[Move(GO)] * gos, move._replace(seat=None), flaws=flaws, guess=able > 1)


def doubtful_places(readings: Sequence[Reading]) -> list[int]:
    """Return the places in the play of the cards that the readings give to different players."""
    each_card = zip(*(reading.play.laid for reading in readings), strict=False)
    return [at for at, ways in enumerate(each_card) if len({laid.seat for laid in ways}) > 1]


def doubtful_sides(readings: Sequence[Reading], rules: Rules) -> list[int]:
    """Return the sides whose pegs depend on the reading."""

    def points(reading: Reading, side: int) -> int:
        return sum(laid.points for laid in reading.play.laid if rules.side_of(laid.seat) == side)

    return [side for side in rules.sides if len({points(each, side) for each in readings}) > 1]
