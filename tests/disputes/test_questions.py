from random import Random

import pytest
from helpers import cases
from independent import scorer

from crib_counter import CribError
from crib_counter.data import data_toml
from crib_counter.disputes.questions import _HAND_TOPICS, _PLAY_TOPICS, _WHAT_NEXT, question_report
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


@pytest.mark.parametrize(("question", "cards", "points", "totals", "must"), cases("verdicts.tsv"))
def test_only_the_right_cards_and_the_claimed_totals_are_judged(
    question, cards, points, totals, must
):
    found = question_report(question, 80).json["counted"]
    assert len(found) == bool(cards)
    for each in found:
        judged = [str(claim["claimed"]) for claim in each["claims"]]
        assert [card[0] for card in each["cards"]] == cards.split()
        assert int(points) in (each["totals_by_suits"] or [each["points"]])
        assert judged == totals.split() if must == "yes" else set(judged) <= set(totals.split())


@pytest.mark.parametrize(("question", "totals"), cases("claimed_totals.tsv"))
def test_a_call_a_part_or_a_difference_is_no_claim(question, totals):
    (found,) = question_report(question, 80).json["counted"]
    assert " ".join(str(claim["claimed"]) for claim in found["claims"]) == totals


@pytest.mark.parametrize(
    ("question", "totals"),
    [
        ("5 5 10 j cut q, 16 or 17? jack is hearts so is the queen", "17 or 18"),
        ("5 5 5 j cut 5, jack is the same suit as the cut, is it 29", "28 or 29"),
        ("5 5 5 j cut 5 with nobs, 28 or 29?", "28 or 29"),
        ("2 4 6 8 of hearts cut ks, is it 0", "0 or 4"),
        ("2 4 6 8 cut k, they are all hearts, is it 0 or 4", "0, 4 or 5"),
        ("2 4 6 8 all hearts except the 8, cut k, how much", "0, 4 or 5"),
    ],
)
def test_suits_that_were_not_read_leave_the_verdict_open(crib, question, totals):
    out, (found,) = crib("rules", question).out, crib("rules --json", question).json["counted"]
    assert out.startswith(f"It depends on the suits: it is {totals}.\n") and "Likely" not in out
    assert {claim["verdict"] for claim in found["claims"]} <= {"depends_on_suits"}


@pytest.mark.parametrize(
    "question", ["5 5 6 7 cut 8 all red, I say 12", "2 4 6 8 all hearts cut k, is it 4"]
)
def test_suits_that_were_read_or_cannot_matter_leave_the_verdict_alone(crib, question):
    assert crib("rules", question).out.startswith("Correct")


def test_cards_in_doubt_get_the_rule_and_the_same_two_examples(crib):
    for question in ("we played 4 5 6, can I play a 7 or a 3", "4, 4 for 29 and a go, then a 4"):
        run = crib("rules", question)
        assert run.out.startswith("The cards weren't scored.") and "Source" in run.out
        offered = [row[7:] for row in run.out.splitlines() if row.startswith("  crib ")]
        assert offered == ["count 2H 3S KD KC QH", "peg 7 8 9"]
        assert crib("rules --json", question).json["counted"] == []
    assert [crib(example).status for example in offered] == [0, 0]


@pytest.mark.parametrize("command", ["count 2h 4h 6h 8h ks", "rules how much is 2h 4h 6h 8h ks"])
def test_a_crib_is_told_why_four_of_a_suit_are_no_flush(crib, command):
    assert "There is no flush:" in crib(f"{command} in the crib").out
    assert "There is no flush:" not in crib(command).out
    assert "There is no flush:" not in crib(f"{command.replace('ks', 'kh')} in the crib").out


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
# Wordings whose cards are plain, and wordings that leave room for doubt.
PLAIN_FRAMES = (
    "how much is {0} {1} {2} {3} {4}",
    "what do I get for {0}, {1}, {2}, {3} and {4}?",
    "{0}-{1}-{2}-{3}-{4}, I count 12 and he counts 14",
    "I had {a0}, {a1}, {a2} and {a3}, and the cut was {a4}",
    "I say 8 she says 6 for {0} {1} {2} {3} with {a4}",
    "my hand was {0} {1} {2} {3} and he turned up the {4}. Is that 10 points?",
    "why can't the {0} be counted with {1} {2} {3} {4}",
    "we had {0}-{1}-{2} down and the next one played is {a3}",
    "{0},{1},{2} has been played. If {a3} comes next, how many is that",
    "she opened with {a0}, I threw {a1}, she {a2}, I {a3} for 5 points, is that right",
    "Ann: {0} Bob: {1} Ann: {2} Bob: plays {a3}. What is that worth",
    "he led {a0}, I played {a1} and he played the {2}",
    "the count is 11 and I play {a0}, then she plays {a1}",
)
DOUBTFUL_FRAMES = (
    "I hold {0} {1} and also {2} {3}, and {a4} came up",
    "I kept {0} {1} {2} {3} and threw {a4}",
    "I played {a2} after he played {a0} and {a1}",
    "I put down {0}, he slapped down {1}, and I went with {2}",
    "we pegged {0} {1} {2}, then somebody found {a3} on the floor",
    "first {0}, second {1}, third {2}: is that a run in the play",
    "he played {0} for 2 and I played {1} for a run, then he had {a2}",
)


