"""The numbers of the game, and its variants as data for the one engine."""

from typing import NamedTuple

from crib_counter.errors import Illegal

FIFTEEN = 15
THIRTY_ONE = 31
ANY_CARD_FITS = 21  # the highest count at which nobody can have to say go
BEST_HAND = 29
NINETEEN = 19  # what players call a hand of nothing
NO_SUCH_SCORES = (NINETEEN, 25, 26, 27)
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
FEWEST_PLAYERS, MOST_PLAYERS = 2, 4


class Variant(NamedTuple):
    name: str
    kept: int
    target: int
    most_players: int = MOST_PLAYERS
    opening: int = 0  # what the first pone pegs before a card is dealt
    one_count: bool = False  # whether the play ends with its first count


SIX_CARD = Variant("six-card", kept=4, target=121)
FIVE_CARD = Variant("five-card", kept=3, target=61, most_players=2, opening=3, one_count=True)


def variant_of(five_card: bool) -> Variant:
    return FIVE_CARD if five_card else SIX_CARD


def check_seats(players: int, variant: Variant) -> None:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise Illegal(f"Cribbage is for two to four players, not {players}. Name them: Ann, Bob.")
    if players > variant.most_players:
        raise Illegal("Five-card cribbage is for two players. Name two, or play the usual game.")


class Rules(NamedTuple):
    """All that a table agrees before the first deal. A seat is an index into `players`."""

    players: tuple[str, ...]
    first_dealer: int = 0
    variant: Variant = SIX_CARD
    target: int = SIX_CARD.target
    best_of: int = 1
    strict: bool = False
    muggins: bool = False

    def checked(self) -> "Rules":
        """Everything but the seats can be checked before the players are known."""
        if self.players:
            check_seats(len(self.players), self.variant)
        if self.target not in SKUNK_LINES:
            raise Illegal(f"A game can't be to {self.target}. Play to 61 or 121.")
        if self.best_of < 1 or self.best_of % 2 == 0:
            raise Illegal(f"Best of {self.best_of} may have no winner. Use an odd number, like 3.")
        return self

    @property
    def sides(self) -> range:
        """Four play as two partnerships; otherwise each player is a side."""
        return range(2 if len(self.players) == MOST_PLAYERS else len(self.players))

    @property
    def claims_count(self) -> bool:
        """Whether what a player says can change the score."""
        return self.strict or self.muggins

    @property
    def terms(self) -> list[str]:
        """The rules in force, as a record's header has them."""
        terms = [self.variant.name, f"to {self.target}"]
        terms += [f"best of {self.best_of}"] * (self.best_of > 1)
        return terms + ["strict"] * self.strict + ["muggins"] * self.muggins

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def partners(self, side: int) -> tuple[str, ...]:
        return self.players[side :: len(self.sides)]

    def side_name(self, side: int) -> str:
        return " & ".join(self.partners(side))

    def round_from(self, seat: int) -> tuple[int, ...]:
        return round_from(seat, len(self.players))


def round_from(seat: int, players: int) -> tuple[int, ...]:
    """Every seat in playing order, from the left of `seat` round to `seat` itself."""
    return tuple((seat + step) % players for step in range(1, players + 1))


def opponent_of(seat: int, players: int) -> int:
    """Who takes a penalty or muggins: the next player round, who is never a partner."""
    return round_from(seat, players)[0]
