"""A doubt about who laid a card: what is certain in spite of it, and when it can wait no longer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from crib_counter.errors import CribError
from crib_counter.game.draft import Draft, draft_of, likeliest, rescored
from crib_counter.game.entries import Cut, Lay, Next, SetPeg, SetWinner, Show, SkipPlay
from crib_counter.game.history import History
from crib_counter.game.readings import Reading, doubtful_places
from crib_counter.game.state import State
from crib_counter.rules import GO_POINTS, Rules
from crib_counter.scoring.items import Item
from crib_counter.scoring.play import Play

_MOST_FOR_SUITS = 6  # a flush and nobs, which may yet be added to a count


class Standing(NamedTuple):
    """Where a game stands, as far as that is certain.

    While a card is in doubt, the game's own state follows just one reading of the play. Whatever
    is shown to the players comes from here instead.
    """

    state: State  # with each side's pegs at the least that it has in any reading
    most: tuple[int, ...]  # the highest score that each side has in any reading
    readings: Sequence[Reading] = ()  # none unless a card is in doubt

    @classmethod
    def without_doubt(cls, state: State) -> "Standing":
        """Return the standing of a game in which every card's player is known."""
        return cls(state, state.scores)

    @property
    def plays(self) -> list[Play]:
        """Each way in which this deal's play may have gone. With no doubt, there is one."""
        return [reading.play for reading in self.readings] or [self.state.deal.play]

    @property
    def doubtful_places(self) -> list[int]:
        """The places in the play of the cards whose player isn't known."""
        return doubtful_places(self.readings)

    @property
    def turn_is_known(self) -> bool:
        return len({play.turn for play in self.plays}) == 1

    def points_in_doubt(self, side: int) -> int:
        return self.most[side] - self.state.pegs[side].score

    def player_of(self, place: int) -> str | None:
        """Return who laid the card at this place in the play, or None if that is in doubt."""
        players = {play.laid[place].player for play in self.plays if place < len(play.laid)}
        return players.pop() if len(players) == 1 else None

    def items_of(self, place: int) -> list[Item]:
        """Return what the card at this place is sure to have scored. Only a go can be unsure."""
        first, *others = (play.laid[place] for play in self.plays if place < len(play.laid))
        return [item for item in first.items if all(item in laid.items for laid in others)]


def standing_of(history: History) -> Standing:
    """Return what is certain of where a game stands."""
    state, readings = history.state, _readings_left(history)
    if not readings:
        return Standing.without_doubt(state)
    outcomes = [state, *_outcomes(draft_of(history), readings)]
    by_side = list(zip(*(outcome.pegs for outcome in outcomes), strict=True))
    least = tuple(min(pegs) for pegs in by_side)
    most = tuple(max(pegs).score for pegs in by_side)
    certain = replace(state, pegs=least)
    if not state.deal.play.over:
        # One reading may have ended the count with a go while another goes on with it. That go
        # isn't certain, so the count that is shown is the one still going.
        going_on = max((reading.play for reading in readings), key=lambda play: play.count)
        if going_on.count > state.deal.play.count:
            certain = replace(certain, deal=replace(state.deal, play=going_on))
    return Standing(certain, most, readings)


def _readings_left(history: History) -> list[Reading]:
    """Return the readings of this deal's play, or none if they agree on who laid every card."""
    if history.state.winner is not None:
        return []  # a doubt that could decide the game was settled before the win was taken
    steps = history.since(history.deal_began)
    if not any(isinstance(step.entry, Lay) and step.entry.guess for step in steps):
        return []
    readings = likeliest(draft_of(history))
    return readings if doubtful_places(readings) else []


def _outcomes(draft: Draft, readings: Sequence[Reading]) -> list[State]:
    """Return states that the readings lead to, among which each side is at its least and most."""
    outcomes = []
    for reading in _extremes(draft, readings):
        try:
            outcomes.append(rescored(draft, [reading]).state)
        except CribError:
            continue  # a later entry doesn't fit this reading, so it can't be the true one
    return outcomes


def _extremes(draft: Draft, readings: Sequence[Reading]) -> Sequence[Reading]:
    """Return the readings in which some side pegs its fewest points, or its most.

    After a claim, or a peg that was set, the cards alone don't tell which those are.
    """
    if draft.has_claims or any(isinstance(piece.what, SetPeg) for piece in draft.pieces):
        return readings
    rules, chosen = draft.history.rules, set()
    pegged = [_points_by_side(reading.play, rules) for reading in readings]
    for side in rules.sides:
        points = [each[side] for each in pegged]
        chosen |= {points.index(min(points)), points.index(max(points))}
    return [readings[at] for at in sorted(chosen)]


def _points_by_side(play: Play, rules: Rules) -> list[int]:
    points = [0] * len(rules.sides)
    for laid in play.laid:
        if laid.items:
            points[rules.side_of(laid.seat)] += laid.points
    return points


def is_relied_on(draft: Draft, readings: Sequence[Reading]) -> bool:
    """Return whether the deal is ending, or a hand that depends on the reading is counted."""
    entries = [piece.what for piece in draft.pieces]
    if any(isinstance(each, SkipPlay | Next | SetWinner) for each in entries):
        return True
    if any(isinstance(each, Show) and each.crib for each in entries):
        return True
    cuts = [each for each in entries if isinstance(each, Cut)]
    if len(cuts) > 1:  # a second cut begins the next deal
        return True
    first, rules = readings[0], draft.history.rules
    leader = first.play.laid[0].seat
    counted = rules.round_from(leader - 1)[: len(draft.hands)]
    if len(counted) == len(rules.players):
        return True
    return any(each.hand(seat) != first.hand(seat) for each in readings for seat in counted)


def could_decide(draft: Draft, readings: Sequence[Reading]) -> bool:
    """Return whether any of the readings takes a side to the game hole.

    Once a hand is counted, coming within a flush and nobs of the hole is enough, because the
    players haven't yet been asked about that hand's suits.
    """
    hole = draft.history.rules.target
    if draft.hands:
        hole -= _MOST_FOR_SUITS
    if _is_out_of_reach(hole, draft, readings[0]):
        return False
    return any(max(outcome.scores) >= hole for outcome in _outcomes(draft, readings))


def _is_out_of_reach(hole: int, draft: Draft, reading: Reading) -> bool:
    """Return whether every side would fall short of a hole, even if given all the play's points.

    That saves scoring the other readings. A claim's penalty may be any size, so it rules this out.
    """
    if draft.has_claims:
        return False
    at_stake = sum(laid.points for laid in reading.play.laid) + GO_POINTS
    try:
        return max(rescored(draft, [reading]).state.scores) + at_stake < hole
    except CribError:
        return False
