"""The show within a game: each hand is counted in its turn, and then the crib."""

from collections.abc import Iterator
from functools import partial

from crib_counter.cards import Card, Cards, cards_not_laid, check_pack, faces, places_in_hand
from crib_counter.errors import Illegal, Refusal
from crib_counter.game.claims import Claim, points_meant
from crib_counter.game.entries import Points, Show
from crib_counter.game.events import Counted, Event, FirstHand, Part, Remark, SuitNamed
from crib_counter.game.play import make_move, turn_starter
from crib_counter.game.points import rule_on
from crib_counter.game.refusals import NoStarter, NotTheCardsLaid, OtherStarter, sample_hand
from crib_counter.game.state import Award, Count, Source, State, whose
from crib_counter.rules import ANY_CARD_FITS, CRIB_SIZE, Variant
from crib_counter.scoring.play import RESTART, Move, reneges
from crib_counter.scoring.show import HandScore, count_hand, impossible, possible_scores
from crib_counter.scoring.suits import NOTHING_SAID


def check_claim(entry: Show, variant: Variant) -> None:
    """Refuse a claim that no hand of this size could score."""
    possible = possible_scores(CRIB_SIZE if entry.crib else variant.kept, entry.crib)
    if entry.claim is not None and points_meant(entry.claim) not in possible:
        why = impossible(entry.claim, max(possible))
        raise Illegal(f"{why} Count again, or give the cards alone.")


def show_parts(state: State, entry: Show) -> list[Part]:
    """Return the parts of a count. A crib first counts each hand that is known from the play."""
    deal = state.deal
    if not (entry.crib or state.uncounted):
        cause = f"Every hand has been counted. {whose(state, deal.dealer, crib=True)} is next."
        raise Refusal(cause, 'Put "crib" before its cards.')
    parts: list[Part] = [partial(_take_starter, entry.starter)] if entry.starter else []
    if not deal.counts:
        parts.append(partial(_leave_play, entry))
    if not entry.crib:
        return [*parts, partial(_count, state.uncounted[0], entry)]
    maybe_pegged = not deal.counts and deal.has_plain_points
    for seat in state.uncounted:
        if deal.known_hand(seat):
            parts.append(partial(_count, seat, Show()))
        elif not maybe_pegged:
            parts.append(partial(_pass_over, seat))
    return [*parts, partial(_count, deal.dealer, entry)]


def _take_starter(given: Card, state: State) -> Iterator[Event | Award]:
    """Take a starter that was typed with a hand. It must agree with the one that was cut."""
    starter = state.deal.starter
    if starter is None:
        yield from turn_starter(given, state)
    elif starter.rank != given.rank or (starter.suit and given.suit and starter != given):
        raise OtherStarter(starter, given)
    elif given.suit and not starter.suit:
        check_pack([given], state.seen()[1:])  # the first card seen is the starter itself
        yield SuitNamed(given)


def _leave_play(entry: Show, state: State) -> Iterator[Event | Award]:
    """End the play, because the first hand is being counted."""
    play = state.deal.play
    if state.deal.phase == "play":
        if play.variant.one_count and play.count > ANY_CARD_FITS:
            yield from make_move([Move(RESTART)], state)
        elif entry.cards or entry.claim is not None:
            yield Remark("The play wasn't typed to its end.", "play left out")
        else:
            mend = f"Lay the rest, or give the hand's cards: hand {sample_hand(play.variant.kept)}."
            raise Refusal(f"The play isn't finished: it is {play.players[play.turn]}'s turn.", mend)
    if not entry.crib:
        yield FirstHand()


def _pass_over(seat: int, state: State) -> Iterator[Event]:
    yield Remark(f"{whose(state, seat)} wasn't counted.", "hand left out")


def _count(seat: int, entry: Show, state: State) -> Iterator[Event | Award]:
    """Count one hand or the crib, peg it, and report any go that its cards prove false."""
    cards = _cards_of(state, seat, entry)
    score = _score_of(state, seat, entry, cards)
    claim = Claim(score, entry.claim) if score and entry.claim is not None else None
    points = score.total if score else points_meant(entry.claim or 0)
    if claim and claim.verdict == "depends_on_suits":
        points = claim.claimed
    count = Count(seat, entry.crib, points, score)
    source: Source = "crib" if entry.crib else "hand"
    yield Counted(count)
    if claim:
        yield from rule_on(claim, seat, source, state.rules, state.scores)
    else:
        yield Award(seat, points, source)
    yield from _looks_repeated(state, count)
    if cards and not score:
        fact = f"With no cut typed, that can't be checked against {faces(cards)}."
        yield Remark(fact, "unchecked")
    if entry.cards and not entry.crib:
        play = state.deal.play
        yield from reneges(play, seat, cards_not_laid(cards, play.laid_by(seat)))


def _score_of(state: State, seat: int, entry: Show, cards: Cards) -> HandScore | None:
    """Score the cards with the starter. Return None if only the points were given."""
    if cards and state.deal.starter:
        return count_hand(cards, state.deal.starter, entry.crib, entry.words)
    if entry.claim is not None and not entry.cards and entry.words == NOTHING_SAID:
        return None
    name, word = whose(state, seat, entry.crib), "crib" if entry.crib else "hand"
    if cards:
        raise NoStarter(name)
    sample = sample_hand(state.rules.variant.kept, entry.crib)
    mend = f"Give its cards ({word} {sample}) or its points ({word} 8)."
    raise Refusal(f"{name} isn't known.", mend)


def _cards_of(state: State, seat: int, entry: Show) -> Cards:
    """Return the cards to count: those given, with suits from the play, or else those laid."""
    if entry.crib:
        check_pack(entry.cards, state.seen())
        return entry.cards
    if not entry.cards:
        return state.deal.known_hand(seat)
    laid = state.deal.play.laid_by(seat)
    places = places_in_hand(laid, entry.cards)
    if len(places) < len(laid):
        raise NotTheCardsLaid(state.rules.players[seat], entry.cards, laid)
    cards = tuple(c if c.suit else places.get(at, c) for at, c in enumerate(entry.cards))
    check_pack(cards, state.seen(but_for=seat))
    return cards


def _looks_repeated(state: State, count: Count) -> Iterator[Remark]:
    """Warn if this count looks like the entry before it, typed again."""
    last, side_of = state.last_entry, state.rules.side_of
    if isinstance(last, Points) and count.score and last.points == count.points > 2:
        if side_of(last.seat) == side_of(count.seat):
            yield Remark(f"The line before also pegged {last.points}.", "typed twice")
    elif isinstance(last, Show):
        if last.crib and count.crib:
            yield Remark("That is two cribs in a row.", "typed twice")
        elif last.cards and count.score and sorted(last.cards) == sorted(count.score.hand):
            yield Remark("These are the same cards as the line before.", "typed twice")
