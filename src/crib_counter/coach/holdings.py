"""What the opponent may still hold, from all that the player in turn can know."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from math import comb, exp

from crib_counter.cards import RANKS, SUITS, TEN, VALUES
from crib_counter.coach.keep_table import DEALER_KEEPS, PONE_KEEPS
from crib_counter.coach.piles import NO_PILE, Holding, Pile, PileCard, step, without
from crib_counter.coach.search import LikelyHands, careful
from crib_counter.rules import FIFTEEN, SIX_CARD, THIRTY_ONE, opponent_of
from crib_counter.scoring.play import Play

_ODD_KEEP = 0.3  # added to each digit of the table: people keep flushes, and make mistakes
_ODD_LAY = 0.003  # the least chance of any card, however bad it looks
_SLACK = 0.4  # a loose player lays a card that looks this many points worse e times less often
# How many opponents are careful, play by rule of thumb, and are loose.
_STYLES = (0.2, 0.3, 0.5)
_TEN_SCORES = (FIFTEEN - TEN, THIRTY_ONE - TEN)


def piles_of(play: Play) -> list[Pile]:
    """The pile that each card was laid on, and then the present one."""
    piles, pile = [], NO_PILE
    for laid in play.laid:
        piles.append(NO_PILE if laid.is_lead else pile)
        made = step(piles[-1], laid.card.rank)
        pile = made.pile if made else NO_PILE
    return [*piles, pile if play.count else NO_PILE]


def likely_hands(play: Play, known: Iterable[int]) -> LikelyHands:
    """The weights add up to 1. `known` has the ranks held, thrown and cut by the player in turn.

    A hand is as likely as it is to be dealt, kept, and laid as the opponent's has been. A go
    rules out every card that would have fitted.
    """
    them = opponent_of(play.turn, len(play.players))
    out = [*known, *(laid.card.rank for laid in play.laid)]
    left = {rank: len(SUITS) - out.count(rank) for rank in RANKS}
    go = min((go.count for go in play.gos if go.seat == them), default=THIRTY_ONE)
    ranks = [rank for rank in RANKS if go + VALUES[rank] > THIRTY_ONE]
    made = zip(piles_of(play), play.laid, strict=False)
    lays = [(pile, laid.card.rank) for pile, laid in made if laid.seat == them]
    shown = [rank for _, rank in lays]
    # The dealer never leads, so an opponent who hasn't led is the dealer.
    keeps = _keeps(dealer=not play.laid or play.laid[0].seat != them)
    hands: LikelyHands = []
    for rest in combinations_with_replacement(ranks, SIX_CARD.kept - len(shown)):
        weight = 1.0
        for rank in set(rest):
            weight *= comb(left[rank], rest.count(rank))
        if weight:
            whole = bytes(sorted((*rest, *shown)))
            hands.append((bytes(rest), weight * keeps[whole] * _chance_of(lays, whole)))
    total = sum(weight for _, weight in hands)
    return [(hand, weight / total) for hand, weight in hands]


def _chance_of(lays: list[tuple[Pile, int]], hand: Holding) -> float:
    """That a player with this hand, who keeps to one of the styles, lays these cards."""
    chances = list(_STYLES)
    for pile, rank in lays:
        steps = {each: laid for each in hand if (laid := step(pile, each))}
        pulls = {each: exp(laid.appeal / _SLACK) for each, laid in steps.items()}
        by_style = (
            steps[rank] == careful(pile, hand),
            steps[rank] == max(steps.values(), key=_rule_of_thumb),
            pulls[rank] / sum(pulls.values()),
        )
        chances = [so_far * (now + _ODD_LAY) for so_far, now in zip(chances, by_style, strict=True)]
        hand = without(hand, rank)
    return sum(chances)


def _rule_of_thumb(laid: PileCard) -> tuple[int, bool, int]:
    """Take points, leave neither 5 nor 21, and be rid of the highest card."""
    return laid.points, laid.pile[0] not in _TEN_SCORES, laid.rank


@cache
def _keeps(dealer: bool) -> dict[Holding, float]:
    hands = combinations_with_replacement(RANKS, SIX_CARD.kept)
    digits = DEALER_KEEPS if dealer else PONE_KEEPS
    return {bytes(h): int(digit, 36) + _ODD_KEEP for h, digit in zip(hands, digits, strict=True)}
