"""Keys a game, and the keys that put right each kind of slip, over seeded games."""

from random import Random
from statistics import fmean

from helpers import deal_with_a_slip, keep_by_keys
from independent.player import SLIPS
from independent.referee import Game

from tools.benchmarks import row
from tools.players import DEALER, PONE, deal_cards

GAMES = 200


class WellThrown(Game):
    """Two players who make the best throw, so that a game has the usual number of deals."""

    def dealt(self, chance):
        kept, throws, rest = deal_cards(chance)
        hands = [kept[DEALER if seat == self.dealer else PONE] for seat in (0, 1)]
        crib = [str(card) for throw in throws for card in throw]
        return [list(map(str, hand)) for hand in hands], crib, str(rest[0])


def measure():
    row("keys, two, by points alone (a8 Enter, n Enter)", f"{by_points():.0f} a game")
    for table in ("two", "three", "partners", "five-card"):
        referee = WellThrown if table == "two" else Game
        ends = [list(keep_by_keys(table, seed, referee))[-1][1] for seed in range(GAMES)]
        keys, deals = [len(end.pressed) for end in ends], [end.state.deal.number for end in ends]
        figure = f"{fmean(keys):.0f} a game, {sum(keys) / sum(deals):.1f} a deal"
        row(f"keys, {table}", figure, f"{fmean(deals):.1f} deals a game")
        row("  answers during the play", f"{fmean(end.play_answers for end in ends):.2f} a game")
        at_the_show([keys for end in ends for keys in end.hand_keys])
    for slip in (*SLIPS, "wrong dealer"):
        put_right(slip)


def at_the_show(hands):
    """The most keys that any hand took, with every answer that it needed."""
    for name, aim in (("no flush", 5), ("a flush", 6)):
        lengths = [len(keys) for keys in hands if ("f" in keys) == (name == "a flush")]
        over = len([length for length in lengths if length > aim])
        figure = f"{max(lengths)} at most, {over} of {len(lengths):,} over"
        row(f"  keys for a hand with {name}", figure, f"at most {aim}")


def put_right(slip):
    """The slip is noticed one to three cards later."""
    deals = (deal_with_a_slip("two", slip, seed, later=1 + seed % 3) for seed in range(3 * GAMES))
    mends = [(keys, board.scores == game.scores) for game, board, keys in deals if keys]
    assert all(right for _, right in mends)
    figure = f"{max(len(keys) for keys, _ in mends)} at most, in {len(mends)} deals"
    row(f"keys to put right: {slip}", figure, "at most 5")


def by_points():
    games = (WellThrown(("a", "b")).deals(Random(seed), ["points"]) for seed in range(GAMES))
    lines = (line for deals in games for deal in deals for line in deal)
    return sum(len(line.replace("next", "n").replace(" ", "")) + 1 for line in lines) / GAMES
