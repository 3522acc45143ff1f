from random import Random

import pytest
from independent import scorer

from crib_counter import parse_cards, score_hand, score_play
from crib_counter.disputes.verdicts import likely_reasons
from crib_counter.game.claims import Claim
from crib_counter.rulebook.topics import topics

TOPIC_NAMES = {topic.name for topic in topics().values()}


@pytest.mark.parametrize(
    ("command", "claimed", "true", "likely"),
    [
        ("count 8 8 9 10 8", 18, 15, "one run too many"),
        ("count 10 J Q Q K", 14, 10, "runs of three counted in place of the longer run"),
        ("count 2 4 4 5 10", 8, 6, "counted twice"),
        ("count 2H 4H 6H 8H KS --crib", 4, 0, "four of a suit counted in the crib"),
        ("count 9 T T J 2", 10, 8, "the pair counted again"),
        ("count 5H 5C TH QC JC", 20, 17, "doubled by a pair outside it"),
        ("count 5H 5C 5D JS 5S", 28, 29, "nobs (J♠) missed"),
        ("count AS AD 6C 7H 8S", 11, 13, "a fifteen (A♠ A♦ 6♣ 7♥) missed"),
        ("peg 7 6 8 6", 3, 0, "the repeated 6 breaks it"),
        ("peg 10 Q K", 3, 0, "it has a gap"),
        ("peg K Q A T K Q A T", 3, 2, "a go or last card added to 31"),
        ("peg 4 6 5", 2, 5, "a run of three (4 6 5) missed"),
    ],
)
def test_a_real_dispute_gets_its_verdict_first_and_its_likely_reason(
    crib, command, claimed, true, likely
):
    run = crib(f"{command} --claim {claimed}")
    assert run.status == 1
    assert f"it is {true}, not {claimed}" in run.out.splitlines()[0]
    assert any(row.startswith("Likely: ") and likely in row for row in run.out.splitlines())
    assert crib(f"{command} --claim {claimed} --json").json["claim"] == {
        "claimed": claimed,
        "verdict": "over" if claimed > true else "under",
        "difference": abs(claimed - true),
    }


def test_a_wrong_claim_ends_with_what_happens_now_and_the_rule(crib):
    over = crib("peg 7 6 8 6 --claim 3").out
    assert "in strict play the opponent also takes 3" in over
    assert "crib rules runs in the play" in over
    assert "the 6 stands" in crib("count 23kkq --claim 6").out
    assert "What now" not in crib("count 23kkq --claim 8").out


def test_nineteen_means_nothing(crib):
    run = crib("count TH JH 2D 7H KS --claim 19 --json")
    assert (run.status, run.json["claim"]["verdict"]) == (0, "correct")


@pytest.mark.parametrize("claimed", [25, 26, 27, 30])
def test_an_impossible_score_is_called_so(crib, claimed):
    assert f"{claimed} is impossible" in crib(f"count 4 4 5 6 6 --claim {claimed}").out


@pytest.mark.parametrize(
    ("cards", "claimed", "suits"),
    [
        ("555J 5H", 29, "the jack is in hearts"),
        ("555JS 5", 29, "the starter is in spades"),
        ("2D 4 6 8 K", 4, "all four in the hand are diamonds"),
        ("2 4 6 8 K", 5, "all five cards are one suit"),
    ],
)
def test_a_claim_that_suits_would_decide_says_which(crib, cards, claimed, suits):
    run = crib(f"count {cards} --claim {claimed} --json")
    assert (run.status, run.json["claim"]["verdict"]) == (0, "depends_on_suits")
    assert suits in run.json["claim_note"]


@pytest.mark.parametrize(
    ("command", "facts"),
    [
        ("count 2H 4H 6H 8H KS --crib", ["a crib needs all five"]),
        ("count 2H 4H 6H 8S QH", ["all four in the hand must match"]),
        ("count QH KS AD 3C 7H", ["the ace is always low", "don't pair"]),
        ("count AH 2D 3C 4S 8H", ["shorter runs inside"]),
        ("count 2H 3D 3C 4S 8H", ["already includes its pair"]),
        ("count JD 2H 4C 8S 6H", ["isn't nobs"]),
        ("count 2C 4D 6H 8S JD", ["nobody's nobs"]),
        ("count 2C 4D 6H 8S KD", []),
        ("peg 7 6 8 6", ["repeated 6", "don't all touch"]),
        ("peg 2 3 5", ["has a gap"]),
        ("peg 2 3 9 4", ["9 comes between"]),
        ("peg K 7 9 9", ["nothing carries over a restart"]),
        ("peg K 7 5 9", ["no go or last card on top"]),
        ("peg K 9 3 go A 6 go", ["paid once"]),
        ("peg 2H 6H KH", ["no flush in the play"]),
        ("peg 2 7", []),
    ],
)
def test_explain_gives_only_what_applies_to_these_cards(crib, command, facts):
    explained = crib(f"{command} --explain --json").json["explain"]
    assert len(explained) == len(facts), explained
    assert all(fact in said for fact, said in zip(facts, explained, strict=True))


