"""How strong the advice by the board is: python -m tools.endgames

It is measured beside the simulation in reference.py, and in a duel with the advice for points.
The whole run takes about half an hour. docs/performance.md has the results.
"""

from functools import cache
from itertools import islice
from random import Random

from crib_counter import hand_total
from crib_counter.cards import JACK, PACK
from crib_counter.coach.lay_options import rank_lays
from crib_counter.coach.throw_options import rank_throws
from crib_counter.rules import HEELS_POINTS
from tools import reference
from tools.players import DEALER, PONE, adviser, best_throw, by_rule, play_out, two_ahead
from tools.reference import GAME
from tools.strength import interval

SEED, POSITIONS, DUELS = 2, 100, 400
HOLES = range(95, GAME)  # where each player stands as an endgame begins
SCREENING, VALUING = 500, 6000  # the deals that the simulation plays for a position
MATTERS = 0.03  # what the choice for points must seem to give up, for a position to be used


def any_score(chance):
    return chance.choice(HOLES), chance.choice(HOLES)


def throw_endgames(chance):
    """Yield throws at which the board changes the best choice, each with the simulation's values.

    A position is screened on some deals and valued on others, so that chance doesn't favour it.
    """
    while True:
        position = tuple(chance.sample(PACK, 6)), chance.random() < 0.5, any_score(chance)
        wins = reference.throw_chances(*position, SCREENING, chance)
        if max(wins.values()) - wins[best_throw(*position[:2])] >= MATTERS:
            yield position, reference.throw_chances(*position, VALUING, chance)


def lay_endgames(chance):
    """Yield lays in the same way. Each is one choice from a deal that was played by rule."""
    while True:
        if position := any_lay(chance):
            wins = reference.lay_chances(*position, SCREENING, chance)
            if max(wins.values()) - wins[adviser(*position[:3]).rank] >= MATTERS:
                yield position, reference.lay_chances(*position, VALUING, chance)


def any_lay(chance, any_start=any_score):
    """Return one choice from an endgame, or None if the game ended before there was one."""
    pack, start, positions = chance.sample(PACK, 13), any_start(chance), []
    kept, throws = zip(
        reference.split(pack[:6], False), reference.split(pack[6:12], True), strict=True
    )

    def noted(play, held, seen):
        score = score_now(start, play, pack[12])
        if max(score) < GAME:
            positions.append((play, held, seen, score))
        return by_rule(two_ahead)(play, held, seen)

    play_out((noted, noted), kept, [(*throw, pack[12]) for throw in throws])
    return chance.choice(positions) if positions else None


def score_now(start, play, starter):
    """Return the pegs, the player in turn first, given pone's and the dealer's at the `start`."""
    holes = list(start)
    holes[DEALER] += HEELS_POINTS * (starter.rank == JACK)
    for laid in play.laid:
        holes[laid.seat] += laid.points
    return holes[play.turn], holes[1 - play.turn]


@cache
def advised_throw(six, dealer, score):
    return rank_throws(six, dealer, True, score)[0].throw


@cache
def advised_lay(play, held, seen, score):
    return rank_lays(play, held, seen, score)[0].card


def given_up(endgames, choose):
    """Return the chance that the advice gives up, in 100: for points, and then by the board."""
    for_points, by_board = [], []
    for (*position, score), wins in endgames:
        for_points.append(100 * (max(wins.values()) - wins[choose(*position, None)]))
        by_board.append(100 * (max(wins.values()) - wins[choose(*position, score)]))
    return interval(for_points), interval(by_board)


def winner_of(start, seed, by_board):
    """Play an endgame that player 0 starts as pone. Only player `by_board` is told the score."""
    chance, holes, players = Random(seed), list(start), (0, 1)
    while True:
        told = players.index(by_board)
        for seat, points in _deal(chance, [holes[player] for player in players], told):
            holes[players[seat]] += points
            if holes[players[seat]] >= GAME:
                return players[seat]
        players = players[::-1]


def _deal(chance, start, told):
    """Return one deal's scores in order, each as a seat and its points."""
    *pack, starter = chance.sample(PACK, 13)
    kept, throws = [], []
    for seat, six in ((PONE, tuple(pack[:6])), (DEALER, tuple(pack[6:]))):
        score = (start[seat], start[1 - seat]) if seat == told else None
        throws.append(advised_throw(six, seat == DEALER, score))
        kept.append(tuple(card for card in six if card not in throws[seat]))

    def player(play, held, seen):
        score = score_now(start, play, starter)
        if max(score) >= GAME:  # the game is over, so any card will do
            return by_rule(two_ahead)(play, held, seen)
        return advised_lay(play, held, seen, score if play.turn == told else None)

    play, _ = play_out((player, player), kept, [(*throw, starter) for throw in throws])
    return [
        (DEALER, HEELS_POINTS * (starter.rank == JACK)),
        *((laid.seat, laid.points) for laid in play.laid),
        (PONE, hand_total(kept[PONE], starter)),
        (DEALER, hand_total(kept[DEALER], starter)),
        (DEALER, hand_total((*throws[PONE], *throws[DEALER]), starter, crib=True)),
    ]


def duplicate_endgames(chance):
    """Yield how many in 100 the board wins of an endgame that is played from both seats."""
    while True:
        start, seed = any_score(chance), chance.random()
        yield 50 * sum(winner_of(start, seed, player) == player for player in (0, 1))


if __name__ == "__main__":
    kinds = {
        "throw": (throw_endgames, advised_throw),
        "lay": (lay_endgames, lambda *position: advised_lay(*position).rank),
    }
    for kind, (endgames, choose) in kinds.items():
        losses = given_up(islice(endgames(Random(SEED)), POSITIONS), choose)
        for aim, (mean, error) in zip(("for points", "by the board"), losses, strict=True):
            print(f"A {kind} {aim} gives up {mean:.2f} +- {error:.2f} in 100")
    mean, error = interval(list(islice(duplicate_endgames(Random(SEED)), DUELS)))
    print(f"By the board wins {mean:.1f} +- {error:.1f} in 100 of {2 * DUELS} endgames")
