"""What `discard` was asked, at the shell or at the table."""

from typing import NamedTuple

from crib_counter.coach.chances import Score
from crib_counter.coach.discards import discard_report, read_dealt
from crib_counter.display.output import Report


class DiscardRequest(NamedTuple):
    cards: str  # as they were typed, with any words such as "my crib"
    dealer: bool  # a flag, or a star on the score, says that it is the player's own crib
    pone: bool  # one says that it is the opponent's
    opponent: str
    score: Score | None
    every: bool

    def is_own_crib(self) -> bool:
        """Return whether the player deals. If nothing says so either way, raise `WhoseCrib`."""
        return read_dealt(self.cards, self.dealer, self.pone)[1]

    def report(self, width: int) -> Report:
        dealt, is_own_crib = read_dealt(self.cards, self.dealer, self.pone)
        return discard_report(
            dealt, is_own_crib, width, opponent=self.opponent, score=self.score, every=self.every
        )
