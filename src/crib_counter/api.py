"""Scoring a play on its own, outside any game, for programs and for `crib peg`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from crib_counter.cards import Card, check_pack
from crib_counter.display.calls import call_of, is_doubtful
from crib_counter.errors import Unreadable
from crib_counter.notation.names import UnknownPlayer, checked_names, split_names
from crib_counter.notation.plays import named_in, read_moves
from crib_counter.rules import FIVE_CARD, SIX_CARD, Variant, check_seats
from crib_counter.scoring.play import Go, Laid, Move, Play, PlayEvent, Renege, make_moves, take_last


@dataclass(frozen=True, slots=True)
class PlayScore:
    """A play that has been scored, with everything that happened in it."""

    play: Play
    events: tuple[PlayEvent, ...]
    claimed: int | None = None  # what the text claimed for the final card
    moves: tuple[Move, ...] = ()  # as they were typed

    @property
    def plays(self) -> tuple[Laid, ...]:
        return self.play.laid

    @property
    def totals(self) -> dict[str, int]:
        return {
            name: sum(laid.points for laid in self.plays if laid.seat == seat)
            for seat, name in enumerate(self.play.players)
        }

    @property
    def notes(self) -> tuple[str, ...]:
        """A sentence for each implied go, renege, early restart and go that is still unscored."""
        notes = [
            call_of(event, self.play.players)
            for event in self.events
            if is_doubtful(event) or (isinstance(event, Go) and event.implied)
        ]
        if self.go_owed:
            notes.append(self.go_owed)
        return tuple(notes)

    @property
    def go_owed(self) -> str | None:
        """A sentence on why the go that ends this play hasn't scored yet, or None if none does."""
        if not (self.play.count and isinstance(self.events[-1], Go)):
            return None
        names = self.play.players
        return (
            f"The go isn't scored until {'both' if len(names) == 2 else 'all'} have passed. "
            f'If {names[self.play.turn]} can\'t lay either, add another "go".'
        )


def score_play(
    text: str, *, players: int | Sequence[str] = 2, last: bool = False, five_card: bool = False
) -> PlayScore:
    """Score cards in the order laid. The first player leads.

    With `last`, the play ends at the final card, which takes 1 for last unless it made 31.
    """
    if not isinstance(text, str):
        raise Unreadable(f'A play is read from text, like "K Q 5 go 4", not {type(text).__name__}.')
    return score_typed_play(text, players, last, FIVE_CARD if five_card else SIX_CARD)


def score_typed_play(
    text: str, players: object, last: bool, variant: Variant, start: int = 0
) -> PlayScore:
    """Score a play from the count `start`. If `players` is a number, the text may name them."""
    names = names_of(players, variant)
    try:
        moves = read_moves(text, names)
    except UnknownPlayer:
        if not isinstance(players, int):
            raise
        names = _seated(named_in(text), players, variant)
        moves = read_moves(text, names)
    play = Play(names, variant, turn=0, unseen=start)
    check_pack(move.what for move in moves if isinstance(move.what, Card))
    play, events = make_moves(play, moves)
    if last:
        play, happened = take_last(play)
        events += happened
    *earlier, claimed = [move.claim for move in moves if isinstance(move.what, Card)]
    if any(claim is not None for claim in earlier):
        raise Unreadable("Only the final card can have a claim here. End the play at that card.")
    return PlayScore(play, _with_each_renege_once(events), claimed, moves)


def _with_each_renege_once(events: list[PlayEvent]) -> tuple[PlayEvent, ...]:
    """Keep only the last report of each false go, since it names every card that fitted."""
    last = {event.go: event for event in events if isinstance(event, Renege)}
    return tuple(
        event for event in events if not isinstance(event, Renege) or event is last[event.go]
    )


def _seated(named: dict[str, int], fewest: int, variant: Variant) -> tuple[str, ...]:
    """Return the players of a play whose text names them.

    `named` has the number of moves that came before each name. The name takes the seat whose turn
    it was then or, if that is taken, the next free one.
    """
    seats = list(names_of(max(fewest, len(named)), variant))
    free = list(range(len(seats)))
    for name, moves_before in named.items():
        seat = min(free, key=lambda seat: (seat - moves_before) % len(seats))
        free.remove(seat)
        seats[seat] = name
    return checked_names(seats)


def names_of(players: object, variant: Variant) -> tuple[str, ...]:
    """Return the players' names, given either the names or how many players there are."""
    if isinstance(players, int):
        check_seats(players, variant)
        if players == 2:
            return "Pone", "Dealer"
        return tuple(f"Player {seat + 1}" for seat in range(players))
    names = split_names(players) if isinstance(players, str) else players
    if not isinstance(names, Collection) or not all(isinstance(name, str) for name in names):
        raise Unreadable('The players are a number or their names, like 3 or ["Ann", "Bob"].')
    check_seats(len(names), variant)
    return checked_names(names)
