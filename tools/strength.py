"""How strong the advice on the play is: duels, and the points given up beside a best reply."""

from collections import defaultdict
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod, sqrt
from random import Random
from statistics import fmean, stdev

from crib_counter.cards import RANKS, VALUES
from crib_counter.coach.holdings import piles_of
from crib_counter.coach.search import NO_PILE, lay_on, without
from tools.keeps import keep_rates
from tools.players import DEALER, PONE, by_rule, deal_cards, hand_of, play_out

_keep_rates = cache(keep_rates)


def interval(samples):
    """Return the mean, and the half-width of its 95% confidence interval."""
    return fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples))


def duel(player, rivals, deals, seed):
    """Return the player's margin over each rival, in points a deal, from both seats."""
    chance, margins = Random(seed), {name: [] for name in rivals}
    player = cache(player)
    for _ in range(deals):
        kept, throws, rest = deal_cards(chance)
        seen = [(*throw, rest[0]) for throw in throws]
        for name, rival in rivals.items():
            margin = 0
            for seat, players in ((PONE, (player, rival)), (DEALER, (rival, player))):
                play, _ = play_out(players, kept, seen)
                margin += sum(laid.points * (1 if laid.seat == seat else -1) for laid in play.laid)
            margins[name].append(margin / 2)
    return {name: interval(each) for name, each in margins.items()}


def given_up(players, rule, choices, seed):
    """Return the points that each player gives up a choice, beside the best reply to `rule`.

    The choices are those that come up when an opponent with that rule plays itself.
    """
    chance, positions, opponent = Random(seed), [], by_rule(rule)

    def noted(*position):
        positions.append(position)
        return opponent(*position)

    while len(positions) < choices:
        kept, throws, rest = deal_cards(chance)
        play_out((noted, noted), kept, [(*throw, rest[0]) for throw in throws])
    losses = {name: [] for name in players}
    for play, held, seen in positions[:choices]:
        hands = _hands_of(rule, play, (*held, *seen))
        nets = best_replies(rule, piles_of(play)[-1], hand_of(held), hands)
        for name, player in players.items():
            loss = max(nets.values()) - nets[player(play, held, seen).rank]
            losses[name].append(loss / sum(hands.values()))
    return {name: interval(each) for name, each in losses.items()}


def _hands_of(rule, play, known):
    """Return what is left of each hand that follows `rule` and would have made the same moves."""
    them = 1 - play.turn
    out = [card.rank for card in (*known, *(laid.card for laid in play.laid))]
    made = zip(piles_of(play), play.laid, strict=False)
    lays = [(pile, laid.card.rank) for pile, laid in made if laid.seat == them]
    gos = [go.count for go in play.gos if go.seat == them]
    rates = zip(combinations_with_replacement(RANKS, 4), _keep_rates(them == DEALER), strict=True)
    hands = {}
    for whole, rate in rates:
        hand = bytes(whole)
        for pile, rank in lays:
            if rank not in hand or rule(pile, hand).rank != rank:
                break
            hand = without(hand, rank)
        else:
            if all(count + VALUES[rank] > 31 for count in gos for rank in hand):
                ways = prod(comb(4 - out.count(rank), hand.count(rank)) for rank in set(hand))
                hands[hand] = ways * (rate + 0.001)  # a flush may keep any four ranks
    return hands


def best_replies(rule, pile, held, hands):
    """Return the weighted net of laying each rank that fits, and then replying best to `rule`.

    This is the plain search, apart from the product's, and it is told how the opponent plays.
    """

    def choices(pile, held, hands):
        weight = sum(hands.values())
        return {
            rank: laid.points * weight + theirs(laid.pile, without(held, rank), hands, True)
            for rank in set(held)
            if (laid := lay_on(pile, rank))
        }

    def ours(pile, held, hands, we_laid_last):
        if nets := choices(pile, held, hands):
            return max(nets.values())
        return theirs(pile, held, hands, we_laid_last)

    def theirs(pile, held, hands, we_laid_last):
        replies = defaultdict(dict)
        for hand, weight in hands.items():
            laid = rule(pile, hand)
            replies[laid][without(hand, laid.rank) if laid else hand] = weight
        total = 0
        for laid, left in replies.items():
            weight = sum(left.values())
            if laid:
                total += ours(laid.pile, held, left, False) - laid.points * weight
            elif any(lay_on(pile, rank) for rank in held):
                total += ours(pile, held, left, we_laid_last)
            elif pile != NO_PILE and we_laid_last:
                total += theirs(NO_PILE, held, left, True) + weight
            elif pile != NO_PILE:
                total += ours(NO_PILE, held, left, False) - weight
        return total

    return choices(pile, held, hands)
