"""What `crib rules` shows: a topic, the topics next to it, or that it has no answer."""

import re

import pytest
from helpers import cases, text

from crib_counter.rulebook.answers import answer, answer_lines, topics_lines
from crib_counter.rulebook.topics import topics

TOPICS = list(topics().values())


def test_no_word_leads_to_two_topics():
    for topic in TOPICS:
        for words in (topic.name, *topic.aliases):
            assert answer(words).topic is topic


@pytest.mark.parametrize(("topic", "aliases"), cases("released_topics.tsv"))
def test_released_names_and_aliases_keep_their_meaning(topic, aliases):
    assert {answer(words).topic.name for words in (topic, *aliases.split(", "))} == {topic}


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


def test_a_topics_own_cards_can_be_left_out():
    found = answer("runs in the play")
    assert "The second 6" in text(answer_lines(found))
    assert "6" not in text(answer_lines(found, examples=False))


@pytest.mark.parametrize("question", ["zzz", "bananas cards", "rules of poker", "?!", "é 🂡"])
def test_a_question_about_nothing_in_the_book_is_refused(crib, question):
    run = crib("rules", question)
    assert (run.status, run.out) == (2, "")
    assert "No rule is about" in run.err


def test_the_next_two_topics_are_named_and_can_be_asked_for(crib):
    found = crib("rules forgot to peg his heels --json").json
    out = crib("rules forgot to peg his heels").out
    assert out.startswith("Heels forgotten: The dealer can peg 2")
    assert all(f"{name}: {topics()[name].answer}" in out for name in found["see_also"])
    assert [answer(name).topic.name for name in found["see_also"]] == found["see_also"]
    assert len(found["see_also"]) == 2


def test_the_list_has_every_topic_on_one_screen():
    rows = text(topics_lines(80)).splitlines()
    assert sum(-(-len(row) // 80) for row in rows) < 24
    assert all(topic.name in " ".join(" ".join(rows).split()) for topic in TOPICS)
