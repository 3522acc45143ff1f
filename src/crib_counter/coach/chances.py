"""The chance of winning from the start of a deal, between two good players."""

import zlib
from base64 import b85decode
from functools import cache

from crib_counter.coach.chance_table import DEALER_WINS
from crib_counter.errors import Illegal
from crib_counter.game.entries import SetPeg
from crib_counter.game.state import Deal, State
from crib_counter.rules import SIX_CARD, Rules

COVERED = "two players, six cards, to 121"
GAME = SIX_CARD.target
_BIG_DEAL = 60  # points to both players; hardly one deal in a thousand has more


def is_covered(rules: Rules) -> bool:
    return (len(rules.players), rules.variant, rules.target) == (2, SIX_CARD, GAME)


def has_review(game: State) -> bool:
    return is_covered(game.rules) and game.scores_known


def dealer_wins(dealer: int, pone: int) -> float:
    """From 0 to 1, given their scores."""
    for who, score in (("dealer", dealer), ("pone", pone)):
        if not 0 <= score < GAME:
            raise Illegal(
                f"No deal starts with the {who} on {score}. Give a score from 0 to {GAME - 1}."
            )
    at = 2 * (dealer * GAME + pone)
    return int.from_bytes(_table()[at : at + 2]) / 1000


def chance_of(seat: int, dealer: int, scores: tuple[int, ...]) -> float:
    chance = dealer_wins(scores[dealer], scores[1 - dealer])
    return chance if seat == dealer else 1 - chance


def starting_scores(game: State) -> list[tuple[int, ...]]:
    """For each deal. A peg that was set during one counts as having been there from its start."""
    deals, starts = game.all_deals, []
    for deal, end in zip(deals, [*(deal.start for deal in deals[1:]), game.pegs], strict=True):
        scores = [pegs.score for pegs in end]
        for award in deal.awards:
            scores[award.seat] -= award.points
        starts.append(tuple(max(0, min(score, GAME - 1)) for score in scores))
    if game.winner is not None and isinstance(game.last_entry, SetPeg):
        starts[-1] = tuple(pegs.score for pegs in game.deal.start)
    return starts


def runs_on(deal: Deal) -> bool:
    """Whether this looks like several deals, kept by points with nothing to part them."""
    return deal.has_plain_points and sum(award.points for award in deal.awards) > _BIG_DEAL


@cache
def _table() -> bytes:
    return zlib.decompress(b85decode(DEALER_WINS))
