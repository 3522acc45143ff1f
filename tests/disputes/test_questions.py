import subprocess
import sys
from random import Random

import pytest
from helpers import cases
from independent import scorer

from crib_counter import CribError
from crib_counter.data import data_toml
from crib_counter.disputes.questions import _HAND_TOPICS, _PLAY_TOPICS, _WHAT_NEXT, question_report
from crib_counter.disputes.sentences import is_question
from crib_counter.rulebook.topics import topics


def counted(question):
    found = question_report(question, 80).json["counted"]
    return "; ".join(f"{c['kind']} {' '.join(c['cards'])} = {c['points']}" for c in found)


@pytest.mark.parametrize(("question", "expected"), cases("card_questions.tsv"))
def test_the_cards_in_a_question_are_counted_and_its_other_numbers_are_not(question, expected):
    assert counted(question) == expected


@pytest.mark.parametrize(
    ("question", "kind", "cards", "points", "claims", "may_go_unscored"), cases("disputes.tsv")
)
def test_a_dispute_is_settled_with_all_its_cards(
    question, kind, cards, points, claims, may_go_unscored
):
    (found,) = question_report(question, 80).json["counted"]
    assert (found["kind"], [card[0] for card in found["cards"]]) == (kind, cards.split())
    assert found["points"] == int(points)
    assert not claims or [each["claimed"] for each in found["claims"]] == list(
        map(int, claims.split())
    )


def test_totals_in_a_question_are_judged_first(crib):
    out = crib("rules I say 12 she says 14 for 4 5 5 6 with a king").out
    assert out.startswith("Both are wrong: it is 16.\n") and out.count("Likely") == 2
    assert crib("rules we pegged 6 4 5, I say 3 and he says 5").out.startswith(
        "5 is right and 3 is wrong"
    )


def test_cards_that_are_in_doubt_are_listed_with_a_line_that_scores_them(crib):
    out = crib("rules we played 4 5 6, can I play a 7 or a 3").out
    assert "none is scored" in out and "Source" in out
    offered = next(row for row in out.splitlines() if row.startswith("  crib "))
    assert offered.startswith("  crib peg 4 5 6 7") and crib(offered[7:]).status == 0


NAMES = dict(
    zip(
        "A23456789TJQK",
        "ace two three four five six seven eight nine ten jack queen king".split(),
        strict=True,
    )
)
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SPELLINGS = (
    lambda card: card[0].replace("T", "10"),
    lambda card: card[0].replace("T", "10").lower(),
    lambda card: card.replace("T", "10"),
    lambda card: card.lower(),
    lambda card: card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])],
    lambda card: NAMES[card[0]],
    lambda card: f"{NAMES[card[0]]} of {SUITS[card[1]]}",
)
FRAMES = (
    "how much is {0} {1} {2} {3} {4}",
    "what do I get for {0}, {1}, {2}, {3} and {4}?",
    "{0}-{1}-{2}-{3}-{4}, I count 12 and he counts 14",
    "I had {a0}, {a1}, {a2} and {a3}, and the cut was {a4}",
    "I say 8 she says 6 for {0} {1} {2} {3} with {a4}",
    "my hand was {0} {1} {2} {3} and he turned up the {4}. Is that 10 points?",
    "why can't the {0} be counted with {1} {2} {3} {4}",
    "I hold {0} {1} and also {2} {3}, and {a4} came up",
    "I kept {0} {1} {2} {3} and threw {a4}",
    "we had {0}-{1}-{2} down and the next one played is {a3}",
    "{0},{1},{2} has been played. If {a3} comes next, how many is that",
    "she opened with {a0}, I threw {a1}, she {a2}, I {a3} for 5 points, is that right",
    "Ann: {0} Bob: {1} Ann: {2} Bob: plays {a3}. What is that worth",
    "he led {a0}, I played {a1} and he played the {2}",
    "I played {a2} after he played {a0} and {a1}",
    "I put down {0}, he slapped down {1}, and I went with {2}",
    "we pegged {0} {1} {2}, then somebody found {a3} on the floor",
    "the count is 11 and I play {a0}, then she plays {a1}",
    "first {0}, second {1}, third {2}: is that a run in the play",
    "he played {0} for 2 and I played {1} for a run, then he had {a2}",
)


