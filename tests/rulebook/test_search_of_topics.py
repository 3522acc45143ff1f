"""A question in a player's own words finds the topic that settles it."""

import re
import subprocess
import sys
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest
from helpers import CASES, text

from crib_counter import CribError
from crib_counter.rulebook.answers import answer, answer_lines
from crib_counter.rulebook.topics import topics
from tools import score_questions
from tools.score_questions import ADMITTED, NAMED_NEXT, SETTLED, WRONG, outcome, read_questions

TOPICS = list(topics().values())


@pytest.mark.parametrize(
    ("words", "topic"),
    [
        ("nibs", "heels"),
        ("knobs", "nobs"),
        ("lurch", "skunk"),
        ("box", "crib"),
        ("Last Card", "go"),
        ("mugins", "muggins"),
        ("renig", "renege"),
        ("flsuh", "flush"),
        ("runs-in-the-play", "runs in the play"),
        ("what is a double skunk?", "skunk"),
        ("over", "overpegging"),
    ],
)
def test_a_topic_is_found_by_the_words_people_use(words, topic):
    assert answer(words).topic.name == topic


@pytest.mark.parametrize(("question", "wanted"), list(read_questions(CASES / "questions.tsv")))
def test_the_first_answer_settles_it(question, wanted):
    for asking in (question, f"{question.upper()}?", f"Please, {question}"):
        assert outcome(asking, wanted)[0] in (SETTLED, ADMITTED)


@pytest.mark.slow
def test_most_questions_are_settled_and_most_with_no_answer_are_admitted():
    rows = list(read_questions(CASES / "more_questions.tsv"))
    tally = Counter(outcome(*row)[0] for row in rows)
    unanswerable = sum(wanted == ["none"] for _, wanted in rows)
    assert tally[SETTLED] >= 0.93 * (len(rows) - unanswerable)
    assert tally[WRONG] + tally[NAMED_NEXT] <= 0.01 * len(rows)
    assert tally[ADMITTED] >= 0.8 * unanswerable > 100


def test_the_scoring_tool_counts_each_outcome(capsys):
    rows = ["nibs\theels", "nibs\tshuffle", "zzz\tgo|31", "zzz\tnone", "flush\tnone", "go\tgo"]
    Path("asked.tsv").write_text("\n".join(["question\ttopics", *rows]))
    score_questions.main("asked.tsv")
    totals = capsys.readouterr().out.partition("\n\n")[2]
    assert re.findall(r"(?m)^ +(\d+) ", totals) == ["2", "0", "1", "0", "1", "1", "1"]


@pytest.mark.parametrize("name", ["skunk", "flush", "muggins", "nobs", "renege", "misdeal"])
@pytest.mark.parametrize("place", ["in a playoff", "at the Elks lodge in Duluth", "online"])
def test_a_question_that_names_a_topic_gets_that_topic(name, place):
    assert answer(f"does a {name} count {place}").topic.name == name


def test_a_jack_from_a_wrong_cut_never_gets_the_ruling_for_heels():
    cutters = ["the wrong player", "the wrong person", "the dealer by mistake", "me by accident"]
    forms = ["a jack cut by {}", "do I get two for a jack cut by {}", "nibs when it was cut by {}"]
    for form, cutter in product(forms, cutters):
        assert answer(form.format(cutter)).topic.name == "wrong cut", form.format(cutter)
    assert answer("a jack was cut, who gets two").topic.name == "heels"
    assert "scores nothing if the wrong player cut it" in text(answer_lines(answer("heels")))


@pytest.mark.slow
def test_any_words_get_an_answer_or_a_refusal():
    chance, words = Random(1), " ".join(topic.text for topic in TOPICS).split()
    for _ in range(30):
        question = " ".join(chance.sample([*words, '"', "NEAR(", "*", "٣"], chance.randint(1, 60)))
        try:
            found = answer(question)
        except CribError as refusal:
            assert "No rule is about" in str(refusal)
        else:
            assert len({found.topic.name, *found.see_also}) == 3


@pytest.mark.slow
def test_a_game_that_asks_no_rule_loads_no_search():
    code = "import sys, crib_counter.cli.main as m; m.main(['game', 'Cy', 'Di'])"
    code += "; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], input=b"", capture_output=True, check=True)
    assert b"crib_counter.rulebook.search" not in run.stdout
    assert b"snowballstemmer" not in run.stdout
    assert b"crib_counter.table" in run.stdout


def test_a_question_needs_no_sqlite(crib, monkeypatch):
    monkeypatch.setitem(sys.modules, "sqlite3", None)
    assert crib("rules he was reshufling between hands --json").json["topic"] == "shuffle"
