"""How rare a score is. It reads a shipped table, so that counting a hand stays instant."""

from crib_counter.coach.tables import CRIB_SCORES, HAND_SCORES
from crib_counter.rules import SIX_CARD
from crib_counter.scoring.show import HandScore

_NOTABLE = 50


def rarity(score: HandScore) -> int | None:
    """One deal of five cards in how many scores this much or more, where that is notable."""
    if score.starter is None or len(score.hand) != SIX_CARD.kept:
        return None
    counts = CRIB_SCORES if score.crib else HAND_SCORES
    one_in = round(sum(counts) / sum(counts[score.total :]))
    return one_in if one_in >= _NOTABLE else None