def scored_in(question):
    try:
        return question_report(question, 80).json["counted"]
    except CribError:
        return []


@pytest.mark.parametrize("frame", [*PLAIN_FRAMES, *DOUBTFUL_FRAMES])
def test_the_cards_scored_are_all_of_a_question_s_cards_or_none(frame):
    chance, size, scored = Random(frame), frame.count("{"), 0
    for _ in range(70):
        cards, spell = chance.sample(scorer.PACK, size), chance.choice(SPELLINGS)
        said = [spell(card) for card in cards]
        articles = {
            f"a{at}": f"{'an' if word[0] in 'aAe8' else 'a'} {word}" for at, word in enumerate(said)
        }
        question = frame.format(*said, **articles)
        for each in scored_in(question):
            assert [card[0] for card in each["cards"]] == [card[0] for card in cards], question
            scored += 1
    assert scored >= 45 or frame in DOUBTFUL_FRAMES


HANDS = ("{hand} cut {cut}", "I had {hand} and the starter was the {cut}", "{hand} {cut}")
TOTALS = ("I say {0} he says {1}", "is it {0} or {1}", "my wife counts {0} and I make it {1}")
# Remarks whose numbers are nobody's total for the cards.
REMARKS = (
    *("she counted 15-2 15-4", "fifteen two and a pair is {n}", "I get {n} for the fifteens"),
    *("he says I missed {n} points", "he says it's {n} too many", "we are {n} points apart"),
    *("is the run worth {n}", "the pairs make it {n}", "I need {n} points to win", "{n} to go"),
    *("last game I got {n}", "he got {n} in his crib", "I pegged {n} points in the play"),
    *("he claimed an extra {n} points", "she counts {n} plus the run", "he says {n} less"),
    *("for another {n} points", "without the cut I say {n}", "he claims {n} for muggins"),
    *("we were 98 to 110", "it's getting late", "who is right", "we play every week", "please"),
)


def test_whatever_is_said_round_a_hand_only_its_cards_and_totals_are_judged():
    chance, scored, judged = Random(35), 0, 0
    for _ in range(600):
        *hand, cut = cards = chance.sample(scorer.PACK, 5)
        *totals, other = chance.sample([2, 4, 6, 8, 9, 10, 12, 14, 16, 17, 20, 24], 3)
        spell = chance.choice(SPELLINGS)
        clauses = [
            chance.choice(HANDS).format(hand=" ".join(map(spell, hand)), cut=spell(cut)),
            chance.choice(TOTALS).format(*totals),
            *(remark.format(n=other) for remark in chance.sample(REMARKS, chance.randint(1, 2))),
        ]
        chance.shuffle(clauses)
        question = chance.choice((", ", ". ", " and ", "; ")).join(clauses)
        for each in scored_in(question):
            assert [card[0] for card in each["cards"]] == [card[0] for card in cards], question
            assert {claim["claimed"] for claim in each["claims"]} <= set(totals), question
            scored += 1
            judged += len(each["claims"]) == 2
    assert scored > 400 and judged > 150, (scored, judged)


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
    ("question", "points"),
    [
        ("my crib was {}, I say 4", [0]),
        ("{} in my box, I say 4", [0]),
        ("playing crib last night I had {}, I say 4", [4]),
        ("it was her crib, I had {}, I say 4", []),
        ("I kept {} and it's my crib, I say 4", []),
        ("I had {}, I say 4, he says flushes only count in the crib", []),
        ("{}, not the crib, I say 4", []),
        ("moms crib was {}, I say 4", []),
        ("{} in the kitty, I say 4", []),
    ],
)
def test_four_of_a_suit_are_scored_only_if_they_are_plainly_a_hand_or_a_crib(question, points):
    found = question_report(question.format("2h 4h 6h 8h cut ks"), 80).json["counted"]
    assert [each["points"] for each in found] == points


@pytest.mark.parametrize(
    "cut", ["cut 2 or 3", "no 6 cut", "I didn't cut a 6", "I hoped to cut a 6", "I wanted a 6 cut"]
)
def test_a_starter_that_may_not_have_been_cut_is_not_scored(cut):
    assert counted(f"hand 7 8 9 K, {cut}, I say 5") == ""


@pytest.mark.parametrize(
    ("question", "totals"),
    [
        ("how many points is 4 5 5 6 cut K? I say 14", [14]),
        ("4 5 5 6 cut K, what is it worth? I say 14", [14]),
        ("4 5 5 6 cut K, I counted 14, how many did I miss? I say 2", [14]),
        ("4 5 5 6 cut K, she said 18, how many does she go back, 2 or 4?", [18]),
        ("4 5 5 6 cut K, how much does the cut add? I say 4", []),
        ("4 5 5 6 cut K, how many cards do we deal, 5 or 6?", []),
        ("4 5 5 6 cut K, hand and crib together I make it 22", []),
        ("4 5 5 6 cut K, plus my crib I make it 22", []),
        ("4 5 5 6 cut K, nobody says 14", []),
        ("pegging 2 3 4 what's the count, is it 8", []),
        ("pegging 7 7 7, I say 8 in total", []),
        ("pegging 4 6 5, I say 3 in total", [3]),
    ],
)
def test_a_number_that_answers_another_question_is_no_claim(question, totals):
    (found,) = question_report(question, 80).json["counted"]
    assert [claim["claimed"] for claim in found["claims"]] == totals
