"""From level games to hopeless ones, each sentence of advice is true, and bore on the choice."""

import re
from random import Random

import pytest
from independent import scorer

from crib_counter import parse_cards, score_play
from crib_counter.cards import PACK, written
from crib_counter.coach.chances import percent
from crib_counter.coach.discards import discard_report
from crib_counter.coach.lays import lay_report
from crib_counter.display.lines import text_of
from tools import endgames

pytestmark = pytest.mark.slow

FIGURE = r"(under 1%|over 99%|[0-9.]+%)"
LINES = {"skunk": 91, "double_skunk": 61}


def any_score(chance):
    leader = chance.randrange(100, 121)
    return tuple(chance.sample([leader, leader - chance.choice((0, 3, 10, 25, 35, 60))], 2))


def name_of(option):
    cards = option.get("throw") or [option["card"]]
    faces = " ".join(card.face for card in parse_cards(" ".join(cards)))
    return f"throwing {faces}" if "throw" in option else f"the {faces}"


def key_of(words):
    return "double_skunk" if "double" in words else "skunk" if "skunk" in words else "wins"


def shows(figure, chance):
    return figure == percent(chance) or float(figure[:-1]) == pytest.approx(100 * chance, abs=0.11)


def check_board(reason, options, score):
    """Check what is said of the board, and return the kinds of sentence that were said."""
    best, richest = options[0], max(options, key=lambda each: each["net"])
    named = {name_of(each): each for each in options}
    names = f"({'|'.join(named)})"
    assert max(each["wins"] for each in options) - best["wins"] <= 0.0051
    assert best["sure"] or not any(each["sure"] for each in options)

    # The reason opens with what decided.
    assert re.match(r"This is sure|Your chance|The chance|[^.]* would ", reason), reason
    compared = rf"(?:Your|The) chance ([a-z -]+) is {FIGURE}, against {FIGURE} for {names}\."
    for what, ours, theirs, name in re.findall(compared, reason):
        key, rival = key_of(what), named[name]
        assert shows(ours, best[key]) and shows(theirs, rival[key]) and ours != theirs
        assert (best[key] < rival[key]) == ("you are" in what)
        assert key == "wins" or abs(best["wins"] - rival["wins"]) <= 0.0051
    made_sure = rf"This is sure to ([a-z ]+)\. After {names}, [a-z -]+ is {FIGURE}\."
    for what, name, theirs in re.findall(made_sure, reason):
        assert best[key_of(what)] == (0 if "escape" in what else 1)
        assert shows(theirs, named[name][key_of(what)])

    gain = re.search(rf"For points, {names} is better by ([0-9.]+)\.", reason)
    assert float(gain[2] if gain else 0) == pytest.approx(richest["net"] - best["net"], abs=0.006)
    if found := re.search(r"You need (\d+) and the opponent needs (\d+)\.", reason):
        assert (int(found[1]), int(found[2])) == (121 - score[0], 121 - score[1])
    for seat, needs in enumerate((r"You need (\d+) to escape", r"needs (\d+) to escape")):
        for need in re.findall(needs, reason):
            assert score[seat] + int(need) in [LINES[key] for key in LINES if key in best]
    if found := re.search(r"is sure of the (\d+) that you need", reason):
        assert best["min"] >= int(found[1]) and score[0] + int(found[1]) in (61, 91, 121)
    if found := re.search(rf"less likely than {names} to let", reason):
        assert best["risk"] < named[found[1]]["risk"]
    if found := re.search(r"It makes [^.]* for (\d+)[.,]", reason):
        assert best["points"] == int(found[1])
    assert "also be sure" not in reason or best["sure"]
    return set(re.findall(r"better by|go for points|skunk|sure to|\w+ matters most", reason))


def throw_advice(cards, dealer, score):
    found = discard_report(cards, dealer, 80, opponent="skilled", score=score, every=False).json
    return found["reason"], found["options"]


