"""What is said when a hand has the wrong number of cards."""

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
