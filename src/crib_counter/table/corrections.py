"""Putting a deal right afterwards: a card, its player, the dealer, a claim, or a renege.

A deal's entries are taken apart into pieces, the pieces are changed, and they are entered again.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, takewhile
from typing import NamedTuple

from crib_counter.cards import Card, places_in_hand
from crib_counter.errors import CribError, Illegal, Refusal
from crib_counter.game.due import cards_in_view, deal_in_view
from crib_counter.game.entries import Cut, Entry, Lay, Next, SetDealer, Show
from crib_counter.game.events import Counted
from crib_counter.game.history import History
from crib_counter.game.state import Count, State
from crib_counter.record.grammar import write_entry
from crib_counter.rules import ANY_CARD_FITS, opponent_of
from crib_counter.scoring.play import RESTART, Move, Renege, could_lay, make_moves
from crib_counter.table.doubts import Ask, counted_by, gos_before, with_count
from crib_counter.table.table import CardChange

_DONE = {
    "replace": "The {old} is changed to {new}",
    "insert": "The {new} is put in before the {old}",
    "remove": "The {old} is removed",
    "give": "The {old} changes hands",
}
_WRONG_DEALER = "If the wrong player is dealing, press d."


class Piece(NamedTuple):
    """One card or go of the play, or any other entry whole, with what was known at the time.

    Seats are counted from the dealer, so that they all move round when the dealer is changed.
    """

    number: int  # its entry's
    what: Move | Entry
    stood: tuple[int, int] | None = None  # the count, and whose turn it was
    owners: tuple[int, ...] = ()  # who laid a card, and then who else could have
    counted: Count | None = None

    @property
    def card(self) -> Card | None:
        card = self.what.what if isinstance(self.what, Move) else None
        return card if isinstance(card, Card) else None


def corrected(history: History, change: CardChange, ask: Ask | None) -> tuple[History, str]:
    """Return the game with a correction made, and the words for what was done."""
    deal, (card, row) = deal_in_view(history.state), cards_in_view(history.state)[change.at]
    if change.kind == "pass the deal":
        return dealt_by(history, history.rules.round_from(deal.dealer)[0], ask)
    pieces, place = _pieces(history), change.at - bool(deal.starter)
    first, laid = pieces[-1].number, [at for at, piece in enumerate(pieces) if piece.card]
    if row == "starter":
        first = _change_starter(pieces, laid[: len(deal.play.laid)], card, change)
    elif place < len(deal.play.laid):
        first = pieces[laid[max(0, place - 1)]].number  # the gos since then may change too
        _change_laid(pieces, laid[place], card, change)
    elif change.kind != "replace":
        raise Illegal("A card of a counted hand or crib can only be replaced. Press its key.")
    # A count that was entered with its cards has the replaced card among them.
    for at, (number, show, _, _, count) in enumerate(pieces if change.kind == "replace" else ()):
        if isinstance(show, Show) and count and row == ("crib" if count.crib else count.seat):
            found = places_in_hand((card,), show.cards)
            cards = tuple(change.card or c if i in found else c for i, c in enumerate(show.cards))
            pieces[at], first = (
                pieces[at]._replace(what=replace(show, cards=cards)),
                min(first, number),
            )
    done = _DONE[change.kind].format(old=card.face, new=change.card and change.card.face)
    return _entered(history, history.before(first), first, pieces, ask), done


def dealt_by(history: History, seat: int, ask: Ask | None) -> tuple[History, str]:
    """Return the game with another dealer for the deal in view, and the words for that."""
    pieces = _pieces(history)
    first, done = pieces[0].number, f"The deal is now {history.rules.players[seat]}'s"
    start = history.before(first)
    if start.state.deal.starter:  # this deal was begun by a second cut
        start = start.then(Next())
    if start.state.deal.dealer != seat:
        start = start.then(SetDealer(seat))
    pieces = [piece for piece in pieces if not isinstance(piece.what, SetDealer)]
    return _entered(history, start, first, pieces, ask), done


def other_plays(history: History) -> list[History]:
    """Return each other way that gos could share out the cards laid, the least change first."""
    since = list(takewhile(lambda step: not isinstance(step.entry, Lay), reversed(history.steps)))
    played = History(history.start, history.steps.first(len(history.steps) - len(since)))
    found, others = {played.state.deal.play.laid: played}, []
    for place, laid in enumerate(played.state.deal.play.laid):
        give = CardChange("give", place + bool(played.state.deal.starter))
        for each in list(found.values()) if laid.count - laid.card.value > ANY_CARD_FITS else ():
            with suppress(CribError):
                for _ in history.rules.players[1:]:
                    if place < len(each.state.deal.play.laid):  # or the game is won before it
                        each = corrected(each, give, None)[0]
                        found.setdefault(each.state.deal.play.laid, each)
    for each in list(found.values())[1:]:
        with suppress(CribError):  # the hands that were counted since must still be right
            for step in reversed(since):
                each = each.then(step.entry) if each.state.winner is None else each
            others.append(each)
    return sorted(others, key=lambda other: len(changing_hands(history.state, other.state)))


def changing_hands(typed: State, true: State) -> list[int]:
    """Return the places in the play of the cards that the two games give to different players."""
    pairs = zip(typed.deal.play.laid, true.deal.play.laid, strict=False)
    return [at for at, (was, now) in enumerate(pairs) if was.seat != now.seat]


def _pieces(history: History) -> list[Piece]:
    """Take apart every entry since the deal in view began."""
    deal, first = deal_in_view(history.state), len(history.steps) + 1
    for step in reversed(history.steps):
        if step.begins_deal and step.state.deal.number == deal.number:
            first -= isinstance(step.entry, Cut)  # a second cut is a part of the deal it begins
            break
        first -= 1
    pieces, state, seats = [], history.before(first).state, history.rules.round_from(deal.dealer)
    after_card = history.start.deal.play
    for number, step in enumerate(history.since(first), first):
        entry, play = step.entry, state.deal.play
        if isinstance(entry, Show) and entry.starter and not state.deal.starter:
            pieces.append(Piece(number, Cut(entry.starter)))
            entry = replace(entry, starter=None)
        if not isinstance(entry, Lay):
            counts = [event.counted for event in step.events if isinstance(event, Counted)]
            pieces.append(Piece(number, entry, counted=counts[-1] if counts else None))
        for move in entry.moves if isinstance(entry, Lay) else ():
            piece = Piece(number, move, (play.count, seats.index(play.turn)))
            play = make_moves(play, [move])[0]
            if piece.card:
                owner, able = play.laid[-1].seat, could_lay(after_card, piece.card)
                others = [seat for seat in history.rules.round_from(owner)[:-1] if seat in able]
                piece = piece._replace(owners=tuple(map(seats.index, (owner, *others))))
                after_card = play
                # The gos that only say whose card it is are worked out again from its owner.
                while owner in able and isinstance(pieces[-1].what, Move) and not pieces[-1].card:
                    pieces.pop()
            pieces.append(piece)
        state = step.state
    return pieces


def _change_starter(pieces: list[Piece], laid: list[int], card: Card, change: CardChange) -> int:
    """Change the starter, and return the first entry changed. It may trade places with the lead."""
    if change.kind == "give":
        raise Illegal(f"The starter is nobody's card. {_WRONG_DEALER}")
    at = next(at for at, piece in enumerate(pieces) if isinstance(piece.what, Cut))
    number, lead = pieces[at].number, pieces[laid[0]] if laid else pieces[at]
    new = [Piece(number, Cut(starter)) for starter in [change.card or lead.card] if starter]
    if change.kind == "insert":
        new.append(Piece(number, Move(card)))
    pieces[at : at + 1] = new
    if change.kind == "remove" and laid:
        pieces.remove(lead)
    return min(number, lead.number)


def _change_laid(pieces: list[Piece], at: int, card: Card, change: CardChange) -> None:
    piece = pieces[at]
    assert isinstance(piece.what, Move)
    if change.kind == "give":
        if len(piece.owners) == 1:
            cause = f"Nobody else can have laid the {card.face}: no go could come just before it."
            raise Illegal(f"{cause} {_WRONG_DEALER}")
        owners = piece.owners[1:] + piece.owners[:1]
        pieces[at] = piece._replace(what=piece.what._replace(seat=None), owners=owners)
    elif change.card is None:
        del pieces[at]
    elif change.kind == "insert":
        pieces.insert(at, Piece(piece.number, Move(change.card)))
    else:
        pieces[at] = piece._replace(what=piece.what._replace(what=change.card))


def _entered(
    old: History, new: History, first: int, pieces: list[Piece], ask: Ask | None
) -> History:
    """Enter the pieces of entry `first` and on, as far as the winning point."""
    entries = {number: step.entry for number, step in enumerate(old.since(first), first)}
    later = (piece for piece in pieces if piece.number >= first)
    try:
        for (number, _), group in groupby(later, lambda piece: (piece.number, type(piece.what))):
            parts = list(group)
            if new.state.winner is not None:
                break
            what = parts[0].what
            entry = _lay_again(parts, new, ask) if isinstance(what, Move) else what
            if isinstance(entry, Show):
                new = with_count(new, _count_again(entry, parts[0].counted, new.state), ask)
            elif entry != Lay(()):
                # An entry that is as it was stays the same object, which its comments follow.
                new = new.then(entries[number] if entry == entries[number] else entry)
    except CribError as error:
        reason = error.cause if isinstance(error, Refusal) else error
        raise Illegal(f"That change isn't possible, so nothing is changed. {reason}") from None
    return new


def _lay_again(pieces: list[Piece], history: History, ask: Ask | None) -> Lay:
    """Return one entry's moves. A go is kept only where the play stands as it did then."""
    moves: list[Move] = []
    for piece in pieces:
        state = history.then(Lay(tuple(moves))).state if moves else history.state
        move, play, seats = piece.what, state.deal.play, state.rules.round_from(state.deal.dealer)
        if state.winner is not None or not isinstance(move, Move):
            break
        if piece.card and move.seat is None:
            moves += gos_before(piece.card, state, ask, [seats[at] for at in piece.owners])
        as_before = piece.stood == (play.count, seats.index(play.turn))
        if piece.card or as_before or (move.what == RESTART and play.count > ANY_CARD_FITS):
            moves.append(move)
    return Lay(tuple(moves))


