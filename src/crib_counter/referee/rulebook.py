"""Finding a rule by the words that people use."""

import re
from difflib import get_close_matches

from crib_counter.errors import Unreadable
from crib_counter.referee.topics import TOPICS, Topic
from crib_counter.text import listed, quoted, tidy


def find_topic(words: str) -> Topic:
    """By its name or an alias; then by a start, by a near spelling, or by a word in a question."""
    index = {
        _plain(name): topic for topic in TOPICS for name in (topic.name, *topic.aliases.split(","))
    }
    wanted = _plain(tidy(words))
    if wanted in index:
        return index[wanted]
    starts = [name for name in index if wanted and name.startswith(wanted)]
    if len({index[name].name for name in starts}) == 1:
        return index[starts[0]]
    near = get_close_matches(wanted, index, cutoff=0.72)
    within = sorted((name for name in index if f" {name} " in f" {wanted} "), key=len, reverse=True)
    if found := near or within:
        return index[found[0]]
    guesses = dict.fromkeys(index[name].name for name in starts or get_close_matches(wanted, index))
    mend = f"Try {listed(guesses, 'or')}, or ask" if guesses else "Ask"
    raise Unreadable(f'No rule is about {quoted(words)}. {mend} for "rules" alone to list them.')


def _plain(words: str) -> str:
    return " ".join(word for word in re.findall(r"[^\W_]+", words.lower()) if word != "the")