# Each slip, with cards that invite it, what they really score, and what the slip makes of them.
@pytest.mark.parametrize(
    ("slip", "command", "true", "claimed"),
    [
        ("crib_flush", "count 2H 4H 6H 8H KS --crib", 0, 4),
        ("starter_flush", "count 2H 4H 6H 8S QH", 0, 4),
        ("long_flush", "count 2H 4H 6H 8H KS", 4, 5),
        ("starter_nobs", "count 2C 4D 6H 8S JD", 0, 1),
        ("heels", "count 2C 4D 6H 8S JD", 0, 2),
        ("wrong_jack", "count JD 2H 4C 8S 6H", 0, 1),
        ("ace_high", "count QH KS AD 3C 7H", 0, 3),
        ("pair_again", "count 9H TS TD JC 2D", 8, 10),
        ("threes_instead", "count 9H TS JD QC 2D", 5, 7),
        ("one_shorter", "count 9H TS JD QC 2S", 4, 7),
        ("threes_too", "count 9H TS JD QC 2S", 4, 10),
        ("outside_pair", "count 9H TS JD 2C 2S", 5, 8),
        ("extra_run", "count 8H 8S 9D TC 8D", 15, 18),
        ("ten_pair", "count TH QS 2D 6C 8H", 0, 2),
        ("ten_pairs", "count TH QS KD 2C 6H", 0, 6),
        ("fifteen_twice", "count 7H 8S AD KC 3H", 2, 4),
        ("near_fifteen", "count 2C 4D 6H 8S KD", 0, 2),
        ("gap", "count 6C 7D TH 4S KD", 0, 3),
        ("go_on_31", "peg K 7 5 9", 2, 3),
        ("go_twice", "peg K 9 3 go A 6 go", 1, 2),
        ("go_too_soon", "peg K 9 3", 0, 1),
        ("repeat", "peg 7 6 8 6", 0, 3),
        ("repeat_counted", "peg 7 6 8 6", 0, 4),
        ("double_run", "peg 7 6 8 6", 0, 8),
        ("gap", "peg 2 3 5", 0, 3),
        ("ace_high", "peg Q K A", 0, 3),
        ("interrupted", "peg 2 3 9 4", 0, 3),
        ("shorter_run", "peg A 2 3 4", 4, 7),
        ("apart", "peg 6 5 6", 0, 2),
        ("ten_pair", "peg K Q", 0, 2),
        ("restart", "peg K 7 9 9", 0, 2),
        ("flush", "peg 2H 6H KH", 0, 3),
    ],
)
def test_each_slip_explains_the_claim_that_it_leads_to(slip, command, true, claimed):
    word, _, cards = command.removesuffix(" --crib").partition(" ")
    if word == "peg":
        about = score_play(cards).plays
    else:
        *hand, starter = parse_cards(cards)
        about = score_hand(hand, starter, crib=command.endswith("--crib"))
    claim = Claim(about, claimed)
    slips = [mistake for reason in likely_reasons(claim) for mistake in reason.mistakes]
    assert claim.true == true
    assert [each.extra for each in slips if each.name == slip] == [claimed - true]
    assert all(each.topic in TOPIC_NAMES for each in slips)


def test_every_reason_offered_adds_up_to_the_number_claimed():
    chance, offered = Random(3), 0
    for _ in range(300):
        ranks = chance.choice(["A23456789TJQK", "A2TJQK", "45678"])
        *hand, starter = cards = chance.sample([c for c in scorer.PACK if c[0] in ranks], 5)
        *held, cut = parse_cards(" ".join(cards))
        laid = score_play(" ".join(cards)).plays
        for about, true in (
            (score_hand(held, cut), scorer.total(hand, starter)),
            (laid, laid[-1].points),
        ):
            for claimed in {*range(max(0, true - 7), true + 13)} - {19}:
                for reason in likely_reasons(Claim(about, claimed)):
                    added = sum(mistake.extra for mistake in reason.mistakes)
                    assert true + added - sum(item.points for item in reason.missed) == claimed
                    offered += 1
    assert offered > 1000


@pytest.mark.parametrize(
    ("play", "note"),
    [
        ("K 7 A 8 A 4 Q 9", "The A laid on 26 was taken to be Pone's"),
        ("K Q 2 3 --players Ann,Bob,Cy", 'or the name: "Bob: 3"'),
        ("K 7 A 8 dealer: A", None),
        ("K 7 A 8 go A", None),
        ("K 7 A 8 Q", None),
        ("K 7 4 A", None),
    ],
)
def test_a_card_that_another_player_could_have_laid_is_noted(crib, play, note):
    out = crib(f"peg {play}").out
    assert note in out if note else "Past 21" not in out


def test_a_bar_after_31_is_not_called_a_go(crib):
    barred = crib("peg K 7 5 dealer: 9 '|' 4")
    assert "go" not in barred.out.lower()
    assert crib("peg K 7 5 9 '|' 4 --json").json == crib("peg K 7 5 9 4 --json").json


def test_a_score_is_refused_without_the_cards_in_hand(crib):
    run = crib("peg J --score 116-108")
    assert (run.status, "--holding" in run.err) == (2, True)
    assert crib("peg J --holding '5 6 7 10' --score 116").status == 2
