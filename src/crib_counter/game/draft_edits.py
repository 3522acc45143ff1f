"""The edits that can be made to a deal. Each returns a new draft, and scores nothing."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from crib_counter.cards import Card, places_in_hand
from crib_counter.errors import Illegal
from crib_counter.game.draft import Draft, Piece, likeliest, pieces_of
from crib_counter.game.entries import Cut, Entry, Lay, Next, SetDealer, Show
from crib_counter.game.history import History
from crib_counter.game.readings import CONTRADICTION, Reading, doubtful_places
from crib_counter.game.refusals import NobodyElse, NoCardToClaim, NotCountedYet
from crib_counter.scoring.play import GO, Move
from crib_counter.scoring.suits import SuitWords

CardEdit = Literal["replace", "insert", "remove", "give"]


def retyped(draft: Draft, number: int, entry: Entry | None) -> Draft:
    """Put another entry in the place of entry `number`, or with None, drop it."""
    before = [piece for piece in draft.pieces if piece.number < number]
    after = [piece for piece in draft.pieces if piece.number > number]
    new = pieces_of(entry, number) if entry else []
    return draft._replace(pieces=(*before, *new, *after))


def with_dealer(draft: Draft, was: int, dealer: int) -> Draft:
    """Give the deal to another player. Every card moves round with it."""
    state, pieces = draft.history.before(draft.first).state, []
    players = len(state.rules.players)
    for piece in draft.pieces:
        if isinstance(move := piece.what, Move) and move.seat is not None:
            piece = piece._replace(what=move._replace(seat=(move.seat + dealer - was) % players))
        if not isinstance(piece.what, SetDealer):
            pieces.append(piece)
    by_second_cut = state.deal.starter is not None
    in_turn = state.rules.round_from(state.deal.dealer)[0] if by_second_cut else state.deal.dealer
    if dealer != in_turn:
        pieces.insert(0, Piece(SetDealer(dealer), 0))
    if by_second_cut:  # the last deal must be ended before this one's dealer can be named
        pieces.insert(0, Piece(Next(), 0))
    return draft._replace(pieces=tuple(pieces))


def with_starter(draft: Draft, edit: CardEdit, card: Card | None) -> Draft:
    """Change the starter. If one is put in or removed, it trades places with the lead."""
    was_cut = any(isinstance(piece.what, Cut) for piece in draft.pieces)
    if edit == "give":
        raise NobodyElse("The starter is nobody's card.")
    if not was_cut and edit != "replace":
        raise Illegal("This starter was typed with a hand, so it can only be replaced.")
    if edit == "remove" and draft.cards:
        lead = draft.cards[0]
        card = draft.pieces[lead].card
        draft = draft.spliced(lead, lead + 1)
    pieces = []
    for piece in draft.pieces:
        if isinstance(piece.what, Cut):
            if card:
                pieces.append(piece._replace(what=Cut(card)))
            if edit == "insert":
                pieces.append(Piece(Move(piece.what.card), piece.number))
        elif isinstance(piece.what, Show) and piece.what.starter:
            pieces.append(piece._replace(what=replace(piece.what, starter=card)))
        else:
            pieces.append(piece)
    return draft._replace(pieces=tuple(pieces))


def with_card(draft: Draft, place: int, edit: CardEdit, card: Card | None) -> Draft:
    """Change the card at this place in the play, or put another before it."""
    at = start = draft.cards[place]
    piece, move = draft.pieces[at], draft.pieces[at].what
    assert isinstance(move, Move)
    while start and isinstance(draft.pieces[start - 1].what, Move) and start - 1 not in draft.cards:
        start -= 1  # the gos just before it, which may have come before or after a missed card
    if edit == "give":
        return _given(draft.spliced(start, at), place, likeliest(draft)[0])
    if card is None:
        return draft.spliced(at, at + 1)
    if edit == "insert":
        return draft.spliced(start, at, Piece(Move(card), -piece.number))
    return draft.spliced(at, at + 1, piece._replace(what=move._replace(what=card)))


def _given(draft: Draft, place: int, now: Reading) -> Draft:
    """Give a card to the next player who could have laid it. Later cards follow from that."""
    if place >= len(now.play.laid):
        raise Illegal("Only a card of the play can be given to another player.")
    laid = now.play.laid[place]
    draft = _named(draft.opened(), dict.fromkeys(range(place, len(draft.cards))))
    if now.play.over and not now.play.variant.one_count:  # so each hand follows its cards
        draft = draft._replace(pieces=tuple(map(_from_the_play, draft.pieces)))
    for seat in draft.history.rules.round_from(laid.seat)[:-1]:
        best = likeliest(given := _named(draft, {place: seat}))[0]
        counts = [each.count for each in best.play.laid[place : place + 1]]
        if best.flaws < CONTRADICTION and counts == [laid.count]:
            return given
    cause = f"Nobody else can have laid the {laid.card.face}: no go could come just before it."
    raise NobodyElse(cause)


def _from_the_play(piece: Piece) -> Piece:
    """Return a hand's piece without its cards, unless they add suits to those that were laid."""
    show = piece.what
    if isinstance(show, Show) and not show.crib and not any(card.suit for card in show.cards):
        return piece._replace(what=replace(show, cards=()))
    return piece


