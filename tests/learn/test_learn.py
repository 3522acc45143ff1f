import shlex
from itertools import islice, product
from random import Random
from statistics import fmean

import pytest
from helpers import text
from independent import scorer

from crib_counter import parse_cards
from crib_counter.cards import PACK
from crib_counter.coach.discards import rank_throws
from crib_counter.coach.starters import starters_that_help
from crib_counter.learn.drill import exercises
from crib_counter.learn.lesson import screens
from crib_counter.learn.quiz import points_question
from crib_counter.rulebook.topics import topics
from crib_counter.scoring.ranks import rank_points
from crib_counter.scoring.show import HandScore
from crib_counter.text import in_words

ANSWERS = [26, 21, 4, 6, 2, 2, 4, 5, 1, 8, 9, 3]
STEPS = ["The board", "The deal", "The throw", "The cut", "The play", "The go", "The show"]


def typed(*answers):
    return "".join(f"{answer}\n" for answer in answers)


def drilled(count):
    return [points_question(exercise).answer for exercise in islice(exercises(7), count)]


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
    assert "It is 26, not 18.\n  It leaps the front peg" in out
    assert "Underclaimed: it is 3, not 2" in out
    assert "Likely: " in out


def test_the_lesson_waits_for_each_answer_and_can_be_left(crib):
    out = crib("learn", stdin=typed("", "q")).out
    assert "The deal" in out
    assert "The throw" not in out
    assert "crib drill" in out


def test_the_lesson_tells_the_rulebooks_own_rules_and_makes_the_best_throw():
    told = "\n".join(text(screen.told) for screen in screens(80))
    for name in ("pegs", "deal", "crib", "starter card", "play", "go", "show"):
        assert topics()[name].text in told
    assert "dealt 2♥ 3♠ K♦ K♣ J♥ A♠" in told
    assert rank_throws(parse_cards("2H 3S KD KC JH AS"), False, True)[0].throw == parse_cards(
        "JH AS"
    )


@pytest.mark.parametrize("form", ["{n}", "{word}", " {word} points. ", "It's {n}", "{shouted}"])
def test_a_drill_takes_numbers_as_they_are_said(crib, form):
    said = [form.format(n=n, word=in_words(n), shouted=in_words(n).upper()) for n in drilled(10)]
    assert "10 of 10 right" in crib("drill --seed 7", stdin=typed(*said)).out


def test_in_a_drill_hint_and_help_cost_nothing_and_a_skip_is_shown_but_not_marked(crib):
    first, second = drilled(2)
    run = crib("drill --seed 7 --hands 2", stdin=typed("help", "skip", "hint", second))
    assert f"It is {first}." in run.out
    assert "The count is " in run.out
    assert "crib rules points" in run.out
    assert "1 of 1 right" in run.out
    assert not run.err


def test_a_hint_names_what_scores_and_nothing_else():
    for exercise in islice(exercises(1), 200):
        last = exercise if isinstance(exercise, HandScore) else exercise[-1]
        kinds, hint = {item.kind for item in last.items}, points_question(exercise).hint
        assert ("add up to 15" in hint) == ("fifteen" in kinds)
        assert ("in a row" in hint) == ("run" in kinds)


@pytest.mark.parametrize(
    ("words", "flag"),
    [
        ("5 5 j q k 2 my crib", "--dealer"),
        ("My own crib: 5 5 j q k 2", "--dealer"),
        ("5 5 j q k 2, it's my crib", "--dealer"),
        ("5 5 j q k 2 as dealer", "--dealer"),
        ("5 5 j q k 2 our box", "--dealer"),
        ("5 5 j q k 2 their crib", "--pone"),
        ("5 5 j q k 2 to HIS crib", "--pone"),
        ("5 5 j q k 2 (her crib)", "--pone"),
        ("5 5 j q k 2 not my crib", "--pone"),
        ("5 5 j q k 2 my opponent's crib", "--pone"),
    ],
)
def test_whose_crib_it_is_can_be_said_in_words(crib, words, flag):
    assert crib("discard --json", *words.split()).json == crib(f"discard 55jqk2 {flag} --json").json


@pytest.mark.parametrize("words", ["my crib --pone", "my crib their crib", "crib", "dealers crib"])
def test_a_crib_that_could_be_either_players_is_refused(crib, words):
    run = crib(f"discard 55jqk2 {words}")
    assert run.status == 2
    assert "Whose crib" in run.err


