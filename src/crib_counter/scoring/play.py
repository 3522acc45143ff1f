"""The play: whose turn it is, when a count ends, and who takes the go.

These rules are written only here. `crib peg`, the live game and the drills all use them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal, NamedTuple

from crib_counter.cards import Card, Cards
from crib_counter.errors import Illegal, Refusal
from crib_counter.rules import (
    ANY_CARD_FITS,
    GO_POINTS,
    RENEGE_POINTS,
    THIRTY_ONE,
    Variant,
    round_from,
)
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.lay import fits, score_card

GO: Final = "go"
RESTART: Final = "|"


class Move(NamedTuple):
    """A card, a go or a restart ("|") as it was typed, with any player and claim given for it."""

    what: Card | Literal["go", "|"]
    seat: int | None = None  # None means whoever's turn it is
    claim: int | None = None


@dataclass(frozen=True, slots=True)
class Laid:
    """A card that has been laid, with the count that it made and what it scored."""

    seat: int
    player: str
    card: Card
    count: int
    items: tuple[Item, ...]

    @property
    def points(self) -> int:
        return points_of(self.items)

    @property
    def is_lead(self) -> bool:
        """Whether this card began a count."""
        return self.count == self.card.value


def last_count(laid: Sequence[Laid]) -> Sequence[Laid]:
    """Return the cards of the latest count, from its lead on."""
    leads = [at for at, each in enumerate(laid) if each.is_lead]
    return laid[leads[-1] :] if leads else laid  # a play may be given from the middle of a count


@dataclass(frozen=True, slots=True)
class Go:
    """A player couldn't lay at this count. It is `implied` if only a later move showed that."""

    seat: int
    count: int
    after: int  # how many cards of the play came before it
    implied: bool


@dataclass(frozen=True, slots=True)
class GoPoint:
    """The point for a go, paid to a card that wasn't known to be last when it was laid."""

    seat: int
    item: Item


@dataclass(frozen=True, slots=True)
class Restart:
    """The count went back to 0."""

    ended_at: int
    leader: int

    @property
    def early(self) -> bool:
        """Whether the count ended while any card would still have fitted."""
        return self.ended_at <= ANY_CARD_FITS


@dataclass(frozen=True, slots=True)
class Renege:
    """A player said go while holding cards that would have fitted."""

    go: Go
    cards: Cards  # all the cards that are now known to have fitted

    @property
    def penalty(self) -> int:
        return RENEGE_POINTS * len(self.cards)


@dataclass(frozen=True, slots=True)
class IdleGo:
    """A go was typed that changed nothing, because it had been allowed for already."""


PlayEvent = Laid | Go | GoPoint | Restart | Renege | IdleGo


@dataclass(frozen=True, slots=True)
class Play:
    """One deal's play so far."""

    players: tuple[str, ...]
    variant: Variant
    turn: int
    laid: tuple[Laid, ...] = ()
    gos: tuple[Go, ...] = ()
    start: int = 0  # where in `laid` the present count begins
    over: bool = False
    unseen: int = 0  # what the present count stood at before its first known card

    @property
    def on_table(self) -> Cards:
        """The cards of the present count."""
        return tuple([laid.card for laid in self.laid[self.start :]])

    @property
    def count(self) -> int:
        return self.laid[-1].count if self.start < len(self.laid) else self.unseen

    def laid_by(self, seat: int) -> Cards:
        return tuple([laid.card for laid in self.laid if laid.seat == seat])

    def holds_cards(self, seat: int) -> bool:
        return len(self.laid_by(seat)) < self.variant.kept

    def can_lay(self, seat: int) -> bool:
        """Return whether the player has cards left, and hasn't said go in this count."""
        said_go = any(go.seat == seat and go.after > self.start for go in self.gos)
        return not said_go and self.holds_cards(seat)


def make_moves(play: Play, moves: Iterable[Move]) -> tuple[Play, list[PlayEvent]]:
    """Make the moves in order. Return the play that they leave, and what happened on the way."""
    events: list[PlayEvent] = []
    for move in moves:
        if isinstance(move.what, Card):
            play = _lay(play, move.what, move.seat, events)
        elif not play.laid:
            cause = f'No card has been laid, so "{move.what}" is too soon.'
            raise Refusal(cause, "Lead one first.")
        elif not play.count or (move.seat is not None and not play.can_lay(move.seat)):
            events.append(IdleGo())
        elif move.what == GO:
            play = _go(_pass_to(play, move.seat, events), events, implied=False)
        else:
            play = _end_count(play, events)
    return play, events


def take_last(play: Play) -> tuple[Play, list[PlayEvent]]:
    """End the play here, and pay the final card its point if that is still owed."""
    events: list[PlayEvent] = []
    if play.count:
        play = _pay(play, "last_card", events)
    return replace(play, start=len(play.laid), over=True, unseen=0), events


