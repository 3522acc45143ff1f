"""Hands, cribs and pegging positions to practise on."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from crib_counter.cards import PACK
from crib_counter.disputes.mistakes import facts
from crib_counter.disputes.play_mistakes import play_mistakes
from crib_counter.rules import SIX_CARD, THIRTY_ONE
from crib_counter.scoring.lay import count_of
from crib_counter.scoring.play import Laid, Move, Play, make_moves
from crib_counter.scoring.show import HandScore, score_hand

Exercise = HandScore | tuple[Laid, ...]  # a count, or the play as far as the card asked about


def exercises(seed: int) -> Iterator[Exercise]:
    chance = Random(seed)
    for kind in cycle(("hand", "play", "hand", "crib", "play")):
        if kind == "play":
            yield _position(chance)
        else:
            *hand, starter = chance.sample(PACK, SIX_CARD.kept + 1)
            yield score_hand(hand, starter, crib=kind == "crib")


def _position(chance: Random) -> tuple[Laid, ...]:
    """One count so far. Most cards score nothing, so it seeks one that does, or seems to."""
    length, must_score = chance.randint(3, 5), chance.random() < 0.7
    while True:
        cards = chance.sample(PACK, length)
        if count_of(cards) <= THIRTY_ONE:
            laid = make_moves(Play(("Pone", "Dealer"), SIX_CARD, turn=0), map(Move, cards))[0].laid
            if laid[-1].points if must_score else facts(play_mistakes(laid)):
                return laid
