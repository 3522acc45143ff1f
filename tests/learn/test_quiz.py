"""The drill, and the marking of a learner's answers."""

from itertools import islice

import pytest

from crib_counter.learn.quiz import exercises, points_question
from crib_counter.scoring.show import HandScore
from crib_counter.text import in_words


def typed(*answers):
    return "".join(f"{answer}\n" for answer in answers)


def drilled(count):
    return [points_question(exercise).answer for exercise in islice(exercises(7), count)]


def test_enter_gives_the_answer_in_a_drill(crib):
    run = crib("drill --seed 7 --hands 2", stdin=typed("", drilled(2)[1]))
    assert (f"It is {drilled(1)[0]}." in run.out, run.err) == (True, "")
    assert "1 of 1 right" in run.out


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


def test_a_drill_repeats_from_its_seed_and_ends_with_accuracy_and_pace(crib):
    asked = [question for question, _ in zip(exercises(7), range(5), strict=False)]
    assert {getattr(question, "crib", "play") for question in asked} == {False, True, "play"}
    right = [q.total if isinstance(q, HandScore) else q[-1].points for q in asked]
    answers = "\n".join(map(str, [right[0] + 2, "what?", *right[1:]]))
    first, second = (crib("drill --seed 7 --hands 5", stdin=answers) for _ in range(2))
    assert "Overclaimed" in first.out
    assert "4 of 5 right (80%), at " in first.out
    assert "with a number" in first.err
    assert first.out.partition("right (")[0] == second.out.partition("right (")[0]


def test_a_drill_can_be_left_early(crib):
    assert "Nothing was answered" in crib("drill", stdin="q").out
