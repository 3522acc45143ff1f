"""The entries that a game can't take, each with its message."""

from crib_counter.cards import Card, Cards, faces
from crib_counter.errors import Refusal
from crib_counter.game.state import count_name
from crib_counter.scoring.refusals import MISDEAL


def sample_hand(size: int, crib: bool = False) -> str:
    """Return some cards to show as an example of what to type."""
    return "55jq" if crib else "23kk468"[:size]


class GameOver(Refusal):
    def __init__(self, winner: str) -> None:
        cause, mend = f"The game is over: {winner} won.", "Only rematch can follow."
        super().__init__(cause, mend, table='Type "rematch", or "undo" to go back.')


class GameNotOver(Refusal):
    def __init__(self) -> None:
        table = "Finish it, or quit and start another with crib game."
        super().__init__("This game isn't over.", "A rematch follows a win.", table=table)


class BelowZero(Refusal):
    def __init__(self, player: str, score: int, back: int) -> None:
        super().__init__(f"{player} is on {score}, and can't go back {back}.", "Check the number.")


class NoSuchHole(Refusal):
    def __init__(self, hole: int, target: int) -> None:
        super().__init__(f"There is no hole {hole}.", f"Give one from 0 to {target}.")


class DealUnderWay(Refusal):
    def __init__(self, dealer: str) -> None:
        cause = f"This deal's cards have been scored with {dealer} as dealer."
        super().__init__(cause, "Name the dealer before them.")


class CutTwice(Refusal):
    def __init__(self, starter: Card) -> None:
        cause = f"The starter is already {starter.face}."
        super().__init__(cause, "Keep one cut.", table='If that was wrong, type "undo".')


class WrongStarter(Refusal):
    def __init__(self, starter: Card, given: Card) -> None:
        cause = f"The starter is {starter.face}, not {given.face}."
        mend = "Leave it out of the hand."
        super().__init__(cause, mend, table=f"{mend} {MISDEAL}")


class ShowBegun(Refusal):
    def __init__(self) -> None:
        cause = "The show has begun, so no more cards are laid."
        super().__init__(cause, "Put hand or crib before them.", table="Type hand or crib first.")


class PlayUnfinished(Refusal):
    def __init__(self, player: str, kept: int) -> None:
        mend = f"Lay the rest, or give the hand's cards: hand {sample_hand(kept)}."
        super().__init__(f"The play isn't finished: it is {player}'s turn.", mend)


class HandUncounted(Refusal):
    def __init__(self, player: str) -> None:
        cause = f"{count_name(player)} is known and hasn't been counted."
        super().__init__(cause, 'Count it first, with "hand".')


class HandsAllCounted(Refusal):
    def __init__(self, dealer: str) -> None:
        cause = f"Every hand has been counted. {count_name(dealer, crib=True)} is next:"
        super().__init__(cause, "write crib and its cards.", table="type crib and its cards.")


class NoStarter(Refusal):
    def __init__(self, player: str, crib: bool) -> None:
        cause = f"{count_name(player, crib)} needs the starter."
        super().__init__(
            cause, "Put the cut before it: cut 5H.", table="Type the cut first: cut 5H."
        )


class CardsUnknown(Refusal):
    def __init__(self, player: str, crib: bool, size: int) -> None:
        word = "crib" if crib else "hand"
        mend = f"Give its cards ({word} {sample_hand(size, crib)}) or its points ({word} 8)."
        super().__init__(f"{count_name(player, crib)} isn't known.", mend)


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


class NoSuchEntry(Refusal):
    def __init__(self, number: int, entries: int) -> None:
        known = f"they run from 1 to {entries}" if entries else "there are none yet"
        super().__init__(f"There is no entry {number}: {known}.", 'Type "log" to see them.')


class NoLongerFits(Refusal):
    """A change to one entry would leave a later one refused, for the reason in `later`."""

    def __init__(self, number: int, later: Exception, written: str = "") -> None:
        self.number, self.later = number, later
        entry = f"entry {number} ({written})" if written else f"entry {number}"
        cause = f"Nothing is changed, because {entry} would no longer fit: {later}"
        super().__init__(cause, f"Fix or drop entry {number} first.")
