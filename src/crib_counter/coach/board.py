"""Playing to win: what the rest of a deal is worth on the board, and how to say so.

The pegs move in the game's own order: his heels, the play, pone's hand, the dealer's hand and the
crib. Whoever reaches 121 first has won. If nobody does, the table of chances takes over.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from operator import mul
from typing import Protocol, TypeVar

from crib_counter.cards import JACK, RANKS, SUITS, Card, Cards
from crib_counter.coach.chances import GAME, Score, dealer_chances, percent
from crib_counter.coach.crib_values import Unseen, opponent_habits
from crib_counter.coach.search import Holding, Pegging
from crib_counter.coach.starters import by_starter, ranks_of
from crib_counter.rules import BEST_HAND, SIX_CARD, SKUNK_LINES, SKUNKS
from crib_counter.text import listed, sentence

TIE = 0.01  # the method's error in a chance of winning is about this much
_LEVEL = 3  # chances that are within this many in 1,000 are level, so that points decide
LAST_STREET = 30  # within this many holes of the game, the board may matter more than points
WINS_NOTE = "Wins is your chance of winning, if the opponent plays for points."
_FLUSH_SHARE = 0.12  # about this share of the hands that are kept with four ranks are flushes

Wins = Callable[[Score, Pegging, Holding], float]  # with a score filled in, this is a search's aim


class Rated(Protocol):
    """A throw or a lay, with its chance of winning and its net points."""

    @property
    def wins(self) -> float: ...
    @property
    def net(self) -> float: ...


R = TypeVar("R", bound=Rated)


class Board:
    """A deal as one player sees it. `shown` has the cards that the opponent has laid.

    `heels` is what a jack would still peg if it were cut, as it would stand in a Pegging.
    """

    def __init__(
        self, dealer: bool, unseen: Unseen, starter: Card | None, shown: Cards, heels: int
    ) -> None:
        self._dealer, self._unseen, self._starter = dealer, unseen, starter
        self._shown, self._heels = shown, heels
        self._usual_throws = Unseen((), opponent_habits(not dealer)).throws
        self._their_counts = cache(self._count_theirs)

    def wins_with(self, keep: Cards, throw: Cards) -> Wins:
        """Return the chance of winning with this keep, and as much of the throw as is known."""
        thrown = Counter(ranks_of(throw))
        throws = {each: weight for each, weight in self._usual_throws if thrown <= Counter(each)}

        @cache
        def hand_and_crib(starter: int) -> tuple[list[tuple[int, float]], list[float]]:
            counts = _counts(keep, b"", self._starter or Card(starter))
            return counts, self._unseen.crib_chances(throws, starter)

        @cache
        def after_their_hand(starter: int, ours: int, theirs: int) -> float:
            counts, crib = hand_and_crib(starter)
            if self._dealer:
                return sum([p * _at_the_crib(ours + points, theirs, crib) for points, p in counts])
            return 1 - sum([p * _at_the_crib(theirs, ours + points, crib) for points, p in counts])

        @cache
        def after_the_play(score: Score, with_heels: Score, hand: Holding) -> float:
            total = 0.0
            for starter, points, chance in self._their_counts(hand):
                ours, theirs = with_heels if starter == JACK else score
                if ours >= GAME:
                    total += chance
                elif theirs < GAME:
                    total += chance * after_their_hand(starter, ours, theirs + points)
            return max(0.0, total)  # rounding can leave a lost game just below 0

        def wins(score: Score, pegging: Pegging, hand: Holding) -> float:
            after = _pegged(score, pegging)
            with_heels = _pegged(score, (self._heels, *pegging)) if self._heels else after
            return after_the_play(after, with_heels, hand)

        return wins

    def _count_theirs(self, hand: Holding) -> list[tuple[int, int, float]]:
        """Return each starter's rank, what the opponent may count with it, and how likely."""
        starters = (
            {self._starter: 1}
            if self._starter
            else {Card(rank): self._unseen.left[rank] - hand.count(rank) for rank in RANKS}
        )
        whole = sum(starters.values())
        return [
            (starter.rank, points, chance * copies / whole)
            for starter, copies in starters.items()
            if copies
            for points, chance in _counts(self._shown, hand, starter)
        ]


@cache
def _pegged(score: Score, pegging: Pegging) -> Score:
    """Return the score after this pegging, which stops as soon as either player is out."""
    ours, theirs = score
    for points in pegging:
        if max(ours, theirs) < GAME:
            ours, theirs = ours + max(points, 0), theirs - min(points, 0)
    return ours, theirs


