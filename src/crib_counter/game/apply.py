"""Applying an entry, which is the only way in which a game changes.

An entry is split into parts, such as one for each card. Each part gives events, and only events
move the state. Undo, corrections, resume, replay, the statistics and the review all come here.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

from crib_counter.game import entries, events
from crib_counter.game.entries import Entry
from crib_counter.game.events import Event, Part
from crib_counter.game.play import cut_parts, end_deal, lay_parts, set_dealer, skip_play
from crib_counter.game.points import peg_points, set_peg
from crib_counter.game.refusals import GameNotOver, GameOver
from crib_counter.game.results import next_game
from crib_counter.game.show import check_claim, show_parts
from crib_counter.game.state import Award, Count, Pegs, Source, State, fresh_deal, new_game

# The moves that the pegs made, in order. Each is a seat and its points.
PegMoves = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Step:
    """An entry that has been applied, with the events that it caused and the state that it left."""

    entry: Entry
    events: tuple[Event, ...]
    state: State
    # The points that the cards come to, if a saved game said otherwise and was followed.
    overruled: PegMoves | None = None

    @property
    def awards(self) -> list[Award]:
        return [event.award for event in self.events if isinstance(event, events.Pegged)]

    @property
    def begins_deal(self) -> bool:
        """Whether a new deal, or a new game, began with this step."""
        return any(isinstance(event, events.NewDeal) for event in self.events)

    @property
    def points(self) -> PegMoves:
        return tuple([(award.seat, award.points) for award in self.awards])


def apply(state: State, entry: Entry, recorded: PegMoves | None = None) -> Step:
    """Return the step that an entry makes from this state, or refuse the entry.

    `recorded` is what a saved game says that the entry pegged. Those points stand even if the cards
    now come to something else, so a mended scorer never changes an old result.
    """
    if state.winner is not None and not isinstance(entry, entries.Rematch):
        raise GameOver(state.rules.side_name(state.winner))
    if recorded is None and isinstance(entry, entries.Show):
        check_claim(entry, state.rules.variant)
    parts = _parts(state, entry)
    step = _carry_out(state, entry, parts)
    if recorded is None or recorded == step.points:
        return step
    sources = {award.seat: award.source for award in step.awards}
    usual: Source = "play"
    if isinstance(entry, entries.Show):
        usual = "crib" if entry.crib else "hand"
    awards = [Award(seat, points, sources.get(seat, usual)) for seat, points in recorded]
    parts = [*(partial(_without_awards, part) for part in parts), lambda _: awards]
    return replace(_carry_out(state, entry, parts), overruled=step.points)


def counted_by(entry: entries.Show, state: State) -> Count | None:
    """Return the count that an entry makes, or None if the game would be won before it."""
    counts = [e.counted for e in apply(state, entry).events if isinstance(e, events.Counted)]
    return counts[-1] if counts and counts[-1].crib == entry.crib else None


def _parts(state: State, entry: Entry) -> list[Part]:
    """Split an entry into the parts that are carried out one after another."""
    match entry:
        case entries.Points():
            return [partial(peg_points, entry)]
        case entries.SetPeg():
            return [partial(set_peg, entry)]
        case entries.SetDealer():
            return [partial(set_dealer, entry.seat)]
        case entries.SetWinner():
            return [lambda _: [events.WinnerSet(state.rules.side_of(entry.seat), entry.skunk)]]
        case entries.Cut():
            return cut_parts(entry.card)
        case entries.Lay():
            return lay_parts(state, entry.moves)
        case entries.SkipPlay():
            return [skip_play]
        case entries.Show():
            return show_parts(state, entry)
        case entries.Next():
            return [end_deal]
        case entries.Redeal():
            return [lambda _: [events.Redealt(state.pegs)]]
        case entries.Rematch():
            if state.winner is None:
                raise GameNotOver
            return [lambda _: [events.Rematched(entry.date or state.date)]]
        case _:
            assert_never(entry)


def _without_awards(part: Part, state: State) -> Iterable[Event]:
    return (event for event in part(state) if not isinstance(event, Award))


def _carry_out(state: State, entry: Entry, parts: list[Part]) -> Step:
    """Run each part on the state that the last one left, and stop at the winning point."""
    if isinstance(entry, entries.Show) and entry.crib:
        parts = [*parts, lambda _: [events.Dealt()]]
    happened: list[Event] = []
    for part in parts:
        for event in part(state):
            if isinstance(event, Award):
                if not event.points and event.source != "points":
                    continue
                hole = state.score_of(event.seat) + event.points
                event = events.Pegged(event, max(0, min(hole, state.rules.target)))
            happened.append(event)
            state = _after(state, event)
            if state.winner is not None:
                return Step(entry, (*happened, events.Won()), replace(state, last_entry=entry))
    return Step(entry, tuple(happened), replace(state, last_entry=entry))


def _after(state: State, event: Event) -> State:
    """Return the state once one event has happened."""
    rules, deal = state.rules, state.deal
    match event:
        case events.Pegged(award, hole):
            deal = deal.with_award(award._replace(points=hole - state.score_of(award.seat)))
            state = _peg_moved(state, rules.side_of(award.seat), hole)
        case events.PegSet(side, _, hole):
            state = _peg_moved(state, side, hole)
            deal = replace(deal, redeal_to=_with_side(deal.redeal_to, side, state.pegs[side]))
        case events.DealerSet(seat):
            if state.deal.number == 1 and deal.untouched and deal.redeal_to == deal.start:
                # In five-card, pone starts with 3, and those must go to the true pone.
                fresh_game = new_game(rules, state.date, seat)
                return replace(state, pegs=fresh_game.pegs, deal=fresh_game.deal)
            deal = replace(
                deal, dealer=seat, play=replace(deal.play, turn=rules.round_from(seat)[0])
            )
        case events.WinnerSet(side, skunk):
            return replace(state, winner=side, scores_known=False, skunk_said=skunk)
        case events.Turned(starter) | events.SuitNamed(starter):
            deal = replace(deal, starter=starter)
        case events.Played(play):
            deal = replace(deal, play=play)
        case events.Skipped():
            deal = replace(deal, skipped=True)
        case events.FirstHand():
            named = (a._replace(source="play") if a.source == "points" else a for a in deal.awards)
            deal = replace(deal, awards=tuple(named))
        case events.Counted(count):
            deal = replace(deal, counts=(*deal.counts, count))
        case events.Ruled(seat, claim):
            deal = replace(deal, claims=(*deal.claims, (seat, claim)))
        case events.Dealt():
            fresh = fresh_deal(rules, deal.number + 1, rules.round_from(deal.dealer)[0], state.pegs)
            return replace(state, deal=fresh, deals=state.deals.then(deal))
        case events.Redealt():
            fresh = fresh_deal(rules, deal.number, deal.dealer, deal.redeal_to)
            return replace(state, pegs=deal.redeal_to, deal=replace(fresh, start=deal.start))
        case events.Rematched(date):
            return next_game(state, date)
        case _:
            return state
    return replace(state, deal=deal)


def _peg_moved(state: State, side: int, hole: int) -> State:
    pegs = _with_side(state.pegs, side, state.pegs[side].moved_to(hole))
    return replace(state, pegs=pegs, winner=side if hole == state.rules.target else None)


def _with_side(pegs: tuple[Pegs, ...], side: int, new: Pegs) -> tuple[Pegs, ...]:
    return (*pegs[:side], new, *pegs[side + 1 :])
