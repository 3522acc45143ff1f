"""A slow simulation that values throws and lays by the chance of winning, to check the advice by.

It shares no search, no model opponent and no weighing of hands with the product. It deals real
cards to the opponent, has them throw for points (flushes included), plays the deal out and counts
it with the scorer. Half of its opponents play the board, which the product's model never does.
It does use the product's table of chances, for a game that outlasts the deal.

Each deal's end is valued by a `worth`, which is the chance of winning unless another is given.

Seat 0 is the player being advised, and seat 1 the opponent. A pile or a hand is a tuple of ranks.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from crib_counter import hand_total
from crib_counter.cards import JACK, PACK, RANKS, VALUES
from crib_counter.coach.chances import dealer_wins
from crib_counter.coach.crib_values import opponent_habits, throw_values
from tools.best_reply import kept_mean

GAME = 121
FAR = 13  # no one card scores this many, so any greater need is the same to a rule
HOLDS = 0.2  # roughly the chance that a player holds a given rank
OFF_RULE = 0.1  # how much less likely an opponent is for each card that their rule wouldn't lay


class Sample(NamedTuple):
    """One way in which the hidden cards may lie."""

    weight: float
    hands: tuple  # what each seat's hand counts
    crib: int
    caution: float | None  # the opponent's; None for one who ignores the board
    worth: Callable  # what the end of the deal is worth, as in chance_of_winning


def chance_of_winning(needs, next_dealer):
    """Return our chance, given what each seat needs at the end of a deal or of the game."""
    if min(needs) <= 0:
        return float(needs[0] <= 0)
    wins = dealer_wins(GAME - needs[next_dealer], GAME - needs[1 - next_dealer])
    return wins if next_dealer == 0 else 1 - wins


def pegs_for(pile):
    """Return what the last card of a pile scores, apart from a go."""
    points = 2 if count(pile) in (15, 31) else 0
    alike = 1
    while alike < len(pile) and pile[-alike - 1] == pile[-1]:
        alike += 1
    for length in range(len(pile), 2, -1):
        run = pile[-length:]
        if max(run) - min(run) + 1 == length == len(set(run)):
            return points + length
    return points + alike * (alike - 1)


def count(pile):
    return sum([VALUES[rank] for rank in pile])


@lru_cache(200_000)
def next_cards(pile):
    """Return each rank that fits on the pile, with its points."""
    room = 31 - count(pile)
    return {rank: pegs_for((*pile, rank)) for rank in RANKS if VALUES[rank] <= room}


def caution_of(dealer, hand, need, other_need):
    """Return how much a player who plays the board fears a reply, knowing their own `hand`."""
    if not dealer and hand >= need:
        return 3
    return 0.3 if dealer and other_need <= 8 else 1


@lru_cache(500_000)
def _rule(pile, hand, need, other_need, caution):
    def liking(rank):
        points, replies = next_cards(pile)[rank], next_cards((*pile, rank)).values()
        threat = HOLDS * sum([reply + 10 * (reply >= other_need) for reply in replies])
        return points >= need, points - caution * threat, rank

    fitting = [rank for rank in hand if rank in next_cards(pile)]
    return max(fitting, key=liking) if len(fitting) > 1 else max(fitting, default=None)


def by_rule(pile, hand, need, other_need, caution):
    """Return the rank that pegs out, or else takes most and risks least; or None for a go."""
    if caution is None:
        return _rule(pile, hand, FAR, FAR, 1)
    return _rule(pile, hand, min(need, FAR), min(other_need, FAR), caution)


@cache
def less(hand, rank):
    at = hand.index(rank)
    return hand[:at] + hand[at + 1 :]


def play_on(pile, hands, needs, turn, last, cautions, sample, dealer):
    """Return our worth once both seats have played on by rule. `last` laid the latest card."""
    hands, needs = list(hands), list(needs)
    while min(needs) > 0 and (pile or hands[0] or hands[1]):
        for seat in (turn, 1 - turn):
            if rank := by_rule(pile, hands[seat], needs[seat], needs[1 - seat], cautions[seat]):
                needs[seat] -= next_cards(pile)[rank]
                pile, hands[seat] = (*pile, rank), less(hands[seat], rank)
                last, turn = seat, 1 - seat
                break
        else:
            needs[last] -= count(pile) < 31
            pile, turn = (), 1 - last
    pone = 1 - dealer
    show = (pone, sample.hands[pone]), (dealer, sample.hands[dealer] + sample.crib)
    for seat, points in show:
        if min(needs) > 0:
            needs[seat] -= points
    return sample.worth(tuple(needs), pone)


def best_reply(pile, held, samples, needs, turn, last, dealer):
    """Return the weighted sum of our worths, with one choice for all samples that look alike.

    `samples` pairs each with what the opponent still holds in it.
    """
    if len(held) <= 1 or min(needs) <= 0:
        return sum(
            each.weight
            * play_on(pile, (held, hand), needs, turn, last, (None, each.caution), each, dealer)
            for hand, each in samples
        )
    we_can_lay = any(rank in next_cards(pile) for rank in held)
    if turn == 0 and we_can_lay:
        return max(each_lay(pile, held, samples, needs, dealer).values())
    replies, total = defaultdict(list), 0
    for hand, each in samples:
        rank = by_rule(pile, hand, needs[1], needs[0], each.caution)
        replies[rank].append((less(hand, rank) if rank else hand, each))
    for rank, left in replies.items():
        if rank:
            after = needs[0], needs[1] - next_cards(pile)[rank]
            total += best_reply((*pile, rank), held, left, after, 0, 1, dealer)
        elif we_can_lay:
            total += best_reply(pile, held, left, needs, 0, last, dealer)
        else:
            go = count(pile) < 31
            after = tuple(need - go * (seat == last) for seat, need in enumerate(needs))
            total += best_reply((), held, left, after, 1 - last, last, dealer)
    return total


def each_lay(pile, held, samples, needs, dealer):
    return {
        rank: best_reply(
            (*pile, rank), less(held, rank), samples, (needs[0] - points, needs[1]), 1, 0, dealer
        )
        for rank, points in next_cards(pile).items()
        if rank in held
    }


@cache
def _crib_means(dealer):
    return throw_values(opponent_habits(dealer))


@cache
def _throw_nets(ranks, dealer):
    """Return the net points of throwing each two places of six rising ranks, the best first."""
    nets = []
    for places in combinations(range(6), 2):
        throw = tuple(ranks[at] for at in places)
        crib = _crib_means(dealer)[throw]
        nets.append((kept_mean(ranks, throw) + (crib if dealer else -crib), places))
    return sorted(nets, reverse=True)


def split(six, dealer):
    """Return what a player who throws for points keeps, and what they throw."""
    six = sorted(six, key=lambda card: card.rank)
    nets, suits = _throw_nets(tuple([card.rank for card in six]), dealer), [c.suit for c in six]
    places = nets[0][1]
    if max(map(suits.count, suits)) >= 4:

        def with_flush(each):
            kept = {suit for at, suit in enumerate(suits) if at not in each[1]}
            return each[0] + 4.2 * (len(kept) == 1)

        places = max(nets, key=with_flush)[1]
    keep = tuple([card for at, card in enumerate(six) if at not in places])
    return keep, (six[places[0]], six[places[1]])


def ranks(cards):
    return tuple(sorted([card.rank for card in cards]))


def throw_chances(six, dealer, score, deals, chance, worth=chance_of_winning):
    """Return the mean worth of each throw, over the same `deals` for them all."""
    unseen, dealer_seat = [card for card in PACK if card not in six], 0 if dealer else 1
    keeps = {throw: tuple(c for c in six if c not in throw) for throw in combinations(six, 2)}
    wins = dict.fromkeys(keeps, 0)
    for number in range(deals):
        *dealt, starter = chance.sample(unseen, 7)
        kept, thrown = split(dealt, not dealer)
        needs = [GAME - each for each in score]
        needs[dealer_seat] -= 2 * (starter.rank == JACK)
        theirs, their_ranks = hand_total(kept, starter), ranks(kept)
        caution = caution_of(not dealer, theirs, needs[1], needs[0]) if number % 2 else None
        for throw, keep in keeps.items():
            ours, crib = hand_total(keep, starter), hand_total((*throw, *thrown), starter, True)
            sample = Sample(1, (ours, theirs), crib, caution, worth)
            hands, cautions = (
                (ranks(keep), their_ranks),
                (caution_of(dealer, ours, *needs), caution),
            )
            wins[throw] += play_on(
                (), hands, needs, 1 - dealer_seat, None, cautions, sample, dealer_seat
            )
    return {throw: total / deals for throw, total in wins.items()}


def lay_chances(play, held, seen, score, deals, chance, worth=chance_of_winning):
    """Return the mean worth of each rank that fits. `seen` is our throw and starter."""
    *throw, starter = seen
    keep, shown = (*play.laid_by(play.turn), *held), play.laid_by(1 - play.turn)
    dealer = bool(play.laid) and play.laid[0].seat != play.turn
    unseen = [card for card in PACK if card not in (*keep, *shown, *seen)]
    needs, samples = tuple(GAME - each for each in score), []
    room = max((31 - go.count for go in play.gos if go.seat != play.turn), default=0)
    lays = _their_lays(play, needs)
    for number in range(50 * deals):
        kept, thrown = split((*shown, *chance.sample(unseen, 6 - len(shown))), not dealer)
        left = [card for card in kept if card not in shown]
        if len(left) + len(shown) > 4 or any(card.value <= room for card in left):
            continue
        hands = hand_total(keep, starter), hand_total(kept, starter)
        caution = caution_of(not dealer, hands[1], needs[1], needs[0]) if number % 2 else None
        weight, hand = 1, ranks(kept)
        for pile, rank, (ours, theirs) in lays:
            weight *= 1 if by_rule(pile, hand, theirs, ours, caution) == rank else OFF_RULE
            hand = less(hand, rank)
        crib = hand_total((*throw, *thrown), starter, True)
        samples.append((hand, Sample(weight, hands, crib, caution, worth)))
        if len(samples) == deals:
            break
    pile, weight = tuple(c.rank for c in play.on_table), sum(each.weight for _, each in samples)
    wins = each_lay(pile, ranks(held), samples, needs, 0 if dealer else 1)
    return {rank: total / weight for rank, total in wins.items()}


def _their_lays(play, needs):
    """Return each card that the opponent has laid, with its pile and what each then needed."""
    lays, pile = [], ()
    for at, laid in enumerate(play.laid):
        pile = () if laid.is_lead else pile
        if laid.seat != play.turn:
            then = list(needs)
            for later in play.laid[at:]:
                then[later.seat != play.turn] += later.points
            lays.append((pile, laid.card.rank, then))
        pile = (*pile, laid.card.rank)
    return lays
