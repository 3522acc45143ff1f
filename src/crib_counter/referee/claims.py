"""The verdict on a claim."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from crib_counter.rules import NINETEEN
from crib_counter.scoring.play import Laid
from crib_counter.scoring.show import HandScore

Verdict = Literal["correct", "over", "under", "depends_on_suits"]


class Claim(NamedTuple):
    about: HandScore | Sequence[Laid]  # a count, or the play as far as the card claimed for
    said: int

    @property
    def claimed(self) -> int:
        return points_meant(self.said)

    @property
    def true(self) -> int:
        return self.about.total if isinstance(self.about, HandScore) else self.about[-1].points

    @property
    def verdict(self) -> Verdict:
        if isinstance(self.about, HandScore) and self.about.ways_to(self.claimed):
            return "depends_on_suits"
        if self.claimed == self.true:
            return "correct"
        return "over" if self.claimed > self.true else "under"

    @property
    def difference(self) -> int:
        return abs(self.claimed - self.true)

    @property
    def wrong(self) -> bool:
        return self.verdict in ("over", "under")


def points_meant(said: int) -> int:
    return 0 if said == NINETEEN else said
