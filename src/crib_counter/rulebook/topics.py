"""The rulebook's topics. They are read from topics.toml when one is first wanted."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from crib_counter.data import data_toml
from crib_counter.rules import SIX_CARD


class Example(NamedTuple):
    """Cards that show a rule at work. It holds no points, since the scorer works those out."""

    kind: Literal["hand", "crib", "play"]
    cards: str
    caption: str = ""
    claim: int | None = None
    kept: int = SIX_CARD.kept  # how many cards make a hand


class Topic(NamedTuple):
    """One rule, with its source. The head of topics.toml explains the fields."""

    name: str
    group: str
    text: str
    source: str
    related: str = ""
    aliases: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    case: str = ""
    examples: Sequence[Example] = ()

    @property
    def paragraphs(self) -> list[str]:
        return [*self.text.splitlines(), *self.related.splitlines()]

    @property
    def answer(self) -> str:
        """The text's first sentence, which settles the usual question on this topic."""
        return self.paragraphs[0].partition(". ")[0].rstrip(".") + "."


@cache
def topics() -> dict[str, Topic]:
    """Return every topic by its name, in the rulebook's order."""
    by_name = {}
    for group, members in data_toml("rulebook/topics.toml").items():
        for name, fields in members.items():
            examples = [Example(**each) for each in fields.get("examples", ())]
            by_name[name] = Topic(name, group, **fields)._replace(examples=examples)
    return by_name
