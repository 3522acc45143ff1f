"""Something that looks as if it scores, and doesn't."""

from typing import NamedTuple

from crib_counter.cards import ACE, KING, TEN, Card


class Mistake(NamedTuple):
    name: str
    topic: str  # of the rulebook
    belief: str  # what a player would have done, to follow "Likely: "
    fact: str  # why that is wrong
    extra: int  # what it would add to the true score
    # False for a slip that any cards allow: it may explain a claim, but isn't worth a warning.
    tempting: bool = True


def facts(mistakes: list[Mistake]) -> list[str]:
    return list(dict.fromkeys(mistake.fact for mistake in mistakes if mistake.tempting))


def ace_high(card: Card) -> int:
    """The card's place if runs went on round the corner, Q-K-A-2."""
    return card.rank + KING if card.rank < TEN - 1 else card.rank


def turns_the_corner(ranks: set[int]) -> bool:
    return {KING, ACE} <= ranks


ACE_IS_LOW = "the ace is always low, so no run goes past the king"
TENS_DIFFER = "they each count 10, but a pair is two of one rank"
