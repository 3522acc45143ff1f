"""Finding the topic that a name or a question asks for."""

import re
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from crib_counter.errors import Unreadable
from crib_counter.rulebook.topics import Topic, topics
from crib_counter.text import listed, quoted, tidy


class Answer(NamedTuple):
    """What the rulebook has to say to a question."""

    topic: Topic
    see_also: list[str]  # the names of the next two topics
    sure: bool  # False when the match is weak, so that the topic may not settle the question


def answer(question: str) -> Answer:
    """Return the topic that the question names or is most about, or refuse a question on none."""
    # The search is slow to load, and a game that asks nothing shouldn't wait for it.
    from crib_counter.rulebook.search import NO_RULE, ranked

    names = ranked(tidy(question))
    best = named_topic(question) or topics().get(names[0])
    if best:
        return Answer(best, [name for name in names if name not in (NO_RULE, best.name)][:2], True)
    near = get_close_matches(_plain(question), _every_name(), cutoff=0.7)
    guesses = dict.fromkeys(_every_name()[name] for name in near)
    mend = f"Try {listed(guesses, 'or')}" if guesses else "Try other words"
    raise Unreadable(
        f'No rule is about {quoted(question)}. {mend}, or ask for "rules" alone to list them.'
    )


def find_topic(question: str) -> Topic:
    return named_topic(question) or answer(question).topic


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
    return " ".join(word for word in re.findall(r"[^\W_]+", words.lower()) if word != "the")
