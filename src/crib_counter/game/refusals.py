"""The refusals that the table acts on, or has a mend of its own for.

The mends here name no key or command, since they also serve for a saved game. Any other refusal is
worded beside the rule that it enforces.
"""

from crib_counter.cards import Card, Cards, faces
from crib_counter.errors import Refusal
from crib_counter.game.state import count_name


def sample_hand(size: int, crib: bool = False) -> str:
    """Return some cards to show as an example of what to type."""
    return "55jq" if crib else "23kk468"[:size]


class GameOver(Refusal):
    def __init__(self, winner: str) -> None:
        super().__init__(f"The game is over: {winner} won.", "Only another game can follow.")


class GameNotOver(Refusal):
    def __init__(self) -> None:
        super().__init__("This game isn't over.", "Another can begin only after a win.")


class CutTwice(Refusal):
    def __init__(self, starter: Card) -> None:
        super().__init__(f"The starter is already {starter.face}.", "Keep one cut.")


class NoStarter(Refusal):
    def __init__(self, count: str) -> None:
        super().__init__(f"{count} needs the starter.", "Put the cut before it.")


class OtherStarter(Refusal):
    """A hand was given with a starter that isn't the one cut."""

    def __init__(self, starter: Card, given: Card) -> None:
        cause = f"The starter is {starter.face}, not {given.face}."
        super().__init__(cause, "Leave it out of the hand.", may_be_misdeal=True)


class ShowHasBegun(Refusal):
    def __init__(self) -> None:
        cause = "The show has begun, so no more cards are laid."
        super().__init__(cause, "Say whether these cards are a hand or the crib.")


class DealUnderWay(Refusal):
    def __init__(self, dealer: str) -> None:
        cause = f"This deal's cards have been scored with {dealer} as dealer."
        super().__init__(cause, "Name the dealer before them.")


class NotTheCardsLaid(Refusal):
    """A hand was shown that differs from what its player was taken to lay."""

    def __init__(self, player: str, shown: Cards, laid: Cards) -> None:
        self.player, self.shown, self.laid = player, shown, laid
        super().__init__(
            f"{count_name(player)} is next, and {faces(shown)} doesn't match the "
            f"{faces(laid)} laid from it.",
            "Check the play for a card mistyped or a go left out.",
        )


class NoLongerFits(Refusal):
    """A change to one entry would leave a later one refused, for the reason in `later`."""

    def __init__(self, number: int, later: Exception, written: str = "") -> None:
        self.number, self.later = number, later
        entry = f"entry {number} ({written})" if written else f"entry {number}"
        cause = f"Nothing is changed, because {entry} would no longer fit: {later}"
        super().__init__(cause, f"Change or remove entry {number} first.")


class NoSuchEntry(Refusal):
    def __init__(self, number: int, entries: int) -> None:
        known = f"they run from 1 to {entries}" if entries else "there are none yet"
        super().__init__(f"There is no entry {number}: {known}.", "Check the number.")


class NobodyElse(Refusal):
    """A card was to be given to another player, and no other player can have laid it."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause, "Check that the right player is dealing.")


class NotCountedYet(Refusal):
    def __init__(self) -> None:
        super().__init__("That hand hasn't been counted yet.", "Give the flush with its count.")


class NoCardToClaim(Refusal):
    def __init__(self, points: int) -> None:
        cause = f"A claim of {points} is about the card just laid, and the last line laid none."
        super().__init__(cause, "Give a hand's claim with the hand.")
