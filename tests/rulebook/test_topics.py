"""What the topics say is whole, has a source, and agrees with the scorer and the table."""

import re

import pytest
from helpers import Sitting, text

from crib_counter import score_play
from crib_counter.data import data_toml
from crib_counter.rulebook.answers import answer, answer_lines
from crib_counter.rulebook.search import NO_RULE
from crib_counter.rulebook.topics import topics
from crib_counter.rules import VARIANTS

MISHAPS = [topic for topic in topics().values() if topic.group.endswith("mishaps")]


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


def test_every_variant_has_a_topic_whose_example_is_a_hand_of_its_size():
    for variant in VARIANTS[1:]:
        assert [example.kept for example in topics()[variant.name].examples] == [variant.kept]


def test_every_topic_has_its_ways_of_asking():
    assert set(data_toml("rulebook/asked.toml")) == {*topics(), NO_RULE}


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
