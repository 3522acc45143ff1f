import re
import subprocess
import sys
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest
from helpers import CASES, Sitting, cases, text

from crib_counter import CribError, score_play
from crib_counter.data import data_toml
from crib_counter.rulebook.answers import answer, answer_lines, topics_lines
from crib_counter.rulebook.search import NO_RULE
from crib_counter.rulebook.topics import topics
from crib_counter.rules import VARIANTS
from tools import score_questions
from tools.score_questions import ADMITTED, NAMED_NEXT, SETTLED, WRONG, outcome, read_questions

TOPICS = list(topics().values())
MISHAPS = [topic for topic in TOPICS if topic.group.endswith("mishaps")]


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


def test_no_word_leads_to_two_topics():
    for topic in TOPICS:
        for words in (topic.name, *topic.aliases):
            assert answer(words).topic is topic


@pytest.mark.parametrize(("topic", "aliases"), cases("released_topics.tsv"))
def test_released_names_and_aliases_keep_their_meaning(topic, aliases):
    assert {answer(words).topic.name for words in (topic, *aliases.split(", "))} == {topic}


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


def test_a_weak_match_is_admitted_first_and_the_nearest_topics_are_named(crib):
    asking = "rules can I borrow points from the next hand"
    run, found = crib(asking), crib(asking, "--json").json
    assert (run.status, found["sure"]) == (0, False)
    assert run.out.startswith("The rulebook may have no answer to that.")
    assert all(f"{name}: " in run.out.lower() for name in (found["topic"], *found["see_also"]))
    assert crib("rules who goes first --json").json["sure"] is True


def test_whose_deal_it_is_gets_the_rule_of_the_deal_with_its_hard_words_explained(crib):
    out = crib("rules whose turn is it to deal").out
    assert "the deal alternates" in out.splitlines()[0]
    assert "Pone: the player who isn't dealing" in crib("rules who counts first").out


def test_a_refusal_names_the_nearest_topics(crib):
    assert re.search("nearest topics are .*board", crib("rules what wood is best for a board").err)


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


@pytest.mark.parametrize(
    ("name", "ruling"),
    [
        ("throw taken back", "wrong side of the board, that player may take the throw back"),
        ("face-up starter", "keep their hands"),
        ("crib mixed up", "plays on with the crib's cards, and loses the points pegged"),
        ("crib mixed up", "If pone mixes them, the dealer takes 6"),
        ("renege", "taken back freely"),
        ("renege", "played or dead"),
        ("two cards laid", "the one that matches the count"),
        ("crib seen", "draws that player's throw"),
        ("muggins", "called wrongly"),
        ("false claim of game", "even if the opponent's points win the game"),
    ],
)
def test_a_topic_gives_the_whole_of_its_sources_ruling(name, ruling):
    assert ruling in text(answer_lines(answer(name)))


def test_a_topics_own_cards_can_be_left_out():
    found = answer("runs in the play")
    assert "The second 6" in text(answer_lines(found))
    assert "6" not in text(answer_lines(found, examples=False))


def test_every_variant_has_a_topic_whose_example_is_a_hand_of_its_size():
    for variant in VARIANTS[1:]:
        assert [example.kept for example in topics()[variant.name].examples] == [variant.kept]


@pytest.mark.parametrize("question", ["zzz", "bananas cards", "rules of poker", "?!", "é 🂡"])
def test_a_question_about_nothing_in_the_book_is_refused(crib, question):
    run = crib("rules", question)
    assert (run.status, run.out) == (2, "")
    assert "No rule is about" in run.err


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


def test_the_next_two_topics_are_named_and_can_be_asked_for(crib):
    found = crib("rules forgot to peg his heels --json").json
    out = crib("rules forgot to peg his heels").out
    assert out.startswith("Heels forgotten: The dealer can peg 2")
    assert all(f"{name}: {topics()[name].answer}" in out for name in found["see_also"])
    assert [answer(name).topic.name for name in found["see_also"]] == found["see_also"]
    assert len(found["see_also"]) == 2


def test_every_topic_has_its_ways_of_asking():
    assert set(data_toml("rulebook/asked.toml")) == {*topics(), NO_RULE}


def test_the_list_has_every_topic_on_one_screen():
    rows = text(topics_lines(80)).splitlines()
    assert sum(-(-len(row) // 80) for row in rows) < 24
    assert all(topic.name in " ".join(" ".join(rows).split()) for topic in TOPICS)


@pytest.mark.parametrize("topic", MISHAPS, ids=lambda topic: topic.name)
def test_each_mishap_says_what_to_type_and_the_table_takes_it(topic):
    lines = re.findall('"(.*?)"', topic.case)
    assert lines
    before = ["set bob 20", "set ann 20"]
    if topic.name == "slip in the play":
        before = ["cut 2", "4", "5"]
    for line in lines:
        assert Sitting(*before).say(line)


def test_the_table_of_points_agrees_with_the_scorer():
    plays = {"Fifteen": "K 5", "Pair": "4 4", "Three of a kind": "4 4 4"}
    plays |= {"Four of a kind": "4 4 4 4", "Thirty-one": "K Q 9 2"}
    told = {name: play for name, play, _ in topics()["points"].rows}
    assert {name: int(told[name]) for name in plays} == {
        name: score_play(cards).plays[-1].points for name, cards in plays.items()
    }


@pytest.mark.slow
def test_a_game_that_asks_no_rule_loads_no_search():
    code = "import sys, crib_counter.cli.main as m; m.main(['game', 'Cy', 'Di'])"
    code += "; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], input=b"", capture_output=True, check=True)
    assert b"crib_counter.rulebook.search" not in run.stdout
    assert b"snowballstemmer" not in run.stdout
    assert b"crib_counter.table" in run.stdout


def test_every_topic_has_an_example_and_a_source(crib):
    topics = crib("rules --json").json["topics"]
    assert all(topic["examples"][0] and topic["source"] for topic in topics)
    assert "house rule" in crib("rules double skunk").out
    assert "wording not confirmed" in crib("rules overpegging").out


def test_the_basics_are_one_deal_from_one_pack():
    play, pone, dealer, box = (example.cards.split() for example in answer("basics").topic.examples)
    laid = score_play(" ".join(play)).plays
    for seat, hand in enumerate((pone, dealer)):
        assert {str(each.card) for each in laid if each.seat == seat} == set(hand[:4])
    assert len({*pone, *dealer, *box}) == 13


def test_a_question_needs_no_sqlite(crib, monkeypatch):
    monkeypatch.setitem(sys.modules, "sqlite3", None)
    assert crib("rules he was reshufling between hands --json").json["topic"] == "shuffle"
