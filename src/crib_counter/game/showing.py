"""The show: each hand in its order, then the crib."""

from crib_counter.cards import Card, Cards, check_pack, faces
from crib_counter.errors import Illegal
from crib_counter.game.cutting import turn_starter
from crib_counter.game.draft import Draft
from crib_counter.game.entries import Peg, Show
from crib_counter.game.events import Counted
from crib_counter.game.playing import peg_play
from crib_counter.game.state import Count, State
from crib_counter.notation.hands import NOTHING_SAID
from crib_counter.notation.plays import RESTART, Move
from crib_counter.referee.claims import judge_hand, points_meant
from crib_counter.rules import ANY_CARD_FITS
from crib_counter.scoring.play import make_moves, reneges
from crib_counter.scoring.show import HandScore, count_hand


class NotTheCardsLaid(Illegal):
    """A hand was shown that differs from what its player was taken to lay."""

    def __init__(self, fault: str) -> None:
        super().__init__(
            f"{fault} Mend the play with log and fix; or, for the crib, type crib first."
        )
        self.fault = fault


def show(draft: Draft, entry: Show) -> None:
    if entry.starter:
        _take_starter(draft, entry.starter)
    if not draft.deal.counts:
        _leave_play(draft, entry)
    if entry.crib:
        _hands_before_crib(draft)
        _count(draft, draft.deal.dealer, entry)
    elif draft.state.uncounted:
        _count(draft, draft.state.uncounted[0], entry)
    else:
        crib = draft.state.whose(draft.deal.dealer, crib=True)
        raise Illegal(f"Every hand has been counted. {crib} is next: type crib and its cards.")


def _take_starter(draft: Draft, given: Card) -> None:
    starter = draft.deal.starter
    if starter is None:
        turn_starter(draft, given)
    elif starter.rank != given.rank or (starter.suit and given.suit and starter != given):
        raise Illegal(f"The starter is {starter.face}, not {given.face}. Leave it out of the hand.")
    elif given.suit and not starter.suit:
        draft.change_deal(starter=None)
        check_pack([given], draft.state.seen())
        draft.change_deal(starter=given)


def _leave_play(draft: Draft, entry: Show) -> None:
    play = draft.deal.play
    if play.under_way and play.variant.one_count and play.count > ANY_CARD_FITS:
        play, events = make_moves(play, [Move(RESTART)])
        draft.change_deal(play=play)
        peg_play(draft, events)
    elif play.under_way:
        if not entry.cards and entry.claim is None:
            raise Illegal(
                f"The play isn't finished: it is {play.players[play.turn]}'s turn. "
                f"Lay the rest, or give the hand's cards: hand {sample_hand(draft.state)}."
            )
        draft.warn("The play wasn't typed to its end. Peg the rest, and its last card, as points.")
    if not entry.crib:
        # Whatever was pegged before the first hand can only have come from the play.
        awards = draft.deal.awards
        named = (
            each._replace(source="play") if each.source == "points" else each for each in awards
        )
        draft.change_deal(awards=tuple(named))


def _hands_before_crib(draft: Draft) -> None:
    maybe_pegged = not draft.deal.counts and draft.deal.has_plain_points
    for seat in draft.state.uncounted:
        if draft.deal.known_hand(seat):
            _count(draft, seat, Show())
        elif not maybe_pegged:
            draft.warn(f"{draft.state.whose(seat)} wasn't counted. Peg it, if it isn't pegged.")


def _count(draft: Draft, seat: int, entry: Show) -> None:
    if draft.won:
        return
    cards = _cards_of(draft, seat, entry)
    score = _score_of(draft, seat, entry, cards)
    claim = judge_hand(score, entry.claim) if score and entry.claim is not None else None
    points = score.total if score else points_meant(entry.claim or 0)
    if claim and claim.verdict == "depends_on_suits":
        points = claim.claimed
    count = Count(seat, entry.crib, points, score)
    repeated = _looks_repeated(draft, count)
    draft.change_deal(counts=(*draft.deal.counts, count))
    draft.tell(Counted(count))
    if claim:
        draft.peg_claim(seat, claim, "crib" if entry.crib else "hand")
    else:
        draft.peg(seat, points, "crib" if entry.crib else "hand")
    if repeated:
        draft.warn(f"{repeated} If it was typed twice, type undo.")
    if cards and not score:
        draft.warn(f"With no cut typed, that can't be checked against {faces(cards)}.")
    if entry.cards and not entry.crib:
        play = draft.deal.play
        for renege in reneges(play, seat, _beyond(cards, play.laid_by(seat))):
            draft.tell(renege)


def _score_of(draft: Draft, seat: int, entry: Show, cards: Cards) -> HandScore | None:
    """None where only the points are to be had."""
    if cards and draft.deal.starter:
        return count_hand(cards, draft.deal.starter, entry.crib, entry.words)
    if entry.claim is not None and not entry.cards and entry.words == NOTHING_SAID:
        return None
    whose = draft.state.whose(seat, entry.crib)
    if cards:
        raise Illegal(f"{whose} needs the starter. Type the cut first: cut 5H.")
    word, like = "crib" if entry.crib else "hand", sample_hand(draft.state, entry.crib)
    raise Illegal(f"{whose} isn't known. Give its cards ({word} {like}) or its points ({word} 8).")


def sample_hand(state: State, crib: bool = False) -> str:
    """Cards to show in a hint, as many as this game keeps."""
    return "55jq" if crib else "23kk"[: state.rules.variant.kept]


def _cards_of(draft: Draft, seat: int, entry: Show) -> Cards:
    """The cards given, with any suits that the play had shown; or else the cards laid."""
    if entry.crib:
        check_pack(entry.cards, draft.state.seen())
        return entry.cards
    if not entry.cards:
        return draft.deal.known_hand(seat)
    laid = draft.deal.play.laid_by(seat)
    places = places_in_hand(laid, entry.cards)
    if len(places) < len(laid):
        raise NotTheCardsLaid(
            f"{draft.state.whose(seat)} is next, and {faces(entry.cards)} doesn't match the "
            f"{faces(laid)} laid from it."
        )
    cards = tuple(c if c.suit else places.get(at, c) for at, c in enumerate(entry.cards))
    check_pack(cards, draft.state.seen(but_for=seat))
    return cards


def places_in_hand(laid: Cards, hand: Cards) -> dict[int, Card]:
    """Each laid card that can be one of the hand's, by its place there."""
    places: dict[int, Card] = {}
    for card in sorted(laid, key=lambda card: (card.suit is None, card not in hand)):
        could_be = [
            at
            for at, held in enumerate(hand)
            if at not in places
            and held.rank == card.rank
            and (held == card or not held.suit or not card.suit)
        ]
        if could_be:
            places[min(could_be, key=lambda at: hand[at] != card)] = card
    return places


def _beyond(hand: Cards, laid: Cards) -> list[Card]:
    places = places_in_hand(laid, hand)
    return [card for at, card in enumerate(hand) if at not in places]


def _looks_repeated(draft: Draft, count: Count) -> str | None:
    last, rules = draft.state.last_entry, draft.state.rules
    if isinstance(last, Peg) and count.score and last.points == count.points > 2:
        same_side = rules.side_of(last.seat) == rules.side_of(count.seat)
        return f"The line before also pegged {last.points}." if same_side else None
    if isinstance(last, Show) and last.crib and count.crib:
        return "That is two cribs in a row."
    if isinstance(last, Show) and last.cards and count.score:
        same = sorted(last.cards) == sorted(count.score.hand)
        return "These are the same cards as the line before." if same else None
    return None