def _at_the_crib(dealer: int, pone: int, crib: list[float]) -> float:
    """Return the dealer's chance, from the scores with both hands added and the crib to come."""
    if pone >= GAME:
        return 0.0
    # Pone deals next, and the slice leaves out the cribs that take the present dealer out.
    return 1 - sum(map(mul, crib, dealer_chances(pone)[dealer : dealer + BEST_HAND + 1]))


def _counts(seen: Cards, hidden: Holding, starter: Card) -> list[tuple[int, float]]:
    """Return what a hand may count, each with its chance. A card with no suit makes no flush."""

    def in_suit(card: Card) -> float:
        return card.suit == starter.suit if card.suit and starter.suit else 1 / len(SUITS)

    cards = (*seen, *map(Card, hidden))
    ranks, suits, flush = ranks_of(cards), {card.suit for card in seen}, 0.0
    if len(set(ranks)) == SIX_CARD.kept and len(suits) <= 1 and None not in suits:
        by_luck = len(SUITS) ** -len(seen[1:]) if hidden else 0  # that the cards seen share a suit
        flush = _FLUSH_SHARE / (_FLUSH_SHARE + (1 - _FLUSH_SHARE) * by_luck)
    nobs = min(1, sum(in_suit(card) for card in cards if card.rank == JACK != starter.rank))
    return _with_suits(by_starter(ranks)[starter.rank], flush, in_suit(cards[0]), nobs)


@cache
def _with_suits(points: int, flush: float, fifth: float, nobs: float) -> list[tuple[int, float]]:
    """Return what the points may come to, given the chances of a flush, its fifth card and nobs."""
    flushes = {0: 1 - flush, SIX_CARD.kept: flush * (1 - fifth), SIX_CARD.kept + 1: flush * fifth}
    both = product(flushes.items(), enumerate((1 - nobs, nobs)))
    return [(points + suit + jack, p * q) for (suit, p), (jack, q) in both if p * q]


def is_level(one: Rated, other: Rated) -> bool:
    """Return whether two chances are too close to tell apart, or both hopeless, or both sure."""
    ones, others = round(1000 * one.wins), round(1000 * other.wins)
    as_good_as_over = percent(one.wins) == percent(other.wins) in (percent(0), percent(1))
    return abs(ones - others) <= _LEVEL or as_good_as_over


def best_first(by_points: Sequence[R]) -> list[R]:
    """Return the options by their chances. Of those level with the best, points come first."""
    left, ranked = list(by_points), []
    while left:
        likeliest = max(left, key=lambda each: each.wins)
        ranked.append(left.pop([is_level(each, likeliest) for each in left].index(True)))
    return ranked


def skunk_note(score: Score) -> str:
    """Say who must get past a skunk line, if the game may end with them on either side of it."""
    behind, to_win = min(score), GAME - max(score)
    for level, hole in reversed(list(enumerate(SKUNK_LINES[GAME], 1))):
        to_pass = hole + 1 - behind
        if to_win <= LAST_STREET and to_win / 3 <= to_pass <= to_win + LAST_STREET:
            who = "you need" if behind == score[0] else "the opponent needs"
            return f"A {SKUNKS[level]} is at stake: {who} {to_pass} to escape it."
    return ""


def board_reason(
    score: Score, dealer: bool, options: dict[str, R], edge: Callable[[R, R], str]
) -> str:
    """Say what each side needs, and how the first option beats the others.

    Each option is under its name, such as "the 5". `edge` says what one has that another lacks.
    """
    ours, theirs = (GAME - hole for hole in score)
    first = "the opponent counts" if dealer else "you count"
    said = [f"You need {ours} and the opponent needs {theirs}; {first} first.", skunk_note(score)]
    best, *_ = options.values()
    name, richest = max(options.items(), key=lambda named: round(named[1].net, 9))
    level = [name for name, each in options.items() if each is not best and is_level(each, best)]
    if gain := round(richest.net - best.net, 2):
        chances = [percent(each.wins) for each in (richest, best)]
        if chances[0] == chances[1] or name in level:
            chances = [f"{each.wins:.1%}" for each in (richest, best)]
        cost = "but it wins {} of games, not {}".format(*chances)
        said += [edge(best, richest), f"For points, {name} is better by {gain:.2f}, {cost}."]
    elif level:
        some = listed(level, "or") if len(level) <= 2 else f"any of {len(level)} other choices"
        said.append(sentence(f"{some} would win about as often, so go for points"))
    return " ".join(filter(None, said))