def with_counted_card(draft: Draft, hand: int | None, old: Card, new: Card) -> Draft:
    """Replace a card of the nth hand that was counted, or of the crib if `hand` is None."""
    if not (count := _count_of(draft, hand)):
        return draft
    at, show = count
    found = places_in_hand((old,), show.cards)
    cards = tuple(new if place in found else card for place, card in enumerate(show.cards))
    return draft.spliced(at, at + 1, draft.pieces[at]._replace(what=replace(show, cards=cards)))


def with_flush(draft: Draft, hand: int | None) -> Draft:
    """Give a flush to the nth hand that was counted, or to the crib if `hand` is None."""
    if not (count := _count_of(draft, hand)):
        raise NotCountedYet
    at, show = count
    show = replace(show, words=SuitWords(flush=True))
    return draft.spliced(at, at + 1, draft.pieces[at]._replace(what=show))


def _count_of(draft: Draft, hand: int | None) -> tuple[int, Show] | None:
    shows = [(at, p.what) for at, p in enumerate(draft.pieces) if isinstance(p.what, Show)]
    wanted = [(at, show) for at, show in shows if show.crib == (hand is None)]
    return next(iter(wanted[hand or 0 :]), None)


def with_claim(history: History, points: int) -> tuple[History, Lay]:
    """Return the game before its last card, and that card with this claim and the gos since."""
    moves: tuple[Move, ...] = ()
    for back, step in enumerate(reversed(history.steps)):
        if not isinstance(step.entry, Lay):
            break
        moves = step.entry.moves + moves
        if cards := [at for at, move in enumerate(moves) if isinstance(move.what, Card)]:
            moves = tuple(
                m._replace(claim=points) if at == cards[-1] else m for at, m in enumerate(moves)
            )
            return history.before(len(history.steps) - back), replace(step.entry, moves=moves)
    raise NoCardToClaim(points)


def with_answer(draft: Draft, readings: Sequence[Reading], yes: bool) -> Draft:
    """Say whether the earliest doubtful card was laid by the player whom the first reading has."""
    place = doubtful_places(readings)[0]
    seat = readings[0].play.laid[place].seat
    if yes:
        return _named(draft, {place: seat})
    others = {each.play.laid[place].seat for each in readings} - {seat}
    if len(others) == 1:
        return _named(draft, {place: others.pop()})
    at = draft.cards[place]
    return draft.spliced(at, at, Piece(Move(GO, seat), draft.pieces[at].number))


def narrowed_to(draft: Draft, readings: Sequence[Reading]) -> Draft:
    """Rule out other readings, by naming the player of each doubtful card on which these agree."""
    settled = set(doubtful_places(likeliest(draft))) - set(doubtful_places(readings))
    return _named(draft, {place: readings[0].play.laid[place].seat for place in settled})


def with_nothing_said(draft: Draft) -> Draft:
    """Forget every go and every name, so that only the cards say who laid what."""
    kept = (piece for piece in draft.pieces if piece.card or not isinstance(piece.what, Move))
    draft = draft._replace(pieces=tuple(kept)).opened()
    return _named(draft, dict.fromkeys(range(len(draft.cards))))


def _named(draft: Draft, seats: dict[int, int | None]) -> Draft:
    """Say who laid the cards at these places. An open card leaves the next one open."""
    pieces, is_open = list(draft.pieces), False
    for place, at in enumerate(draft.cards):
        move, number, was_open = pieces[at]
        assert isinstance(move, Move)
        is_open = is_open or was_open
        pieces[at] = Piece(move._replace(seat=seats.get(place, move.seat)), number, is_open)
    return draft._replace(pieces=tuple(pieces))
