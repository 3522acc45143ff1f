"""The refusals that the table acts on. Any other is worded beside the rule that it enforces."""

from crib_counter.cards import Cards, faces
from crib_counter.errors import Refusal
from crib_counter.game.state import count_name


def sample_hand(size: int, crib: bool = False) -> str:
    """Return some cards to show as an example of what to type."""
    return "55jq" if crib else "23kk468"[:size]


class GameOver(Refusal):
    def __init__(self, winner: str) -> None:
        cause, mend = f"The game is over: {winner} won.", "Only rematch can follow."
        super().__init__(cause, mend, table='Type "rematch", or "undo" to go back.')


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
            table="Mend the play with log and fix; or, for the crib, type crib first.",
        )


class NoLongerFits(Refusal):
    """A change to one entry would leave a later one refused, for the reason in `later`."""

    def __init__(self, number: int, later: Exception, written: str = "") -> None:
        self.number, self.later = number, later
        entry = f"entry {number} ({written})" if written else f"entry {number}"
        cause = f"Nothing is changed, because {entry} would no longer fit: {later}"
        super().__init__(cause, f"Fix or drop entry {number} first.")
