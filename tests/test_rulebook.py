import pytest

from crib_counter import CribError, score_play
from crib_counter.referee.rulebook import find_topic
from crib_counter.referee.topics import TOPICS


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
    assert find_topic(words).name == topic


def test_no_word_leads_to_two_topics():
    for topic in TOPICS:
        for words in (topic.name, *topic.aliases.split(", ")):
            assert find_topic(words) is topic


def test_an_unknown_topic_is_refused():
    with pytest.raises(CribError, match="No rule is about"):
        find_topic("zzz")


def test_every_topic_has_an_example_and_a_source(crib):
    topics = crib("rules --json").json["topics"]
    assert all(topic["examples"][0] and topic["source"] for topic in topics)
    assert "house rule" in crib("rules double skunk").out
    assert "wording not confirmed" in crib("rules overpegging").out


def test_the_basics_are_one_deal_from_one_pack():
    play, pone, dealer, box = (example.cards.split() for example in find_topic("basics").examples)
    laid = score_play(" ".join(play)).plays
    for seat, hand in enumerate((pone, dealer)):
        assert {str(each.card) for each in laid if each.seat == seat} == set(hand[:4])
    assert len({*pone, *dealer, *box}) == 13