def test_what_is_said_of_a_throw_by_the_board():
    chance, kinds = Random(3), set()
    for _ in range(30):
        cards, score = tuple(chance.sample(PACK, 6)), any_score(chance)
        kinds |= check_board(*throw_advice(cards, chance.random() < 0.5, score), score)
    parts = {f"{part} matters most" for part in ("play", "hand", "crib")}
    assert kinds == {"better by", "go for points", "skunk", "sure to", *parts}


def test_a_part_of_the_deal_that_will_not_be_counted_is_never_the_reason():
    chance = Random(5)
    for _ in range(8):
        cards = tuple(chance.sample(PACK, 6))
        # The dealer always pegs a point, so a dealer on 120 ends the game before the show.
        for dealer, score in ((False, (120, 120)), (False, (117, 120)), (True, (120, 119))):
            reason, options = throw_advice(cards, dealer, score)
            check_board(reason, options, score)
            assert not re.search("crib|hand|count|starter", reason), reason


@pytest.mark.parametrize("cards", ["5 5 5 2 9 K", "5 5 5 A 4 8", "5 5 5 6 7 J"])
def test_the_crib_is_never_the_reason_when_pone_is_sure_to_count_out_before_it(cards):
    # Every keep has a five, and so counts 2 or more with any starter.
    for dealer_on in (110, 115, 118):
        reason, options = throw_advice(parse_cards(cards), False, (119, dealer_on))
        check_board(reason, options, (119, dealer_on))
        assert min(each["min"] for each in options) >= 2
        assert not re.search("crib|hand", reason), reason


def test_what_is_said_of_a_lay_by_the_board():
    chance, kinds = Random(3), set()
    for position in filter(None, (endgames.any_lay(chance) for _ in range(90))):
        play, held, seen, near = position
        score = chance.choice((near, any_score(chance)))
        advice = lay_report(play, written(held), written(seen), 80, score).json["advice"]
        if "wins the game" not in advice[0]["reason"]:
            kinds |= check_board(advice[0]["reason"], advice, score)
        for each in advice:
            check_follow_up(each, [str(card) for card in play.on_table], score)
    assert kinds >= {"better by", "go for points", "skunk", "sure to"}


def check_follow_up(option, pile, score):
    """Near the end, a follow-up is told only if the game lasts till then, and it is enough."""
    trap = re.search(r"answer with an? (\w+).*, your (\w+) makes .* for (\d+)\.", option["reason"])
    if trap:
        reply, ours = (face.replace("ten", "T").replace("10", "T") for face in trap.groups()[:2])
        assert scorer.laid_points([*pile, option["card"], reply, ours]) == int(trap[3])
        assert score[1] + scorer.laid_points([*pile, option["card"], reply]) < 121
        after = score[0] + option["points"] + int(trap[3])
        assert any(score[0] < hole <= after for hole in (61, 91, 121))


def test_a_follow_up_is_left_out_when_the_game_may_end_first(crib):
    assert "If they answer" in crib("peg 8 --holding 7kq3 --score 40-40 --json").out
    assert "If they answer" not in crib("peg 8 --holding 7kq3 --score 89-118 --json").out


@pytest.mark.parametrize("width", [24, 40, 80])
@pytest.mark.parametrize("score", [None, (55, 100), (89, 118)])
def test_the_footer_explains_the_columns_that_are_shown_and_no_others(width, score):
    six = parse_cards("45566K")
    for report in (
        lay_report(score_play("8").play, "7 k q 3", "", width, score),
        discard_report(six, False, width, opponent="skilled", score=score, every=False),
    ):
        rows = [text_of(each) for each in report.lines]
        headings = set(rows[rows.index("") + 1].split())
        explained = set(re.findall(r"(Risk|Net|Wins|Skunk|Double) is ", rows[-1]))
        assert explained == headings & {"Risk", "Net", "Wins", "Skunk", "Double"}
        assert width < 40 or all(len(row) <= width for row in rows[rows.index("") : -1])
