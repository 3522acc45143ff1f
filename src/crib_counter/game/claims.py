"""The verdict on a claim."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from crib_counter.rules import FALSE_GAME_PENALTY, NINETEEN, Rules, opponent_of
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


class Penalty(NamedTuple):
    seat: int  # whose peg moves
    points: int
    kind: Literal["muggins", "overclaim", "false_game"]


def points_pegged(claim: Claim, rules: Rules) -> int:
    stands = claim.verdict == "under" and rules.claims_count
    return claim.claimed if stands or claim.verdict == "depends_on_suits" else claim.true


def penalties(claim: Claim, rules: Rules, seat: int, score: int) -> list[Penalty]:
    """What follows the claimant's own points, in order. `score` is theirs before the claim."""
    opponent = opponent_of(seat, len(rules.players))
    if claim.verdict == "under" and rules.muggins:
        # No more than the holes that could have been pegged, which stop at the game hole.
        missed = min(score + claim.true, rules.target) - (score + claim.claimed)
        return [Penalty(opponent, missed, "muggins")] if missed > 0 else []
    if claim.verdict != "over" or not rules.strict:
        return []
    true_score = score + claim.true
    if score + claim.claimed < rules.target:
        return [Penalty(opponent, claim.difference, "overclaim")]
    if true_score >= rules.target:
        return []
    return [
        Penalty(opponent, rules.target - true_score, "overclaim"),
        Penalty(seat, -min(FALSE_GAME_PENALTY, true_score), "false_game"),
    ]
