"""The state that one entry is making. A refusal simply abandons it."""

from dataclasses import dataclass, field, replace
from typing import Any

from crib_counter.game.events import Dealt, Event, Note, Pegged, Ruled, Won
from crib_counter.game.state import Award, Deal, Pegs, Source, State, fresh_deal
from crib_counter.referee.claims import Claim
from crib_counter.referee.penalties import penalties, points_pegged


@dataclass(slots=True)
class Draft:
    state: State
    events: list[Event] = field(default_factory=list)
    # While a record's own points overrule the engine's, awards gather here and move no peg.
    withheld: list[Award] | None = None

    @property
    def deal(self) -> Deal:
        return self.state.deal

    @property
    def won(self) -> bool:
        return self.state.winner is not None

    def change_deal(self, **changes: Any) -> None:
        self.state = replace(self.state, deal=replace(self.deal, **changes))

    def tell(self, event: Event) -> None:
        """Whatever comes after the winning point goes untold."""
        if not self.won:
            self.events.append(event)

    def warn(self, text: str) -> None:
        self.tell(Note(text, warning=True))

    def peg(self, seat: int, points: int, source: Source) -> None:
        award = Award(seat, points, source)
        if self.withheld is not None:
            self.withheld.append(award)
        elif not self.won and (points or source == "points"):
            hole = max(0, min(self.state.score_of(seat) + points, self.state.rules.target))
            self.change_deal(awards=(*self.deal.awards, award))
            self.tell(Pegged(award, hole))
            self.move_peg(seat, hole)

    def peg_claim(self, seat: int, claim: Claim, source: Source) -> None:
        rules = self.state.rules
        owed = penalties(claim, rules, seat, self.state.score_of(seat))
        self.change_deal(claims=(*self.deal.claims, (seat, claim)))
        self.tell(Ruled(claim))
        self.peg(seat, points_pegged(claim, rules), source)
        for penalty in owed:
            self.peg(*penalty)

    def move_peg(self, seat: int, hole: int) -> None:
        state, side = self.state, self.state.rules.side_of(seat)
        if hole == state.rules.target:
            self.tell(Won())
        pegs = with_side(state.pegs, side, state.pegs[side].moved_to(hole))
        self.state = replace(state, pegs=pegs, winner=side if hole == state.rules.target else None)

    def next_deal(self) -> None:
        if self.won:
            return
        state, deal = self.state, self.deal
        dealer = state.rules.round_from(deal.dealer)[0]
        fresh = fresh_deal(state.rules, deal.number + 1, dealer, state.pegs)
        self.state = replace(state, deal=fresh, deals=(*state.deals, deal))
        self.tell(Dealt())


def with_side(pegs: tuple[Pegs, ...], side: int, new: Pegs) -> tuple[Pegs, ...]:
    return (*pegs[:side], new, *pegs[side + 1 :])