def _count_again(show: Show, was: Count | None, state: State) -> Show:
    """Return a count, without what was said about nobs if its cards have changed."""
    unsaid = replace(show, words=show.words._replace(nobs=None))
    now = counted_by(unsaid, state)
    if not (was and was.score and now and now.score):
        return show
    same = (was.score.hand, was.score.starter) == (now.score.hand, now.score.starter)
    return show if same else unsaid


def with_claim(history: History, points: int) -> History:
    """Return the game as if this claim had been typed with the last card."""
    moves: tuple[Move, ...] = ()
    for back, step in enumerate(reversed(history.steps)):
        if not isinstance(step.entry, Lay):
            break
        moves = step.entry.moves + moves
        if cards := [at for at, move in enumerate(moves) if isinstance(move.what, Card)]:
            at = cards[-1]
            claimed = Lay((*moves[:at], moves[at]._replace(claim=points), *moves[at + 1 :]))
            return history.before(len(history.steps) - back).then(claimed)
    raise Illegal(
        f"claim {points} is about the card just laid, and the last line laid none. "
        f"For a hand, type hand {points}."
    )


def applying(renege: Renege, history: History, undone: Iterator[History]) -> str:
    """Say how to go back to a false go and pay for it. `undone` is the game after each undo."""
    players, go, times = history.rules.players, renege.go, 1
    while go in (before := next(undone)).state.deal.play.gos:
        history, times = before, times + 1
    lines = ["undo" if times == 1 else f"undo {times}"]
    again = go.after - len(before.state.deal.play.laid)
    steps = history.since(history.deal_began)
    entry = next(step.entry for step in steps if go in step.state.deal.play.gos)
    moves = entry.moves if isinstance(entry, Lay) else ()
    cards = [at for at, move in enumerate(moves) if isinstance(move.what, Card)]
    if 0 < again <= len(cards):
        lines.append(write_entry(Lay(moves[: cards[again - 1] + 1]), players))
    lines.append(f"{players[opponent_of(go.seat, len(players))]} +{renege.penalty}")
    return f"To apply it, type: {', then '.join(lines)}. Play on from {go.count}."