@pytest.mark.parametrize("frame", FRAMES)
def test_the_cards_scored_are_all_of_a_question_s_cards_or_none(frame):
    chance, size = Random(frame), frame.count("{")
    for _ in range(70):
        cards, spell = chance.sample(scorer.PACK, size), chance.choice(SPELLINGS)
        said = [spell(card) for card in cards]
        articles = {
            f"a{at}": f"{'an' if word[0] in 'aAe8' else 'a'} {word}" for at, word in enumerate(said)
        }
        question = frame.format(*said, **articles)
        try:
            found = question_report(question, 80).json["counted"]
        except CribError:
            continue
        for each in found:
            assert [card[0] for card in each["cards"]] == [card[0] for card in cards], question


def test_the_score_comes_first_and_then_the_rule_with_no_other_cards(crib):
    out = crib("rules we pegged 6 7 8 6, is that a run").out
    assert out.startswith("Play  6 7 8 6\n")
    assert "The last card scores 3 for a run of three (7 8 6)." in out
    score, rule = out.split("\nRuns in the play: ")
    assert "Source" in rule
    assert "Pone  " not in rule
    assert "Pone" in score


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("how do you count 3-3-3-3-9", "pairs"),
        ("how many points is 6 7 8 9 9", "double run"),
        ("if 4,6,5,3,4 is played is that a double run", "runs in the play"),
        ("in pegging is 7 then 6 then 8 then 6 a run", "runs in the play"),
        ("the play was 8 7 8 7, do we both get pairs", "pairs"),
        ("is 2h 4h 6h 8h in the crib with a ks cut worth 4", "flush"),
        ("we played K Q 5 6, is it 2 or 3", "31"),
        ("I have 5 5 10 K and the starter is a 5, how many fifteens is that", "fifteens"),
        ("zzz 2 4 6 8 K", "show"),
    ],
)
def test_a_question_with_cards_gets_the_rule_that_decides_it(question, topic):
    answer = question_report(question, 80).json
    assert (answer["topic"], answer["sure"]) == (topic, True)


def test_every_topic_that_the_data_names_is_in_the_rulebook():
    mistakes = data_toml("disputes/mistakes.toml")
    named = {*_HAND_TOPICS, *_PLAY_TOPICS, *_WHAT_NEXT}
    named |= {row["topic"] for place in mistakes.values() for row in place.values()}
    assert named <= set(topics())


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("how much is 5 5 5 5 5", "A pack has four 5s"),
        ("what should I throw from 5 5 6 7 J K", "crib discard"),
    ],
)
def test_cards_that_cannot_be_scored_are_not_passed_over(crib, question, cause):
    run = crib("rules", question)
    assert (run.status, cause in run.out.splitlines()[0]) == (0, True)
    assert crib("rules --json", question).json["counted"] == []


def test_any_hand_in_any_frame_gets_the_independent_score():
    chance = Random(20)
    frames = (
        "how many points is {hand} with the {cut} cut",
        "I had {hand} and the starter was the {cut}, is it 8 or 10?",
        "we were 98 to 110, the cut was {cut} and my hand was {hand}",
        "what does {hand} {cut} score",
    )
    for _ in range(60):
        *hand, cut = chance.sample(scorer.PACK, 5)
        question = chance.choice(frames).format(
            hand=chance.choice((" ", ", ", "-")).join(hand), cut=cut
        )
        assert counted(question) == f"hand {' '.join(hand)} {cut} = {scorer.total(hand, cut)}"


def test_any_jumble_of_a_question_s_words_is_answered_or_refused():
    chance, answered = Random(7), 0
    words = " ".join(question for question, _ in cases("card_questions.tsv")).split()
    for _ in range(150):
        try:
            report = question_report(" ".join(chance.choices(words, k=chance.randint(1, 14))), 40)
        except CribError:
            continue
        answered += bool(report.json["counted"])
    assert answered > 3


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("who goes first", True),
        ("What\u2019s a skunk", True),
        ("is 7 8 9 a run", True),
        ("7 8 9 a run?", True),
        ("can I lay two cards", True),
        ("will I be skunked", True),
        ("we played 4 6 5, is that a run", True),
        ("a12 # how many is that?", False),
        ("Will gets 2", False),
        ("can't go", False),
        ("can not go", False),
        ("Isla gets 2", False),
        ("Howard 8 points", False),
        ("why", False),
        ("?", False),
        ("7 8 9", False),
        ("", False),
    ],
)
def test_only_what_is_plainly_a_question_is_one(typed, asked):
    assert is_question(typed) is asked


@pytest.mark.slow
def test_telling_a_question_loads_neither_the_rulebook_nor_the_coach():
    program = (
        "import sys; from crib_counter.disputes.sentences import is_question;"
        "print(is_question('who goes first'),"
        "[m for m in sys.modules if 'rulebook' in m or 'coach' in m])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "True []"
