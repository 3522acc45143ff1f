"""What is pegged after a claim, under the rules that the table agreed."""

from typing import Literal, NamedTuple

from crib_counter.referee.claims import Claim
from crib_counter.rules import FALSE_GAME_PENALTY, Rules, opponent_of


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
