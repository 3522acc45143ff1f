"""The numbers of the game, its variants and house rules, and what a table agrees to play."""

from collections.abc import Container
from typing import Any, NamedTuple

from crib_counter.errors import Illegal
from crib_counter.text import in_words, listed

FIFTEEN = 15
THIRTY_ONE = 31
ANY_CARD_FITS = 21  # the highest count at which nobody can have to say go
BEST_HAND = 29
NINETEEN = 19  # what players call a hand of nothing
CRIB_SIZE = 4
SHORTEST_RUN = 3

FIFTEEN_POINTS = 2
THIRTY_ONE_POINTS = 2
PAIR_POINTS = 2
GO_POINTS = 1
NOBS_POINTS = 1
HEELS_POINTS = 2
RENEGE_POINTS = 2
FALSE_GAME_PENALTY = 15
WIN_GAME_POINTS = 2
SKUNK_GAME_POINTS = 3

# For each target, the highest losing score that is a skunk, then a double skunk.
SKUNK_LINES = {121: (90, 60), 61: (30,)}
SKUNKS = {1: "skunk", 2: "double skunk"}  # the name for each of those lines, counting from 1
TARGETS = sorted(SKUNK_LINES)
FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
_RUN_NAMES = {2: "a double run", 3: "a triple run", 4: "a double-double run"}


def run_name(runs: int, length: int) -> str:
    """Return what players call this many runs of one length in a hand, such as "a double run"."""
    if runs == 1:
        return f"a run of {in_words(length)}"
    if length == SHORTEST_RUN:
        return _RUN_NAMES[runs]
    return f"{_RUN_NAMES[runs]} of {in_words(length)}"


class Variant(NamedTuple):
    """A way to play, such as five-card. The engine reads its numbers, and never its name."""

    name: str  # its word in a record's header; also its flag, and its topic in the rulebook
    kept: int  # how many cards are in a hand, after the throw
    target: int  # the game hole, unless the players agree on another
    most_players: int = MOST_PLAYERS
    opening: int = 0  # what the first pone pegs before a card is dealt
    one_count: bool = False  # whether the play ends with its first count
    help: str = ""  # for its flag

    @property
    def flag(self) -> str:
        return f"--{self.name}"

    def thrown(self, players: int) -> int:
        """Return how many cards each player throws to the crib. The pack makes up the rest."""
        return CRIB_SIZE // players


SIX_CARD = Variant("six-card", kept=4, target=121)
FIVE_CARD = Variant(
    "five-card",
    kept=3,
    target=61,
    most_players=2,
    opening=3,
    one_count=True,
    help="Five-card cribbage: hands of three.",
)
VARIANTS = (SIX_CARD, FIVE_CARD)  # the usual game first


class HouseRule(NamedTuple):
    """A rule that a table may agree to. `Rules` has a field for each, named after its word."""

    word: str  # as a saved game's header has it
    flag: str
    help: str

    @property
    def field(self) -> str:
        return self.word.replace(" ", "_")


HOUSE_RULES = (
    HouseRule("strict", "--strict", "Claims stand, or are penalized."),
    HouseRule("muggins", "--muggins", "Opponents take missed points."),
    HouseRule("skunks double", "--skunks-double", "In a match, a skunk is two games."),
)


def check_seats(players: int, variant: Variant) -> None:
    """Refuse a number of players that the variant can't be played by."""
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise Illegal(f"Cribbage is for two to four players, not {players}. Name them: Ann, Bob.")
    if players > variant.most_players:
        allowed = listed(map(in_words, range(FEWEST_PLAYERS, variant.most_players + 1)), "or")
        raise Illegal(
            f"{variant.name.capitalize()} cribbage is for {allowed} players. "
            f"Name {allowed}, or play the usual game."
        )


class Rules(NamedTuple):
    """All that a table agrees before the first deal.

    A seat is a player's place in `players`. A side is whoever shares a score: one player, or two
    partners.
    """

    players: tuple[str, ...]
    first_dealer: int = 0
    variant: Variant = SIX_CARD
    target: int = SIX_CARD.target
    best_of: int = 1
    strict: bool = False
    muggins: bool = False
    skunks_double: bool = False  # whether a skunk is two games of a match

    def checked(self) -> "Rules":
        """Return the rules, or refuse them. The players may be left out until they are known."""
        if self.players:
            check_seats(len(self.players), self.variant)
        if self.target not in TARGETS:
            raise Illegal(f"A game can't be to {self.target}. Play to {listed(TARGETS, 'or')}.")
        if self.best_of < 1 or self.best_of % 2 == 0:
            raise Illegal(f"Best of {self.best_of} may have no winner. Use an odd number, like 3.")
        return self

    @property
    def sides(self) -> range:
        """The sides' numbers. Four players are two partnerships, and otherwise each is a side."""
        return range(2 if len(self.players) == MOST_PLAYERS else len(self.players))

    @property
    def claims_count(self) -> bool:
        """Whether the points that a player claims can change the score."""
        return self.strict or self.muggins

    @property
    def house_rules(self) -> list[HouseRule]:
        return [rule for rule in HOUSE_RULES if getattr(self, rule.field)]

    def with_house_rules(self, agreed: Container[HouseRule]) -> "Rules":
        """Return the rules with these house rules in force, and no others."""
        fields: dict[str, Any] = {rule.field: rule in agreed for rule in HOUSE_RULES}
        return self._replace(**fields)

    @property
    def terms(self) -> list[str]:
        """The rules in force, in the words of a saved game's header."""
        match = [f"best of {self.best_of}"] if self.best_of > 1 else []
        agreed = [rule.word for rule in self.house_rules]
        return [self.variant.name, f"to {self.target}", *match, *agreed]

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def partners(self, side: int) -> tuple[str, ...]:
        """Return the names of a side's one or two players."""
        return self.players[side :: len(self.sides)]

    def side_name(self, side: int) -> str:
        return " & ".join(self.partners(side))

    def round_from(self, seat: int) -> tuple[int, ...]:
        return round_from(seat, len(self.players))


def round_from(seat: int, players: int) -> tuple[int, ...]:
    """Return every seat in playing order, from the left of `seat` round to `seat` itself."""
    return tuple((seat + step) % players for step in range(1, players + 1))


def opponent_of(seat: int, players: int) -> int:
    """Return who takes a penalty or muggins: the next player round, who is never a partner."""
    return round_from(seat, players)[0]
