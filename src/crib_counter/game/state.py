"""Where a game stands."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from crib_counter.cards import Card, Cards
from crib_counter.game.entries import Entry
from crib_counter.referee.claims import Claim
from crib_counter.rules import Rules
from crib_counter.scoring.play import Play
from crib_counter.scoring.show import HandScore

# "points" were typed with nothing to say what they were for.
Source = Literal["play", "heels", "hand", "crib", "points", "muggins", "overclaim", "false_game"]


class Pegs(NamedTuple):
    score: int = 0
    back: int = 0

    def moved_to(self, hole: int) -> "Pegs":
        """Going on, the back peg leaps the front one. Going back, it stays unless overtaken."""
        return Pegs(hole, self.score if hole > self.score else min(self.back, hole))


class Award(NamedTuple):
    seat: int
    points: int
    source: Source


class Count(NamedTuple):
    """A hand or crib that has been counted."""

    seat: int
    crib: bool
    points: int  # what it was worth, whatever a claim then made of that
    score: HandScore | None  # None: only its points were given


@dataclass(frozen=True, slots=True)
class Deal:
    number: int
    dealer: int
    pegs_before: tuple[Pegs, ...]  # where a redeal puts them
    play: Play
    starter: Card | None = None
    counts: tuple[Count, ...] = ()
    awards: tuple[Award, ...] = ()
    claims: tuple[tuple[int, Claim], ...] = ()  # each with its seat

    @property
    def untouched(self) -> bool:
        return not (self.starter or self.play.laid or self.counts or self.awards)

    @property
    def has_plain_points(self) -> bool:
        return any(award.source == "points" for award in self.awards)

    def known_hand(self, seat: int) -> Cards:
        """The four that a player laid; nothing until all are down."""
        return () if self.play.holds_cards(seat) else self.play.laid_by(seat)


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules
    date: datetime | None
    pegs: tuple[Pegs, ...]  # by side
    deal: Deal
    deals: tuple[Deal, ...] = ()  # those of this game that are over
    winner: int | None = None  # a side
    earlier: tuple["State", ...] = ()  # how each earlier game of this record ended
    last_entry: Entry | None = None

    def score_of(self, seat: int) -> int:
        return self.pegs[self.rules.side_of(seat)].score

    @property
    def games(self) -> tuple["State", ...]:
        return (*self.earlier, self)

    @property
    def all_deals(self) -> tuple[Deal, ...]:
        return (*self.deals, self.deal)

    @property
    def uncounted(self) -> tuple[int, ...]:
        """The seats whose hands are still to be counted, in the order of the show."""
        return self.rules.round_from(self.deal.dealer)[len(self.deal.counts) :]

    @property
    def known_uncounted(self) -> list[int]:
        return [seat for seat in self.uncounted if self.deal.known_hand(seat)]

    @property
    def next_count(self) -> tuple[int, bool]:
        """Whose count is next in the show, and whether it is the crib."""
        return (self.uncounted[0], False) if self.uncounted else (self.deal.dealer, True)

    def whose(self, seat: int, crib: bool = False) -> str:
        return f"{self.rules.players[seat]}'s {'crib' if crib else 'hand'}"

    def seen(self, but_for: int | None = None) -> list[tuple[Card, str]]:
        """The cards of this deal so far, and where; without those that `but_for` holds."""
        deal = self.deal
        shown = {count.seat: count.score.hand for count in deal.counts if count.score}
        seen = [(deal.starter, "as the starter")] if deal.starter else []
        for seat, name in enumerate(self.rules.players):
            if seat in shown:
                seen += [(card, f"in {self.whose(seat)}") for card in shown[seat]]
            elif seat != but_for:
                seen += [(card, f"laid by {name}") for card in deal.play.laid_by(seat)]
        return seen


def fresh_deal(rules: Rules, number: int, dealer: int, pegs: tuple[Pegs, ...]) -> Deal:
    play = Play(rules.players, rules.variant, turn=rules.round_from(dealer)[0])
    return Deal(number, dealer, pegs, play)


def new_game(
    rules: Rules, date: datetime | None, dealer: int, earlier: tuple[State, ...] = ()
) -> State:
    pone = rules.side_of(rules.round_from(dealer)[0])
    pegs = tuple(Pegs(rules.variant.opening if side == pone else 0) for side in rules.sides)
    return State(rules, date, pegs, fresh_deal(rules, 1, dealer, pegs), earlier=earlier)
