"""From level games to hopeless ones, each sentence of advice is true of the figures beside it."""

import re
from random import Random

import pytest
from independent import scorer

from crib_counter.cards import PACK, written
from crib_counter.coach.lays import lay_report
from tools import endgames

pytestmark = pytest.mark.slow


def any_score(chance):
    leader = chance.randrange(100, 121)
    return chance.sample([leader, leader - chance.choice((0, 3, 10, 25, 35, 60))], 2)


def check_board(reason, options, score):
    """Check what is said of the board, and return the kinds of sentence that were said."""
    best, richest = options[0], max(options, key=lambda each: each["net"])
    likeliest = max(each["wins"] for each in options)
    level = [each for each in options if round(likeliest - each["wins"], 3) <= 0.003]
    assert best["net"] >= max(each["net"] for each in level) - 1e-4
    assert likeliest - best["wins"] <= 0.0051
    assert f"You need {121 - score[0]} and the opponent needs {121 - score[1]}" in reason
    if found := re.search(r"is better by ([0-9.]+), but it wins (.*) of games, not (.*)\.", reason):
        assert float(found[1]) == pytest.approx(richest["net"] - best["net"], abs=0.006)
        assert richest["wins"] < best["wins"] or richest["wins"] < likeliest - 0.003
        assert found[2] != found[3] or found[2] == "0.0%"
    if "go for points" in reason:
        assert best["net"] == pytest.approx(richest["net"], abs=0.005)
    if found := re.search(r"(double )?skunk is at stake: (you|the opponent) needs? (\d+)", reason):
        assert score[found[2] != "you"] + int(found[3]) == (61 if found[1] else 91)
    if "Defend" in reason:
        risk = "crib" if "crib" in best else "risk"
        assert best[risk] < richest[risk]
    if found := re.search(r"is sure of (\d+)|can reach (\d+)", reason):
        key = "min" if found[1] else "max"
        assert richest[key] < best[key] == int(found[1] or found[2])
    if "pegs more now" in reason:
        assert best["points"] > richest["points"]
    return set(re.findall("better by|go for points|skunk|Defend", reason))


def test_what_is_said_of_a_throw_by_the_board(crib):
    chance, kinds = Random(3), set()
    for _ in range(24):
        cards, score = written(chance.sample(PACK, 6)), any_score(chance)
        whose = chance.choice(("--dealer", "--pone"))
        found = crib(f"discard {cards} {whose} --score {score[0]}-{score[1]} --json").json
        kinds |= check_board(found["reason"], found["options"], score)
    assert kinds >= {"better by", "go for points", "skunk"}


def test_what_is_said_of_a_lay_by_the_board():
    chance, kinds = Random(3), set()
    for position in filter(None, (endgames.any_lay(chance) for _ in range(70))):
        (play, held, seen, near), score = position, any_score(chance)
        score = chance.choice((near, score))
        advice = lay_report(play, written(held), written(seen), 80, tuple(score)).json["advice"]
        if "wins the game" not in advice[0]["reason"]:
            kinds |= check_board(advice[0]["reason"], advice, score)
        pile = list(map(str, play.on_table))
        for each in advice:
            trap = re.search(
                r"answer with an? (\w+).*, your (\w+) makes .* for (\d+)\.", each["reason"]
            )
            if trap:
                later = [face.replace("ten", "T").replace("10", "T") for face in trap.groups()[:2]]
                assert scorer.laid_points([*pile, each["card"], *later]) == int(trap[3])
    assert kinds >= {"better by", "go for points", "skunk"}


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
