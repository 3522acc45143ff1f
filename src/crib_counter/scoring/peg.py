"""Scoring a play on its own, outside any game."""

from collections.abc import Sequence
from dataclasses import dataclass

from crib_counter.cards import Card, check_pack
from crib_counter.errors import Unreadable
from crib_counter.notation.names import checked_names, split_names
from crib_counter.notation.plays import read_moves
from crib_counter.rules import check_seats, variant_of
from crib_counter.scoring.calls import call_of, is_doubtful
from crib_counter.scoring.play import Go, Laid, Play, PlayEvent, Renege, make_moves, take_last


@dataclass(frozen=True, slots=True)
class PlayScore:
    play: Play
    events: tuple[PlayEvent, ...]
    claimed: int | None = None  # what the text claimed for the final card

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
        return tuple(
            call_of(event, self.play.players)
            for event in self.events
            if is_doubtful(event) or (isinstance(event, Go) and event.implied)
        )


def score_play(
    text: str, *, players: int | Sequence[str] = 2, last: bool = False, five_card: bool = False
) -> PlayScore:
    """Score cards in the order laid. The first player leads; `last` pays the final card its 1."""
    if not isinstance(text, str):
        raise Unreadable(f'A play is read from text, like "K Q 5 go 4", not {type(text).__name__}.')
    variant = variant_of(five_card)
    players = split_names(players) if isinstance(players, str) else players
    check_seats(players if isinstance(players, int) else len(players), variant)
    play = Play(_names(players), variant, turn=0)
    moves = read_moves(text, play.players)
    check_pack(move.what for move in moves if isinstance(move.what, Card))
    play, events = make_moves(play, moves)
    if last:
        play, happened = take_last(play)
        events += happened
    *earlier, claimed = [move.claim for move in moves if isinstance(move.what, Card)]
    if any(claim is not None for claim in earlier):
        raise Unreadable("Only the final card can have a claim here. End the play at that card.")
    # Each card that proves a go false adds to one ruling, so only the last of them is kept.
    rulings = {event.go: event for event in events if isinstance(event, Renege)}
    told = (e for e in events if not isinstance(e, Renege) or e is rulings[e.go])
    return PlayScore(play, tuple(told), claimed)


def _names(players: int | Sequence[str]) -> tuple[str, ...]:
    if not isinstance(players, int):
        return checked_names(players)
    return ("Pone", "Dealer") if players == 2 else tuple(f"Player {n + 1}" for n in range(players))