@pytest.mark.parametrize(
    ("dealt", "reason"),
    [
        ("555J44 --dealer", "14 points already, and 16 of the 46 starters"),
        ("555J44 --dealer", "4 4 sends a pair to your own crib"),
        ("A2678K --pone", "A K keeps fives and pairs out of the opponent's crib"),
        ("5555JJ --pone", "J J gives the opponent a pair, but don't spoil a hand"),
        ("A379JK --dealer", "would cost more than it gains"),
    ],
)
def test_the_best_throw_has_a_reason(crib, dealt, reason):
    assert reason in crib(f"discard {dealt} --json").json["reason"]
    assert reason in crib(f"discard {dealt}").out


def test_the_starters_that_help_are_those_that_add_points_by_rank():
    chance = Random(3)
    for _ in range(20):
        dealt = tuple(chance.sample(PACK, 6))
        keep = " ".join(str(card)[0] for card in dealt[:4])
        totals = {cut: _by_rank(f"{keep} {str(cut)[0]}") for cut in PACK if cut not in dealt}
        helped = sum(total > _by_rank(keep) for total in totals.values())
        assert starters_that_help(dealt[:4], dealt) == helped


def _by_rank(cards):
    return rank_points(tuple(sorted(card.rank for card in parse_cards(cards))))


@pytest.mark.parametrize("hand", ["5 5 5 J", "5H 5C 5S J", "5 5 5 JD", "J J 5 5", "2H 4H 6 J"])
def test_with_suits_missing_each_starter_is_shown_with_every_score_it_could_bring(crib, hand):
    choices = [[card[0] + suit for suit in card[1:] or "CDHS"] for card in hand.split()]
    hands = [h for h in product(*choices) if len(set(h)) == 4 and len({c[1] for c in h}) > 1]
    outcomes = [(c[0], scorer.total(list(h), c)) for h in hands for c in scorer.PACK if c not in h]
    cuts = crib(f"count {hand} --json").json["cuts"]
    assert {(row["rank"], row["total"]): row["chance"] for row in cuts["rows"]} == {
        each: round(outcomes.count(each) / len(outcomes), 6) for each in set(outcomes)
    }
    assert cuts["mean"] == round(fmean(total for _, total in outcomes), 4)
    assert sum(row["ways"] for row in cuts["rows"]) == 48
    assert all(abs(row["ways"] - 48 * row["chance"]) < 0.501 for row in cuts["rows"])
    assert {type(row["ways"]) for row in cuts["rows"]} == {int}


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("start", "game Ann Bob"),
        ("new game", "game Ann Bob"),
        ("start a new game with Cy Di", "game Cy Di"),
        ("Cy Di", "game Cy Di"),
        ("play 7 8 9", "peg 7 8 9"),
        ("how to play", "learn"),
        ("teach me", "learn"),
        ("what is a skunk", "rules what is a skunk"),
        ("help flush", "rules flush"),
        ("throw 5 5 j q k 2", "discard 5 5 j q k 2 --dealer"),
        ("score", "count --help"),
        ("practice 5", "drill --help"),
        ("quit", "--help"),
    ],
)
def test_a_suggestion_for_an_unknown_command_is_one_that_works(crib, home, words, meant):
    run = crib(words)
    assert (run.status, run.out, run.err.splitlines()[-1]) == (2, "", f"  crib {meant}")
    assert not home.exists()
    assert crib(meant).status == 0


def test_whatever_follows_a_guessed_word_the_suggestion_works(crib):
    chance = Random(5)
    firsts = "play new score hand throw cuont pge how practise odd 5 k --json".split()
    for _ in range(40):
        rest = chance.choices("5 k 7 go Cy game to --dealer".split(), k=chance.randint(0, 5))
        suggestion = crib(chance.choice(firsts), *rest).err.splitlines()[-1]
        assert crib(shlex.join(shlex.split(suggestion)[1:])).status == 0, suggestion


def test_a_drill_repeats_from_its_seed_and_ends_with_accuracy_and_pace(crib):
    asked = [question for question, _ in zip(exercises(7), range(5), strict=False)]
    assert {getattr(question, "crib", "play") for question in asked} == {False, True, "play"}
    right = [q.total if isinstance(q, HandScore) else q[-1].points for q in asked]
    answers = "\n".join(map(str, [right[0] + 2, "what?", *right[1:]]))
    first, second = (crib("drill --seed 7 --hands 5", stdin=answers) for _ in range(2))
    assert "Overclaimed" in first.out
    assert "4 of 5 right (80%), at " in first.out
    assert "as a number" in first.err
    assert first.out.partition("right (")[0] == second.out.partition("right (")[0]


def test_a_drill_can_be_left_early(crib):
    assert "Nothing was answered" in crib("drill", stdin="q").out