def could_lay(play: Play, card: Card) -> list[int]:
    """Return the seats, in turn, that could be laying this card after a go that wasn't said."""
    if play.count <= ANY_CARD_FITS or not fits(card, play.count):
        return []
    able = list(filter(play.can_lay, round_from(play.turn - 1, len(play.players))))
    # Leave out anyone whose earlier go this card would prove false, unless that leaves nobody.
    return [seat for seat in able if not reneges(play, seat, [card])] or able


def reneges(play: Play, seat: int, held: Sequence[Card]) -> list[Renege]:
    """Return the first go by `seat` that the cards `held` prove false, in a list of one or none."""
    for go in play.gos:
        if go.seat == seat and any(fits(card, go.count) for card in held):
            laid_since = [laid.card for laid in play.laid[go.after :] if laid.seat == seat]
            fitted = [card for card in (*laid_since, *held) if fits(card, go.count)]
            return [Renege(go, tuple(fitted))]
    return []


def _lay(play: Play, card: Card, seat: int | None, events: list[PlayEvent]) -> Play:
    """Lay one card, after any gos that it implies."""
    if seat is not None and not play.over and not play.holds_cards(seat):
        cause = f"{play.players[seat]} has already laid all {play.variant.kept} cards."
        raise Refusal(cause, f"Check who laid {card.face}.", may_be_misdeal=True)
    if not play.laid and not fits(card, play.count):
        raise Illegal(f"{card.face} doesn't fit on {play.count}. Check the count before it.")
    if not fits(card, play.count):
        play = _end_count(play, events)
    play = _pass_to(play, seat, events)
    if play.over and play.variant.one_count:
        cause = f"{card.face} can't be laid: this game's play ends with its first count."
        raise Refusal(cause, "End it with go.")
    if play.over:
        cause = f"{card.face} can't be laid: all {len(play.laid)} cards are laid."
        raise Refusal(cause, "Check for one typed twice.", may_be_misdeal=True)

    seat = play.turn
    false_gos = reneges(play, seat, [card])
    items = score_card((*play.on_table, card), play.unseen)
    laid = Laid(seat, play.players[seat], card, play.count + card.value, items)
    events.append(laid)
    play = _move_on(replace(play, laid=(*play.laid, laid)), events)
    events += false_gos
    return play


def _pass_to(play: Play, seat: int | None, events: list[PlayEvent]) -> Play:
    """Take every player who comes before `seat` to have said go."""
    while seat is not None and play.turn != seat and not play.over:
        if play.count <= ANY_CARD_FITS:
            due, early = play.players[play.turn], play.players[seat]
            when = f"turn, and any card fits at {play.count}" if play.count else "lead"
            raise Refusal(f"It is {due}'s {when}.", f"Give {due}'s card before {early}'s.")
        play = _go(play, events, implied=True)
    return play


def _go(play: Play, events: list[PlayEvent], implied: bool) -> Play:
    if play.count <= ANY_CARD_FITS:
        cause = f"There is no go at {play.count}: any card fits."
        raise Refusal(cause, f"Give {play.players[play.turn]}'s card.")
    go = Go(play.turn, play.count, len(play.laid), implied)
    events.append(go)
    return _move_on(replace(play, gos=(*play.gos, go)), events)


def _end_count(play: Play, events: list[PlayEvent]) -> Play:
    """End the count, taking every player who could still lay to have said go."""
    if play.count <= ANY_CARD_FITS:
        # Only a typed "|" ends a count this low. Nobody can have said go, so none is recorded.
        return _restart(_pay(play, "go", events), events)
    while play.count:
        play = _go(play, events, implied=True)
    return play


def _move_on(play: Play, events: list[PlayEvent]) -> Play:
    """Pass the turn to the next player who can lay. If nobody can, pay the go and restart."""
    if play.count != THIRTY_ONE:
        seats = round_from(play.turn, len(play.players))
        for seat in seats:
            if play.can_lay(seat):
                return replace(play, turn=seat)
        play = _pay(play, "go" if any(map(play.holds_cards, seats)) else "last_card", events)
    return _restart(play, events)


def _pay(play: Play, kind: Literal["go", "last_card"], events: list[PlayEvent]) -> Play:
    """Add the point for the go, or for the last card, to the latest card laid."""
    last = play.laid[-1]
    item = Item(kind, (last.card,), GO_POINTS)
    paid = replace(last, items=(*last.items, item))
    if events and events[-1] is last:
        events[-1] = paid  # the card has only just been laid, so its own event takes the point
    else:
        events.append(GoPoint(last.seat, item))
    return replace(play, laid=(*play.laid[:-1], paid))


def _restart(play: Play, events: list[PlayEvent]) -> Play:
    """Begin a new count, led from the left of the last to lay; or end the play."""
    ended_at, play = play.count, replace(play, start=len(play.laid), unseen=0)
    seats = round_from(play.laid[-1].seat, len(play.players))
    leader = next(filter(play.holds_cards, seats), None)
    if leader is None or play.variant.one_count:
        return replace(play, over=True)
    events.append(Restart(ended_at, leader))
    return replace(play, turn=leader)
