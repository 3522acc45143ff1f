"""Finding a rule by the words that people use."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from crib_counter.errors import Unreadable
from crib_counter.rulebook.topics import BY_NAME, TOPICS
from crib_counter.rulebook.topics.topic import Topic
from crib_counter.text import listed, quoted, tidy


class Answer(NamedTuple):
    topic: Topic
    see_also: list[str]  # the names of the next two


def answer(question: str) -> Answer:
    """The topic that it names, or else the one that it is most about."""
    # The search loads SQLite, which a game that asks nothing shouldn't wait for.
    from crib_counter.rulebook.search import NO_RULE, ranked

    names = ranked(tidy(question))
    best = named_topic(question) or BY_NAME.get(names[0])
    if best:
        return Answer(best, [name for name in names if name not in (NO_RULE, best.name)][:2])
    near = get_close_matches(_plain(question), _NAMED, cutoff=0.7)
    guesses = dict.fromkeys(_NAMED[name].name for name in near)
    mend = f"Try {listed(guesses, 'or')}" if guesses else "Try other words"
    raise Unreadable(
        f'No rule is about {quoted(question)}. {mend}, or ask for "rules" alone to list them.'
    )


def find_topic(question: str) -> Topic:
    return named_topic(question) or answer(question).topic


def named_topic(words: str) -> Topic | None:
    """By a name or an alias, or by a start that only one topic's have."""
    wanted = _plain(tidy(words))
    started = {topic for name, topic in _NAMED.items() if name.startswith(wanted)}
    return _NAMED.get(wanted) or (started.pop() if len(started) == 1 else None)


def _plain(words: str) -> str:
    return " ".join(word for word in re.findall(r"[^\W_]+", words.lower()) if word != "the")


_NAMED = {_plain(name): topic for topic in TOPICS for name in topic.names}
