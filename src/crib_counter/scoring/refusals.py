"""The hands and moves that the rules of the show and the play forbid, each with its message."""

from crib_counter.cards import Card, Cards, faces
from crib_counter.errors import Refusal
from crib_counter.rules import SIX_CARD, VARIANTS
from crib_counter.text import in_words

MISDEAL = 'If the wrong number was dealt, type "redeal". "rules misdeal" has the rule.'


class WrongSize(Refusal):
    """A hand or crib has too many cards, or too few. `size` is how many it should have."""

    def __init__(self, cards: Cards, size: int, crib: bool, starter: Card | None) -> None:
        self.cards, self.starter = cards, starter
        given, mend = len(cards), f"Give {in_words(size)} cards and the starter"
        if not given:
            super().__init__("No cards were given.", f"{mend}.")
            return
        many = "one card is" if given == 1 else f"{in_words(given)} cards are"
        fitting = [each for each in VARIANTS[1:] if each.kept == given and not crib]
        other = ""
        if given == SIX_CARD.kept + SIX_CARD.thrown(2) and not starter:
            other = "; to choose a throw from six, use crib discard"
        elif fitting:
            other = f"; a hand of {in_words(given)} needs --{fitting[0].name}"
        cause = f"{faces(cards)}: {many} not a {'crib' if crib else 'hand'}."
        super().__init__(cause, f"{mend}.", table=f"{mend}. {MISDEAL}", command=f"{mend}{other}.")


class NothingLed(Refusal):
    def __init__(self, move: str) -> None:
        super().__init__(f'No card has been laid, so "{move}" is too soon.', "Lead one first.")


class NoGo(Refusal):
    def __init__(self, player: str, count: int) -> None:
        super().__init__(f"There is no go at {count}: any card fits.", f"Give {player}'s card.")


class OutOfTurn(Refusal):
    def __init__(self, player: str, due: str, count: int) -> None:
        when = f"turn, and any card fits at {count}" if count else "lead"
        super().__init__(f"It is {due}'s {when}.", f"Give {due}'s card before {player}'s.")


class HandEmpty(Refusal):
    def __init__(self, player: str, card: Card, kept: int) -> None:
        cause, mend = f"{player} has already laid all {kept} cards.", f"Check who laid {card.face}."
        super().__init__(cause, mend, table=f"{mend} {MISDEAL}")


class PlayOver(Refusal):
    def __init__(self, card: Card, laid: int, one_count: bool) -> None:
        cause, mend = f"{card.face} can't be laid:", "Check for one typed twice."
        if one_count:
            ends = "this game's play ends with its first count."
            super().__init__(f"{cause} {ends}", "End it with go.")
        else:
            super().__init__(f"{cause} all {laid} cards are laid.", mend, table=f"{mend} {MISDEAL}")
