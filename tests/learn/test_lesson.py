"""The lesson teaches each thing before it asks about it, and its figures are the scorer's."""

import re

import pytest

from crib_counter import parse_cards, score_play
from crib_counter.coach.discards import rank_throws
from crib_counter.data import data_toml
from crib_counter.rulebook.answers import example_hand
from crib_counter.rulebook.topics import Example, topics
from crib_counter.text import in_words

ANSWERS = [26, 21, 4, 0, 2, 2, 4, 5, 1, 8, 9, 5, 3]
STEPS = ["The board", "The deal", "The crib", "The starter", "The play", "The go", "The show"]
SCREENS = data_toml("learn/lesson.toml")


def typed(*answers):
    return "".join(f"{answer}\n" for answer in answers)


def test_enter_goes_through_the_whole_lesson_and_it_ends_by_offering_drill_and_game(crib):
    run = crib("learn", stdin=typed(*["" for _ in ANSWERS]))
    places = [run.out.index(f"\n{step}  ") for step in STEPS]
    assert (run.status, run.err, places) == (0, "", sorted(places))
    assert "you have 12, and the dealer 21" in run.out
    assert [row.partition(": ")[2] for row in run.out.splitlines()[-2:]] == [
        "crib drill",
        "crib game Ann Bob",
    ]


def test_the_lesson_takes_right_answers_in_words(crib):
    assert crib("learn", stdin=typed(*map(in_words, ANSWERS))).out.count("Correct") == len(ANSWERS)


def test_the_lesson_explains_misses(crib):
    out = crib("learn", stdin=typed(18, *ANSWERS[1:-1], 2)).out
    assert "It is 26, not 18.\n  It jumps the front peg" in out
    assert "Underclaimed: it is 3, not 2" in out
    assert "Likely: " in out


def test_the_lesson_waits_for_each_answer_and_can_be_left(crib):
    out = crib("learn", stdin=typed("", "q")).out
    assert "The deal" in out
    assert "The crib" not in out
    assert "crib drill" in out


@pytest.mark.parametrize(
    ("word", "title"),
    [
        ("pone", "The deal"),
        ("crib", "The crib"),
        ("starter", "The starter"),
        ("the play", "The play"),
        ("pair", "Pairs in the play"),
        ("run", "Runs in the play"),
        ("the go", "The go"),
        ("the show", "The show"),
        ("flush", "Flushes"),
        ("nob", "Nobs"),
    ],
)
def test_no_word_is_used_before_the_screen_that_teaches_it(crib, word, title):
    out = crib("learn", stdin=typed(*["hint\n" for _ in ANSWERS])).out
    assert not re.search(rf"(?i)\b{word}s?\b", out.partition(f"\n{title}  ")[0])
    assert word in SCREENS[title]["text"]


def test_whatever_scores_in_a_question_has_scored_in_an_example():
    shown = {"last_card"}  # its example is a sentence, since its cards would fill the screen
    for title, screen in SCREENS.items():
        shown.update(*map(scoring_kinds, screen.get("examples", ())))
        for question in screen.get("questions", ()):
            assert "cards" not in question or scoring_kinds(question) <= shown, title


def scoring_kinds(cards):
    if cards["kind"] == "play":
        return {item.kind for item in score_play(cards["cards"]).plays[-1].items}
    return {item.kind for item in example_hand(Example(cards["kind"], cards["cards"])).items}


def test_the_lesson_has_plain_words_beside_the_players_and_short_paragraphs():
    paragraphs = [row for screen in SCREENS.values() for row in screen["text"].splitlines()]
    for plain, players in (("non-dealer", '"pone"'), ("three of a kind", "pair royal")):
        assert plain in next(row for row in paragraphs if players in row)
    assert max(len(row.split()) for row in paragraphs) <= 45


def test_the_lesson_is_the_deal_of_the_basics_with_the_best_throw_and_the_true_scores():
    play, *counts = topics()["basics"].examples
    asked = [each for screen in SCREENS.values() for each in screen.get("questions", ())]
    assert {each.cards for each in (play, *counts)} <= {each.get("cards") for each in asked}
    pegged = score_play(play.cards).totals
    pone, dealer, box = (example_hand(each).total for each in counts)
    assert SCREENS["Winning"]["pegs"] == [
        [pegged["Pone"] + pone, pegged["Pone"]],
        [pegged["Dealer"] + dealer + box, pegged["Dealer"] + dealer],
    ]
    best = rank_throws(parse_cards("2H 3S KD KC JH AS"), False, True)[0]
    assert best.throw == parse_cards("JH AS")
