"""Model players, and deals between them. A player is `(play, held, seen) -> card`."""

from collections import Counter
from functools import cache
from math import comb

from crib_counter.cards import PACK
from crib_counter.coach.holdings import piles_of
from crib_counter.coach.lay_options import is_choice, rank_lays
from crib_counter.coach.search import lay_on, scorers
from crib_counter.coach.throw_options import rank_throws
from crib_counter.game.entries import Cut, Lay, Show
from crib_counter.game.history import History
from crib_counter.rules import SIX_CARD, Rules
from crib_counter.scoring.lay import fits
from crib_counter.scoring.play import GO, Move, Play, make_moves

PONE, DEALER = 0, 1


def adviser(play, held, seen):
    return rank_lays(play, held, seen)[0].card


def most_points(pile, hand):
    """Return the card that scores most, and of equals the highest."""
    return max(_fitting(pile, hand), key=lambda laid: (laid.points, laid.rank), default=None)


@cache
def careful_high(pile, hand):
    """Return the card that scores most, then leaves neither 5 nor 21, and then is highest."""
    return max(_fitting(pile, hand), key=lambda laid: (*_care(laid), laid.rank), default=None)


@cache
def careful_low(pile, hand):
    """Return the card that scores most, then leaves neither 5 nor 21, passes 15, and is lowest."""

    def liking(laid):
        return *_care(laid), laid.pile[0] > 15, -laid.rank

    return max(_fitting(pile, hand), key=liking, default=None)


def _care(laid):
    return laid.points, laid.pile[0] not in (5, 21)


@cache
def two_ahead(pile, hand):
    """Return the card that scores most, less the mean best reply from three unseen cards."""

    def liking(laid):
        replies = Counter()
        for rank, points in scorers(laid.pile).items():
            replies[points] += 4 - hand.count(rank)
        unseen, mean = len(PACK) - len(hand), 0
        for points in sorted(replies, reverse=True):
            mean += points * (comb(unseen, 3) - comb(unseen - replies[points], 3))
            unseen -= replies[points]
        return laid.points - mean / comb(len(PACK) - len(hand), 3), laid.rank

    return max(_fitting(pile, hand), key=liking, default=None)


def _fitting(pile, hand):
    return filter(None, (lay_on(pile, rank) for rank in hand))


def by_rule(rule):
    """Return the player who follows one of the rules above."""

    def player(play, held, seen):
        rank = rule(piles_of(play)[-1], hand_of(held)).rank
        return next(card for card in held if card.rank == rank)

    return player


def at_random(chance):
    return lambda play, held, seen: chance.choice([c for c in held if fits(c, play.count)])


def hand_of(cards):
    return bytes(sorted(card.rank for card in cards))


def best_throw(six, dealer):
    return rank_throws(six, dealer, skilled=True)[0].throw


def any_throw(chance):
    return lambda six, dealer: tuple(chance.sample(six, 2))


def deal_cards(chance, throwers=(best_throw, best_throw)):
    """Return what each seat keeps, what each throws, and the rest of the pack, shuffled."""
    pack = chance.sample(PACK, len(PACK))
    sixes = tuple(pack[:6]), tuple(pack[6:12])
    throws = [throwers[seat](sixes[seat], seat == DEALER) for seat in (PONE, DEALER)]
    kept = [tuple(card for card in sixes[seat] if card not in throws[seat]) for seat in (0, 1)]
    return kept, throws, pack[12:]


def play_out(players, kept, seen=((), ())):
    """Return the finished play, and its moves. A player is asked only when there is a choice."""
    play, held, moves = Play(("Pone", "Dealer"), SIX_CARD, PONE), list(kept), []
    while not play.over:
        seat = play.turn
        legal = [card for card in held[seat] if fits(card, play.count)]
        if is_choice(play, held[seat]):
            legal = [players[seat](play, held[seat], seen[seat])]
        moves.append(legal[0] if legal else GO)
        held[seat] = tuple(card for card in held[seat] if card != moves[-1])
        play, _ = make_moves(play, [Move(moves[-1])])
    return play, moves


def play_game(chance, throwers, players):
    """Return a whole game between Ann, who deals first, and Bob, with every card kept."""
    history = History.begin(Rules(("Ann", "Bob")))
    while history.state.winner is None:
        seats = 1 - history.state.deal.dealer, history.state.deal.dealer
        kept, throws, (starter, *_) = deal_cards(chance, [throwers[seat] for seat in seats])
        seen = [(*throw, starter) for throw in throws]
        _, moves = play_out([players[seat] for seat in seats], kept, seen)
        crib = Show(crib=True, cards=tuple(chance.sample([*throws[PONE], *throws[DEALER]], 4)))
        for entry in (Cut(starter), Lay(tuple(map(Move, moves))), Show(), Show(), crib):
            if history.state.winner is None:
                history = history.then(entry)
    return history
