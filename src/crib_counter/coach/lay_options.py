"""What each card that could be laid is worth: in points and, given the score, on the board."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Literal, NamedTuple

from crib_counter.cards import VALUES, Card, Cards
from crib_counter.coach import search
from crib_counter.coach.board import Board, View, Wins
from crib_counter.coach.chances import Score
from crib_counter.coach.crib_values import Unseen, opponent_habits
from crib_counter.coach.holdings import dealer_is_next, evenly_spaced, likely_hands, piles_of
from crib_counter.coach.order import NEARLY_SURE, NO_CHANCES, SURE, Chances, Race, by_the_board
from crib_counter.coach.search import NO_PILE, LikelyHands, PileCard, lay_on, scorers, without
from crib_counter.coach.starters import ranks_of
from crib_counter.coach.sure import Proof
from crib_counter.scoring.items import Item
from crib_counter.scoring.lay import fits, score_card
from crib_counter.scoring.play import Play

_MOST_HANDS = 700  # only a lead faces more; the likeliest of its 1,820 are nine cases in ten
_FEW_HANDS = 100  # these are enough to see why one card does better than another


class Trap(NamedTuple):
    """A likely reply, and the card of ours that then scores at least as much as the reply did."""

    replies: frozenset[int]  # their ranks
    answer: Card
    items: tuple[Item, ...]


class LayOption(NamedTuple):
    """One card that could be laid, and what would come of it."""

    card: Card
    net: float  # our points less the opponent's, to the end of the play
    laid: PileCard
    items: tuple[Item, ...]  # what it scores at once
    threats: dict[int, int]  # the ranks that the opponent may hold and score with, to their points
    risk: float  # the chance that the opponent holds one
    back: float  # the mean points of the opponent's next card
    go: float  # the chance that the opponent has cards left, and none that fits
    trap: Trap | None
    out: bool  # whether it wins the game at once, which only the score can tell
    chances: Chances = NO_CHANCES


def rank_lays(
    play: Play, held: Cards, seen: Cards = (), score: Score | None = None
) -> list[LayOption]:
    """Return the cards that fit, the best first: for points or, given the score, by the board."""
    return LayRater(play, held, seen).ranked(score)


def is_choice(play: Play, held: Cards) -> bool:
    """Return whether more than one of the ranks held fits."""
    return len({card.rank for card in held if fits(card, play.count)}) > 1


class LayRater:
    """The worth of each card that the player in turn could lay.

    `held` is all that the player has left. `seen` is the player's throw, and then the starter.
    """

    def __init__(self, play: Play, held: Cards, seen: Cards) -> None:
        self.play, self._held = play, held
        self._pile, self._ranks = piles_of(play)[-1], bytes(ranks_of(held))
        self._keep, self._throw = (*play.laid_by(play.turn), *held), seen[:-1]
        starter, shown = seen[-1] if seen else None, play.laid_by(1 - play.turn)
        self._view = View(dealer_is_next(play), starter, shown, is_cut=True)
        self._hands = likely_hands(play, ranks_of((*held, *seen)))
        self._likeliest = sorted(self._hands, key=lambda hand: -round(hand[1], 12))[:_MOST_HANDS]

    def ranked(self, score: Score | None) -> list[LayOption]:
        """Return the cards that fit, the best first."""
        nets = search.best_reply(self._pile, self._ranks, self._likeliest, None)
        options = [
            self._option(card, laid, nets[card.rank], score or (0, 0))
            for card in set(self._held)
            if (laid := lay_on(self._pile, card.rank))
        ]
        # A card that ends the game at once goes before any other that is as sure to win. The net
        # is rounded, so that an exact tie breaks the same way on every machine.
        options.sort(key=lambda o: (o.out, round(o.net, 9), o.laid.points, o.card), reverse=True)
        if not (score and options):
            return options
        return by_the_board(options, score, partial(self._chances, options))

    def edge(
        self, best: LayOption, rival: LayOption, race: Race
    ) -> Literal["points", "risk"] | None:
        """Return what puts one card ahead of another in a race, if it is one of these two.

        It is what the card pegs at once, or its smaller risk, if the rival would make up half of
        the gap with those points added to the player's score, or taken from the opponent's.
        """
        hands, rank = evenly_spaced(self._hands, _FEW_HANDS), rival.card.rank
        half_the_gap = (best.chances[race] - rival.chances[race]) / 2
        enough = self._estimates(race.score, hands)[rank] + half_the_gap
        ours, theirs = race.score
        more = best.laid.points - rival.laid.points
        if more > 0 and self._estimates((ours + more, theirs), hands)[rank] >= enough:
            return "points"
        if rival.risk - best.risk >= half_the_gap > 0:
            set_back = max(0, theirs - max(rival.threats.values()))
            if self._estimates((ours, set_back), hands)[rank] >= enough:
                return "risk"
        return None

    def _option(self, card: Card, laid: PileCard, net: float, score: Score) -> LayOption:
        """Return what would come of laying a card, apart from its chances."""
        cards = (*self.play.on_table, card)
        may_hold = set(b"".join([hand for hand, _ in self._hands]))
        threats = {rank: points for rank, points in scorers(laid.pile).items() if rank in may_hold}
        replies, go = search.replies_to(laid.pile, self._likeliest)
        need, their_need = Race(score).needs
        game_goes_on = {r: w for r, w in replies.items() if r.points < their_need}
        left = without(self._ranks, card.rank)
        return LayOption(
            card,
            net,
            laid,
            score_card(cards),
            threats,
            risk=sum([w for hand, w in self._hands if not threats.keys().isdisjoint(hand)]),
            back=sum(weight * reply.points for reply, weight in replies.items()),
            go=go,
            trap=None if laid.pile == NO_PILE else _trap(cards, left, game_goes_on),
            out=laid.points >= need,
        )

    def _chances(self, options: Sequence[LayOption], race: Race) -> list[float]:
        """Return each option's chance in a race."""
        estimates = self._estimates(race.score, evenly_spaced(self._hands, _MOST_HANDS))
        proof = Proof(self._view, (*self._keep, *self._throw))
        chances = []
        for rank in (each.card.rank for each in options):
            is_sure = proof.for_a_lay(race, self.play, self._held, self._throw, rank)
            chances.append(SURE if is_sure else min(NEARLY_SURE, estimates[rank]))
        return chances

    def _estimates(self, score: Score, hands: LikelyHands) -> dict[int, float]:
        """Return the chance of reaching 121 first from this score, by the rank that is laid."""
        return search.best_reply(self._pile, self._ranks, hands, partial(self._wins, score))

    @cached_property
    def _wins(self) -> Wins:
        view = self._view
        unseen = Unseen((*self._keep, *view.shown, *self._throw), opponent_habits(view.dealer))
        return Board(view, unseen).wins_with(self._keep, self._throw)


def _trap(cards: Cards, held: bytes, replies: Mapping[PileCard, float]) -> Trap | None:
    """Return the trap that is worth most, by its chance and its points, once `cards` are laid."""
    # Replies of one value that let one card score the same are one trap.
    traps: defaultdict[tuple[int, ...], list[tuple[int, float]]] = defaultdict(list)
    for reply, weight in replies.items():
        for ours in set(held):
            if (points := scorers(reply.pile).get(ours, 0)) >= max(reply.points, 1):
                traps[ours, points, VALUES[reply.rank]].append((reply.rank, weight * points))
    if not traps:
        return None
    best = max(traps, key=lambda trap: sum(worth for _, worth in traps[trap]))
    ranks, answer = frozenset(rank for rank, _ in traps[best]), Card(best[0])
    return Trap(ranks, answer, score_card((*cards, Card(min(ranks)), answer)))
