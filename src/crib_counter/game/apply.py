"""The one way in which an entry changes a game."""

from dataclasses import dataclass, replace
from typing import assert_never

from crib_counter.errors import Illegal
from crib_counter.game.cutting import cut, end_deal
from crib_counter.game.draft import Draft
from crib_counter.game.entries import Cut, Entry, Lay, Next, Peg, Redeal, Rematch, SetPeg, Show
from crib_counter.game.events import Dealt, Event, Note, Pegged
from crib_counter.game.pegging import peg_points, set_peg
from crib_counter.game.playing import lay
from crib_counter.game.results import next_dealer
from crib_counter.game.showing import show
from crib_counter.game.state import Source, State, fresh_deal, new_game

# The moves of the pegs, in order: a seat and its points.
Points = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Step:
    entry: Entry
    events: tuple[Event, ...]
    state: State  # afterwards
    # What the cards come to, where a record said otherwise and was followed.
    overruled: Points | None = None

    @property
    def points(self) -> Points:
        awards = (event.award for event in self.events if isinstance(event, Pegged))
        return tuple((award.seat, award.points) for award in awards)


def apply(state: State, entry: Entry, recorded: Points | None = None) -> Step:
    """The entry's step. Points `recorded` for it stand, whatever its cards now come to."""
    if state.winner is not None and not isinstance(entry, Rematch):
        winner = state.rules.side_name(state.winner)
        raise Illegal(f"The game is over: {winner} won. Type rematch, or undo to go back.")
    draft = Draft(state)
    _carry_out(draft, entry)
    step = _finish(draft, entry)
    if recorded is None or recorded == step.points:
        return step

    draft = Draft(state, withheld=[])
    _carry_out(draft, entry)
    sources = {award.seat: award.source for award in draft.withheld or ()}
    draft.withheld = None
    for seat, points in recorded:
        draft.peg(seat, points, sources.get(seat, _usual_source(entry)))
    return replace(_finish(draft, entry), overruled=step.points)


def _usual_source(entry: Entry) -> Source:
    if isinstance(entry, Show):
        return "crib" if entry.crib else "hand"
    return "play"


def _finish(draft: Draft, entry: Entry) -> Step:
    if isinstance(entry, Show) and entry.crib:
        draft.next_deal()
    return Step(entry, tuple(draft.events), replace(draft.state, last_entry=entry))


def _carry_out(draft: Draft, entry: Entry) -> None:
    match entry:
        case Peg():
            peg_points(draft, entry)
        case SetPeg():
            set_peg(draft, entry)
        case Cut():
            cut(draft, entry.card)
        case Lay():
            lay(draft, entry.moves)
        case Show():
            show(draft, entry)
        case Next():
            end_deal(draft)
        case Redeal():
            _redeal(draft)
        case Rematch():
            _rematch(draft, entry)
        case _:
            assert_never(entry)


def _redeal(draft: Draft) -> None:
    state, deal = draft.state, draft.deal
    fresh = fresh_deal(state.rules, deal.number, deal.dealer, deal.pegs_before)
    draft.state = replace(state, pegs=deal.pegs_before, deal=fresh)
    changes = [
        f"{state.rules.side_name(side)} from {now.score} to {before.score}"
        for side, (now, before) in enumerate(zip(state.pegs, deal.pegs_before, strict=True))
        if now.score != before.score
    ]
    draft.tell(Note(f"Redeal: {', '.join(changes) or 'no points to take back'}."))
    draft.tell(Dealt())


def _rematch(draft: Draft, entry: Rematch) -> None:
    state = draft.state
    if state.winner is None:
        raise Illegal("This game isn't over. Finish it, or quit and start another with crib game.")
    earlier = (*state.earlier, replace(state, earlier=()))
    draft.state = new_game(state.rules, entry.date or state.date, next_dealer(state), earlier)
    draft.tell(Dealt())
