"""What a topic of the rulebook holds."""

from typing import Literal, NamedTuple

from crib_counter.rules import SIX_CARD, Variant

OTHER_GAMES = "Hoyle's Games Modernized; Bicycle's rules"


class Example(NamedTuple):
    """Cards only. The scorer works out the points whenever the example is shown."""

    kind: Literal["hand", "crib", "play"]
    cards: str
    lead: str = ""
    claim: int | None = None
    variant: Variant = SIX_CARD


class Topic(NamedTuple):
    name: str
    aliases: str  # between commas; each leads here and nowhere else
    text: str
    source: str
    examples: tuple[Example, ...] = ()
    case: str = ""  # an example that needs no cards; lines to type at the table are in quotes
    rows: tuple[tuple[str, ...], ...] = ()  # a table, with its heading first

    @property
    def names(self) -> list[str]:
        return [self.name, *filter(None, self.aliases.split(", "))]
