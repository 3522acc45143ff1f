"""Finding what looks as if it scores, and doesn't. The sentences are in mistakes.toml."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, groupby, takewhile
from math import prod
from typing import NamedTuple

from crib_counter import rules
from crib_counter.cards import ACE, JACK, KING, SUIT_NAMES, TEN, Card, Cards, faces
from crib_counter.data import data_toml
from crib_counter.rules import FIFTEEN_POINTS, GO_POINTS, NOBS_POINTS, PAIR_POINTS, SHORTEST_RUN
from crib_counter.scoring.items import points_of
from crib_counter.scoring.lay import count_of, is_run, points_for_alike, score_card
from crib_counter.scoring.play import Laid, last_count
from crib_counter.scoring.show import HandScore
from crib_counter.text import in_words


class Mistake(NamedTuple):
    """One way to count too much. The head of mistakes.toml explains the fields that it fills."""

    name: str
    extra: int  # the points that it would add to the true score
    topic: str
    belief: str
    fact: str
    tempting: bool


def _mistake(
    place: str, name: str, extra: int, cards: Iterable[Card] = (), **words: object
) -> Mistake:
    """Return the named mistake, with these cards and words put into its sentences."""
    row = data_toml("disputes/mistakes.toml")[place][name]
    belief, fact = (row[key].format(cards=faces(cards), **words) for key in ("belief", "fact"))
    return Mistake(name, extra, row["topic"], belief, fact, row.get("tempting", True))


_in_hand, _in_play = partial(_mistake, "hand"), partial(_mistake, "play")


def facts(mistakes: Iterable[Mistake]) -> list[str]:
    """Return the reasons why the tempting mistakes are wrong, each just once."""
    return list(dict.fromkeys(mistake.fact for mistake in mistakes if mistake.tempting))


def show_mistakes(score: HandScore) -> list[Mistake]:
    """Return the ways in which a hand could be overcounted, likeliest first."""
    finders = (_flushes, _jacks, _ace_high_run, _runs, _ten_cards, _slips)
    return [mistake for find in finders for mistake in find(score) if mistake.extra > 0]


def play_mistakes(laid: Sequence[Laid]) -> list[Mistake]:
    """Return the ways in which the last card of a play could be overcounted, likeliest first."""
    cards, this_count = tuple(each.card for each in laid), last_count(laid)
    present = cards[-len(this_count) :]
    found = [*_gos(this_count), *_broken_runs(present), *_pairs(present)]
    for item in score_card(cards):
        if item.kind in ("pair", "run") and len(item.cards) > len(present):
            extra = item.points - _scored(present, item.kind)
            found.append(_in_play("restart", extra, item.cards, kind=item.kind))
    suited = list(takewhile(lambda card: card.suit == cards[-1].suit, reversed(present)))
    if cards[-1].suit and len(suited) >= 3:
        found.append(_in_play("flush", len(suited), suited[::-1]))
    return [mistake for mistake in found if mistake.extra > 0]


def _ace_high(card: Card) -> int:
    """Return the card's place in a run that went on round the corner, as Q-K-A-2 would."""
    return card.rank + KING if card.rank < TEN - 1 else card.rank


def _turns_the_corner(cards: Cards) -> bool:
    """Return whether the cards would be a run if the ace could follow the king."""
    return {KING, ACE} <= {card.rank for card in cards} and is_run(list(map(_ace_high, cards)))


def _flushes(score: HandScore) -> Iterator[Mistake]:
    size = len(score.hand)
    for suit, name in SUIT_NAMES.items():
        alike = [card for card in score.cards if card.suit == suit]
        if not score.starter or len(alike) != size or not all(card.suit for card in score.cards):
            continue
        if score.crib:
            yield _in_hand("crib_flush", size, alike)
        elif score.starter.suit == suit:
            held, needed = in_words(size - 1), in_words(size)
            yield _in_hand("starter_flush", size, alike, suit=name, held=held, needed=needed)
        else:
            yield _in_hand("long_flush", 1, suit=name, size=size)


def _jacks(score: HandScore) -> Iterator[Mistake]:
    if score.starter and score.starter.rank == JACK:
        yield _in_hand("starter_nobs", NOBS_POINTS, [score.starter])
        yield _in_hand("heels", rules.HEELS_POINTS, [score.starter])
    elif score.starter and not score.nobs_possible:
        scoring = [item.cards[0] for item in score.of_kind("nobs")]
        for jack in score.hand:
            if jack.rank == JACK and jack not in scoring:
                yield _in_hand("wrong_jack", NOBS_POINTS, [jack], starter=score.starter.face)


def _ace_high_run(score: HandScore) -> Iterator[Mistake]:
    rising = sorted(score.cards, key=_ace_high)
    for length in range(len(rising), SHORTEST_RUN - 1, -1):
        if runs := list(filter(_turns_the_corner, combinations(rising, length))):
            yield _in_hand("ace_high", length * len(runs) - score.points_for("run"), runs[0])
            return


