"""Playing to win: what the rest of a deal is worth on the board, and how to say so.

The pegs move in the game's own order: his heels, the play, pone's hand, the dealer's hand and the
crib. Whoever reaches 121 first has won. If nobody does, the table of chances takes over.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from operator import mul

from crib_counter.cards import JACK, RANKS, SUITS, Card, Cards
from crib_counter.coach.chances import GAME, Score, dealer_chances, percent
from crib_counter.coach.crib_values import Unseen, opponent_habits
from crib_counter.coach.search import Holding, Pegging
from crib_counter.coach.starters import by_starter, ranks_of
from crib_counter.rules import BEST_HAND, PAIR_POINTS, SIX_CARD
from crib_counter.text import listed, sentence

TIE = 0.01  # the method can't tell apart two chances of winning that are closer than this
WINS_NOTE = "Wins is your chance of winning, if the opponent plays for points."
_FLUSH_SHARE = 0.12  # about this share of the hands that are kept with four ranks are flushes
_LEAN = 1.5  # how many times more one side's points must matter, for attack or defence to be urged

Wins = Callable[[Score, Pegging, Holding], float]  # with a score filled in, this is a search's aim
Endings = list[tuple[Pegging, Holding, float]]  # how the play may go, against what, and how likely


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
            with_heels = _pegged(score, (self._heels, *pegging))
            return after_the_play(_pegged(score, pegging), with_heels, hand)

        return wins

    def _count_theirs(self, hand: Holding) -> list[tuple[int, int, float]]:
        """Return each starter's rank, what the opponent may count with it, and how likely."""
        ways = {Card(rank): self._unseen.left[rank] - hand.count(rank) for rank in RANKS}
        starters = {self._starter: 1} if self._starter else ways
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


def mean_chance(wins: Wins, score: Score, endings: Endings) -> float:
    return sum([weight * wins(score, pegging, hand) for pegging, hand, weight in endings])


def stance_at(wins: Wins, score: Score, endings: Endings) -> str:
    """Say whether to attack or defend, by what a pair more or less for each side would change."""
    (ours, theirs), shifts = score, (-PAIR_POINTS, PAIR_POINTS)
    low, high = (mean_chance(wins, (max(0, ours + by), theirs), endings) for by in shifts)
    safe, unsafe = (mean_chance(wins, (ours, max(0, theirs + by)), endings) for by in shifts)
    if max(high - low, safe - unsafe) < 2 * TIE:
        return "There is no need to attack or defend, as a point or two will hardly matter."
    if high - low > _LEAN * (safe - unsafe):
        return "Attack: a point for you matters more than one given away."
    if safe - unsafe > _LEAN * (high - low):
        return "Defend: a point given away matters more than one for you."
    return "Neither attack nor defend: a point is worth about the same to each side."


def board_reason(
    score: Score, dealer: bool, stance: str, options: Sequence[tuple[str, float, float]]
) -> str:
    """Say what each side needs and how to play, and then how the first option beats the others.

    Each option is its name, such as "the 5", its chance of winning and its net points.
    """
    ours, theirs = (GAME - hole for hole in score)
    first = "the opponent counts" if dealer else "you count"
    said = [f"You need {ours} and the opponent needs {theirs}; {first} first.", stance]
    (_, best_wins, best_net), *others = options
    level = [name for name, wins, _ in others if best_wins - wins < TIE]
    name, wins, net = max(options, key=lambda option: round(option[2], 9))
    if gain := round(net - best_net, 2):
        cost = f"but it wins {percent(wins)} of games, not {percent(best_wins)}"
        if name in level:
            cost = "and it wins about as often"
            level.remove(name)
        said.append(f"For points, {name} is better by {gain:.2f}, {cost}.")
    if level:
        some = listed(level, "or") if len(level) <= 2 else f"any of {len(level)} other choices"
        said.append(sentence(f"{some} would win about as often"))
    return " ".join(said)
