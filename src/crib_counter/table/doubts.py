"""What a terminal is asked about an entry, where a point hangs on the answer."""

from dataclasses import replace

from crib_counter.cards import TEN, Card, faces
from crib_counter.display.hand import hand_cards
from crib_counter.game.apply import apply
from crib_counter.game.due import kept_by_cards, what_is_due
from crib_counter.game.entries import Entry, Lay, Points, Show
from crib_counter.game.events import Counted
from crib_counter.game.state import Count, State, whose
from crib_counter.rules import GO_POINTS, THIRTY_ONE
from crib_counter.scoring.items import points_of
from crib_counter.scoring.lay import score_card
from crib_counter.scoring.play import GO, Move, could_lay
from crib_counter.table.questions import Ask


def points_or_card(entry: Points, state: State, ask: Ask) -> Entry:
    """`ann 7`, when it is Ann's turn to lay."""
    name, due = state.rules.players[entry.seat], what_is_due(state, every_card=True)
    if due != ("card", entry.seat) or not kept_by_cards(state) or not 1 < entry.points <= TEN:
        return entry
    card = Card(entry.points)
    either = f"y: {name} laid a {card.face}. n: peg {entry.points} points."
    return Lay((Move(card),)) if ask("slip", "A card", either) else entry


def play_is_meant(entry: Lay, state: State, ask: Ask) -> bool:
    """Where the play has been left out so far, its first card is more likely a slip."""
    if kept_by_cards(state) is not False:
        return True
    cards = faces(move.what for move in entry.moves if isinstance(move.what, Card))
    leader = state.rules.players[state.deal.play.turn]
    return bool(ask("slip", "Start the play", f"That is read as cards, led by {leader}: {cards}"))


def next_deal_is_meant(state: State, ask: Ask) -> bool:
    """A second cut in the middle of the play is more likely meant to put the first right."""
    if not (state.deal.starter and state.deal.phase == "play"):
        return True
    subject = f"The play isn't over, and its starter is {state.deal.starter.face}."
    return bool(ask("slip", "Start the next deal", subject))


def with_gos(entry: Lay, state: State, ask: Ask, always: bool) -> Lay:
    """With the gos that nobody typed. Unless `always`, only for a card that could win the game."""
    moves: list[Move] = []
    for move in entry.moves:
        if isinstance(move.what, Card) and move.seat is None:
            before = apply(state, Lay(tuple(moves))).state if moves else state
            if before.winner is None and (always or _could_win(move.what, before)):
                moves += [Move(GO)] * _gos_before(move.what, before, ask)
        moves.append(move)
    return Lay(tuple(moves))


def _gos_before(card: Card, state: State, ask: Ask) -> int:
    *doubtful, (_, last) = could_lay(state.deal.play, card).items() or [(0, 0)]
    for seat, gos in doubtful:
        name = state.rules.players[seat]
        if ask("fact", f"{name}'s {card.face}", f"y if {name} laid it; n if {name} said go."):
            return gos
    return last


def _could_win(card: Card, state: State) -> bool:
    """By its own points, or with the go that it may then earn."""
    play = state.deal.play
    worth = points_of(score_card((*play.on_table, card)))
    if play.count + card.value < THIRTY_ONE:
        worth += GO_POINTS
    return any(state.score_of(seat) + worth >= state.rules.target for seat in could_lay(play, card))


def with_suits_and_claim(entry: Show, state: State, ask: Ask) -> Show:
    count = counted_by(entry, state)
    if not (count and count.score):
        return entry
    subject = f"{whose(state, count.seat, count.crib)}: {hand_cards(count.score)}"
    if entry.words.flush and count.score.flushes_possible:
        size = len(count.score.hand) + ask("fact", "The starter's suit too", subject)
        entry = replace(entry, words=entry.words._replace(flush_of=size))
    if state.rules.claims_count and entry.claim is None:
        entry = replace(entry, claim=ask("claim", "claim", subject))
    count = counted_by(entry, state) or count
    if count.score and count.score.nobs_possible and count.points == count.score.total:
        nobs = ask("fact", "nobs", f"{subject}. Is the jack of the starter's suit?")
        entry = replace(entry, words=entry.words._replace(nobs=bool(nobs)))
    return entry


def counted_by(entry: Show, state: State) -> Count | None:
    """None where the game would be won before this count."""
    counts = [event.counted for event in apply(state, entry).events if isinstance(event, Counted)]
    return counts[-1] if counts and counts[-1].crib == entry.crib else None
