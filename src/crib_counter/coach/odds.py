"""How often each score comes, over every hand with a starter."""

from crib_counter.rules import SIX_CARD
from crib_counter.scoring.score_counts import SCORE_COUNTS
from crib_counter.scoring.show import HandScore

_NOTABLE = 50


def score_counts(crib: bool) -> tuple[int, ...]:
    """Indexed by score, for the usual game."""
    return SCORE_COUNTS[SIX_CARD.kept, crib]


def rarity(score: HandScore) -> int | None:
    """One deal of five cards in how many scores this much or more, where that is notable."""
    if score.starter is None or len(score.hand) != SIX_CARD.kept:
        return None
    counts = score_counts(score.crib)
    one_in = round(sum(counts) / sum(counts[score.total :]))
    return one_in if one_in >= _NOTABLE else None