def _runs(score: HandScore) -> Iterator[Mistake]:
    runs = score.of_kind("run")
    if not runs:
        return
    longest, true = runs[0].cards, points_of(runs)
    if pairs := score.pairs_in_runs:
        name, extra = rules.run_name(len(runs), len(longest)), points_of(pairs)
        which = "pair" if len(pairs) == 1 else "pairs"
        yield _in_hand("pair_again", extra, run=name, pairs=which, points=true + extra)
    if len(longest) > SHORTEST_RUN:
        ranks = [card.rank for card in score.cards]
        copies = [ranks.count(card.rank) for card in longest]
        threes = SHORTEST_RUN * sum(map(prod, zip(copies, copies[1:], copies[2:], strict=False)))
        yield _in_hand("threes_instead", threes - true, longest)
        yield _in_hand("one_shorter", SHORTEST_RUN, longest)
        yield _in_hand("threes_too", threes, longest)
    for pair in score.of_kind("pair"):
        if pair not in pairs:
            yield _in_hand("outside_pair", true, pair.cards, run=faces(longest))
    if len(runs) > 1:
        yield _in_hand("extra_run", len(longest), runs=in_words(len(runs)), points=len(longest))


def _ten_cards(score: HandScore) -> Iterator[Mistake]:
    tens = sorted(card for card in score.cards if card.value == TEN)
    one_of_each = [next(alike) for _, alike in groupby(tens, key=lambda card: card.rank)]
    unlike = [two for two in combinations(tens, 2) if two[0].rank != two[1].rank]
    if unlike:
        yield _in_hand("ten_pair", PAIR_POINTS, one_of_each, two=faces(unlike[0]))
    if len(unlike) > 1:
        yield _in_hand("ten_pairs", PAIR_POINTS * len(unlike), one_of_each)


def _slips(score: HandScore) -> Iterator[Mistake]:
    """Yield the slips of attention, which come from no wrong idea of the rules."""
    cards = score.cards
    if fifteens := [item.cards for item in score.of_kind("fifteen")]:
        longest = max(fifteens, key=len)
        yield _in_hand("fifteen_twice", FIFTEEN_POINTS, longest)
    sets = (some for size in range(len(cards), 1, -1) for some in combinations(cards, size))
    if near := next((some for some in sets if abs(count_of(some) - rules.FIFTEEN) == 1), None):
        yield _in_hand("near_fifteen", FIFTEEN_POINTS, near, count=count_of(near))
    gapped = next(filter(_has_one_gap, combinations(sorted(cards), SHORTEST_RUN)), None)
    if gapped and not score.of_kind("run"):
        yield _in_hand("gap", SHORTEST_RUN, gapped)


def _has_one_gap(cards: Cards) -> bool:
    ranks = {card.rank for card in cards}
    return len(cards) == len(ranks) == max(ranks) - min(ranks)


def _scored(cards: Cards, kind: str) -> int:
    """Return the points of one kind that the last of these cards scores in the play."""
    return points_of(item for item in score_card(cards) if item.kind == kind)


def _gos(this_count: Sequence[Laid]) -> Iterator[Mistake]:
    last = this_count[-1]
    if last.count == rules.THIRTY_ONE:
        yield _in_play("go_on_31", GO_POINTS)
    elif any(item.kind in ("go", "last_card") for item in last.items):
        laid_two = len(this_count) > 1 and this_count[-2].seat == last.seat
        yield _in_play("go_twice", GO_POINTS)._replace(tempting=laid_two)
    elif last.count > rules.ANY_CARD_FITS:
        yield _in_play("go_too_soon", GO_POINTS)


def _broken_runs(cards: Cards) -> Iterator[Mistake]:
    """Yield each kind of false run once, for the longest row of cards that could pass for it."""
    true, found = _scored(cards, "run"), set[str]()
    for length in range(len(cards), max(true, SHORTEST_RUN - 1), -1):
        for name, points, breaker in _false_runs(cards[-length:]):
            if points > true and name not in found:
                found.add(name)
                yield _in_play(name, points - true, cards[-length:], card=breaker)
    if true > SHORTEST_RUN:
        yield _in_play("shorter_run", true - 1)


def _false_runs(cards: Cards) -> Iterator[tuple[str, int, str]]:
    """Yield each way to take the cards for a run: its name, its points and the card at fault."""
    ranks = [card.rank for card in cards]
    different = sorted(set(ranks))
    if len(different) < len(ranks) and is_run(different):
        again = next(card.face for at, card in enumerate(cards) if card.rank in ranks[:at])
        yield "repeat", len(different), again
        yield "repeat_counted", len(ranks), again
        if len(ranks) == len(different) + 1:
            yield "double_run", 2 * len(different) + PAIR_POINTS - _scored(cards, "pair"), again
    elif _turns_the_corner(cards):
        yield "ace_high", len(ranks), ""
    elif _has_one_gap(cards):
        yield "gap", len(ranks), ""
    for at in range(1, len(cards) - 1):
        if ranks.count(ranks[at]) == 1 and is_run(ranks[:at] + ranks[at + 1 :]):
            yield "interrupted", len(ranks) - 1, cards[at].face


def _pairs(cards: Cards) -> Iterator[Mistake]:
    true = _scored(cards, "pair")
    alike = [card for card in cards if card.rank == cards[-1].rank]
    yield _in_play("apart", points_for_alike(len(alike)) - true, alike)
    if tens := list(takewhile(lambda card: card.value == TEN, reversed(cards))):
        yield _in_play("ten_pair", points_for_alike(len(tens)) - true, tens[::-1])
