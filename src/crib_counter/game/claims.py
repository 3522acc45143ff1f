"""A player's claim of points: whether it is right, and what is pegged because of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from crib_counter.rules import FALSE_GAME_PENALTY, NINETEEN, Rules, opponent_of
from crib_counter.scoring.play import Laid
from crib_counter.scoring.show import HandScore

Verdict = Literal["correct", "over", "under", "depends_on_suits"]


class Claim(NamedTuple):
    """The points that a player said, beside the cards that they were said about."""

    about: HandScore | Sequence[Laid]  # a hand, or the play up to the card in question
    said: int

    @property
    def claimed(self) -> int:
        """The points that the player meant, which are 0 if "nineteen" was said."""
        return points_meant(self.said)

    @property
    def true(self) -> int:
        """The points that the cards are certain to be worth."""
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
    """Return the points that a number stands for. Players call a hand of nothing "nineteen"."""
    return 0 if said == NINETEEN else said


class Penalty(NamedTuple):
    """Points that a wrong claim gives to the opponent, or takes from the claimant."""

    seat: int  # whose peg moves
    points: int
    kind: Literal["muggins", "overclaim", "false_game"]


def points_pegged(claim: Claim, rules: Rules) -> int:
    """Return what the claimant pegs. A claim that is too low stands only if the table agreed so."""
    stands = claim.verdict == "under" and rules.claims_count
    return claim.claimed if stands or claim.verdict == "depends_on_suits" else claim.true


def penalties(claim: Claim, rules: Rules, seat: int, scores: Sequence[int]) -> list[Penalty]:
    """Return the penalties that follow the claimant's own points, in the order they are pegged.

    `scores` has each side's score before the claim.
    """
    opponent, score = opponent_of(seat, len(rules.players)), scores[rules.side_of(seat)]
    true_score = score + claim.true
    if claim.verdict == "under" and rules.muggins:
        # Muggins takes only the holes that could have been pegged, which stop at the game hole.
        missed = min(true_score, rules.target) - (score + claim.claimed)
        return [Penalty(opponent, missed, "muggins")] if missed > 0 else []
    if claim.verdict != "over" or not rules.strict or true_score >= rules.target:
        return []
    if score + claim.claimed < rules.target:
        return [Penalty(opponent, claim.difference, "overclaim")]
    award = Penalty(opponent, rules.target - true_score, "overclaim")
    setback = Penalty(seat, -min(FALSE_GAME_PENALTY, true_score), "false_game")
    # Nothing is pegged after a winning point, but the setback is owed even so (ACC rule 8.4).
    award_wins = scores[rules.side_of(opponent)] + award.points >= rules.target
    return [setback, award] if award_wins else [award, setback]
