"""Finding the topic that a name or a question asks for."""

import re
from functools import cache
from typing import NamedTuple

from crib_counter.errors import Unreadable
from crib_counter.rulebook.topics import Topic, topics
from crib_counter.text import listed, quoted, tidy

# How strong a match must be for its topic to be shown at all, and to be shown with no warning.
_WORTH_SHOWING, _SURE = 0.5, 1.3


class Answer(NamedTuple):
    """What the rulebook has to say to a question."""

    topic: Topic
    see_also: list[str]  # the names of the next two topics
    sure: bool  # False when the match is weak, so that the topic may not settle the question


def answer(question: str) -> Answer:
    """Return the topic that the question names or is most about, or refuse a question on none."""
    # The search is slow to load, and a game that asks nothing shouldn't wait for it.
    from crib_counter.rulebook.search import search_index

    names, strength, mentioned = search_index().ranked(tidy(question))
    named = named_topic(question)
    candidates = names if strength >= _WORTH_SHOWING else mentioned
    if not named and not candidates:
        nearest = f"The nearest topics are {listed(names[:3])}. " if names[2:] else ""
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
    return {_plain(n): name for name, topic in topics().items() for n in (name, *topic.aliases)}


def _plain(words: str) -> str:
    """Return a name in lower case, with no punctuation and no "the"."""
    return " ".join(word for word in re.findall(r"[^\W_]+", words.lower()) if word != "the")
