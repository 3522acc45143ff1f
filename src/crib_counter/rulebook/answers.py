"""Finding the topic that is asked for, and showing it. Every example is scored as it is shown."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from crib_counter.api import score_play
from crib_counter.display.calls import call_of
from crib_counter.display.hand import hand_heading, spoken_count, verdict_line
from crib_counter.display.lines import BLANK, Line, columns, indented, line, text_of, wrapped
from crib_counter.errors import Unreadable
from crib_counter.game.claims import Claim
from crib_counter.notation.hands import read_hand
from crib_counter.rulebook.topics import Example, Topic, topics
from crib_counter.scoring.show import HandScore, count_hand
from crib_counter.text import listed, quoted, tidy

SOURCES = (
    "ACC rules are the American Cribbage Congress's tournament rules as published in 2010; a "
    "newer edition may differ. The wording is crib's own. crib is for home and club tables, not "
    "for sanctioned play."
)
# How strong a match must be for its topic to be shown at all, and to be shown with no warning.
_WORTH_SHOWING, _SURE = 0.5, 1.3
_JARGON = ("pone", "nobs", "heels", "muggins")


class Answer(NamedTuple):
    """What the rulebook has to say to a question."""

    topic: Topic
    see_also: list[str]  # the names of the next two topics
    sure: bool  # False when the match is weak, so that the topic may not settle the question


def answer(question: str) -> Answer:
    """Return the topic that the question names or is most about. Refuse it if none is near."""
    # The search is slow to load, and a game that asks nothing shouldn't wait for it.
    from crib_counter.rulebook.search import search_index

    names, strength, mentioned = search_index().ranked(tidy(question))
    named = named_topic(question)
    candidates = names if strength >= _WORTH_SHOWING else mentioned
    if not named and not candidates:
        nearest = f"The nearest topics are {listed(names[:3])}. " if len(names) >= 3 else ""
        raise Unreadable(
            f"No rule is about {quoted(question)}. {nearest}"
            'Try other words, or ask for "rules" alone to list the topics.'
        )
    best = named or topics()[candidates[0]]
    others = [name for name in names if name != best.name]
    return Answer(best, others[:2], sure=bool(named) or strength >= _SURE)


def named_topic(words: str) -> Topic | None:
    """Return the topic with this name or alias, or the only one whose names start this way."""
    wanted, names = _plain(tidy(words)), _every_name()
    if wanted in names:
        return topics()[names[wanted]]
    started = {topic for name, topic in names.items() if name.startswith(wanted)}
    return topics()[started.pop()] if len(started) == 1 else None


@cache
def _every_name() -> dict[str, str]:
    """Return each name and alias in its plain form, with the name of its topic."""
    return {
        _plain(words): topic.name
        for topic in topics().values()
        for words in (topic.name, *topic.aliases)
    }


def _plain(words: str) -> str:
    """Return a name in lower case, with no punctuation and no "the"."""
    return " ".join(word for word in re.findall(r"[^\W_]+", words.lower()) if word != "the")


def topic_groups() -> dict[str, list[str]]:
    """Return the names of the topics, under the heading of each group."""
    groups: dict[str, list[str]] = {}
    for topic in topics().values():
        groups.setdefault(topic.group, []).append(topic.name)
    return groups


def topics_lines(width: int) -> list[Line]:
    """Return the list of every topic's name, in groups, on one screen."""
    lines = [line("Ask in your own words, or by name: rules who goes first", style="strong")]
    for group, names in topic_groups().items():
        lines += wrapped(line(("strong", f"{group}: "), ", ".join(names)), width, hang=2)
    return [*lines, line(SOURCES, style="quiet")]


def answer_lines(found: Answer, examples: bool = True) -> list[Line]:
    """Return the topic that was found, after a warning if it may not answer the question."""
    lines = topic_lines(found.topic, examples)
    if found.see_also:
        others = (line(("strong", f"{name}: "), topics()[name].answer) for name in found.see_also)
        lines += [BLANK, line("See also", style="quiet"), *indented(others)]
    warning = line("The rulebook may have no answer to that. This comes nearest.", style="alert")
    return lines if found.sure else [warning, BLANK, *lines]


def topic_lines(topic: Topic, examples: bool = True) -> list[Line]:
    """Return a topic. Its examples can be left out, for a question that has cards of its own."""
    first, *others = topic.paragraphs
    opening = line(f"{topic.name.capitalize()}: {topic.answer}", style="strong")
    rest = [first.removeprefix(topic.answer).strip(), *others]
    lines = [opening, *(line(text) for text in rest if text), *_jargon_lines(topic), BLANK]
    if topic.rows:
        lines += [*_table_lines(topic.rows), BLANK]
    for example in topic.examples if examples else ():
        lines += captioned_lines(example)
    if topic.case:
        lines += [*indented([line(topic.case)]), BLANK]
    return [*lines, line(f"Source: {topic.source}.", style="quiet")]


def _jargon_lines(topic: Topic) -> list[Line]:
    """Return the glossary's meaning of each hard word that a topic uses in passing."""
    used = set(_plain(" ".join(topic.paragraphs)).split()) - {topic.name, *topic.aliases}
    meanings = {word.lower(): meaning for word, meaning in topics()["glossary"].rows}
    said = []
    for word in _JARGON:
        if word in used:
            meaning = meanings[word]
            said.append(f"{word.capitalize()}: {meaning[0].lower()}{meaning[1:]}.")
    return [line(" ".join(said), style="quiet")] if said else []


def _table_lines(rows: Sequence[Sequence[str]]) -> list[Line]:
    return columns(rows, "<" * len(rows[0]), heading=True)


def captioned_lines(example: Example) -> list[Line]:
    """Return an example as a paragraph of its own, under its caption."""
    caption = [line(example.caption)] if example.caption else []
    return [*caption, *indented(example_lines(example)), BLANK]


def example_hand(example: Example) -> HandScore:
    """Return the score of an example that is a hand or a crib."""
    hand = read_hand(example.cards, example.kept, crib=example.kind == "crib")
    return count_hand(hand.cards, hand.starter, hand.crib)


def example_lines(example: Example) -> list[Line]:
    """Return an example's cards, with their points as players would call them."""
    if example.kind == "play":
        play = score_play(example.cards)
        return [line(call_of(event, play.play.players)) for event in play.events]
    score = example_hand(example)
    lines = [hand_heading(score), line(spoken_count(score), f" Total {score.total}.")]
    if example.claim is not None:
        lines.append(verdict_line(Claim(score, example.claim)))
    return lines


def topics_json() -> dict[str, object]:
    every_topic = [_topic_json(topic) for topic in topics().values()]
    return {"topics": every_topic, "groups": topic_groups(), "sources": SOURCES}


def answer_json(found: Answer) -> dict[str, object]:
    return {**_topic_json(found.topic), "see_also": found.see_also, "sure": found.sure}


def _topic_json(topic: Topic) -> dict[str, object]:
    examples = []
    for example in topic.examples:
        scored = "\n".join(map(text_of, example_lines(example)))
        examples.append(f"{example.caption} {scored}".strip())
    table = _table_lines(topic.rows) if topic.rows else []
    return {
        "topic": topic.name,
        "aliases": list(topic.aliases),
        "text": "\n".join([*topic.paragraphs, *map(text_of, table)]),
        "examples": [*examples, topic.case] if topic.case else examples,
        "source": topic.source,
    }
