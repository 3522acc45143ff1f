"""The play within a game: pegging what the one engine says, and ruling on claims."""

from collections.abc import Iterable, Iterator, Sequence

from crib_counter.cards import Card, check_pack
from crib_counter.errors import Illegal
from crib_counter.game.draft import Draft
from crib_counter.notation.plays import Move
from crib_counter.referee.claims import judge_card
from crib_counter.scoring.play import GoPoint, Laid, PlayEvent, make_moves


def lay(draft: Draft, moves: Sequence[Move]) -> None:
    if draft.deal.counts and any(isinstance(move.what, Card) for move in moves):
        raise Illegal("The show has begun, so no more cards are laid. Type hand or crib first.")
    for group in _claim_groups(moves):
        if draft.won:
            return
        first = group[0]
        play, events = make_moves(draft.deal.play, group)
        if isinstance(first.what, Card):
            check_pack([first.what], draft.state.seen())
        draft.change_deal(play=play)
        peg_play(draft, events, first.claim)


def peg_play(draft: Draft, events: Iterable[PlayEvent], claim: int | None = None) -> None:
    """A claim covers the card among these events, and a go that it then earns."""
    claimed = False
    for event in events:
        if claim is not None and isinstance(event, Laid):
            laid, claimed = draft.deal.play.laid, True
            draft.tell(laid[-1])
            draft.peg_claim(event.seat, judge_card(laid, claim), "play")
        elif not (claimed and isinstance(event, GoPoint)):
            draft.tell(event)
            if isinstance(event, Laid | GoPoint):
                points = event.points if isinstance(event, Laid) else event.item.points
                draft.peg(event.seat, points, "play")


def _claim_groups(moves: Sequence[Move]) -> Iterator[list[Move]]:
    """Each move alone, except that a claimed card keeps the gos that follow it."""
    group: list[Move] = []
    for move in moves:
        if group and (group[0].claim is None or isinstance(move.what, Card)):
            yield group
            group = []
        group.append(move)
    yield group
