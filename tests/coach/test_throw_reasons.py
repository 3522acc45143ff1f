"""The reason that is given for a throw, for points."""

from random import Random

import pytest

from crib_counter.cards import PACK, written


@pytest.mark.parametrize(
    ("dealt", "reason"),
    [
        ("555J44 --dealer", "14 points already, and 16 of the 46 starters"),
        ("555J44 --dealer", "4 4 sends a pair to your own crib"),
        ("A2678K --pone", "a safer throw would cost more than it saves"),
        ("5555JJ --pone", "J J sends a pair to their crib"),
    ],
)
def test_the_best_throw_has_a_reason(crib, dealt, reason):
    assert reason in crib(f"discard {dealt} --json").json["reason"]
    assert reason in crib(f"discard {dealt}").out


def test_what_is_said_of_a_throw_for_points(crib):
    chance = Random(4)
    for _ in range(60):
        whose = chance.choice(("--dealer", "--pone"))
        found = crib(f"discard {written(chance.sample(PACK, 6))} {whose} --json").json
        reason, (best, *others) = found["reason"], found["options"]
        assert ("a safer throw" in reason) == (
            whose == "--pone" and any(o["crib"] < best["crib"] for o in others)
        )
        assert "a better throw" not in reason or any(o["crib"] > best["crib"] for o in others)
        low, high = sorted("A23456789TJQK".index(card[0]) + 1 for card in best["throw"])
        gifts = reason.partition(" sends ")[2].partition(" to ")[0]
        assert ("pair" in gifts, "five" in gifts) == (low == high, 5 in (low, high))
