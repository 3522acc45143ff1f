"""Reading spreadsheets and lists: their rows, and the hands or results in them.

The words that may be used in them are data, in wording.toml, which these functions look up.
"""

import re
from functools import cache

from crib_counter.data import data_toml
from crib_counter.text import pattern

_WORDING = "sheets/wording.toml"


@cache
def word_set(*keys: str) -> frozenset[str]:
    return frozenset(word for key in keys for word in data_toml(_WORDING)["words"][key].split())


@cache
def meanings(key: str) -> dict[str, str]:
    """Return what each way of writing something means, such as "winner" for "won"."""
    table = data_toml(_WORDING)["meanings"][key]
    return {written: meaning for meaning, ways in table.items() for written in ways}


@cache
def form(key: str) -> re.Pattern[str]:
    return pattern(data_toml(_WORDING)["forms"][key])


def message(key: str, *facts: object) -> str:
    return str(data_toml(_WORDING)["messages"][key]).format(*facts)
