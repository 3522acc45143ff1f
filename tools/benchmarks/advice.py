"""The speed and strength of the advice and the review. docs/performance.md has the methods."""

import tempfile
from pathlib import Path
from random import Random

from helpers import CRIB

from crib_counter.coach.review import review_game
from crib_counter.record.contents import Record, write_record
from tools import players, strength
from tools.benchmarks import COUNT, medians, row
from tools.players import adviser, any_throw, at_random, best_throw, by_rule, play_game

SEED, CHOICES, DEALS, GAMES = 14, 400, 300, 20
RIVALS = {"most points": by_rule(players.most_points), "two ahead": by_rule(players.two_ahead)}
# These are the slowest answers by the board. Low cards make the longest counts, far from the game
# no hand can be left uncounted, and near the end both skunks may need working out as well.
SLOW_HAND = "ah 2h 3h 4h 5h jh"
BY_THE_BOARD = {
    "a lead by the board": [CRIB, "peg", "--holding", "a 2 3 4", "--score", "60-60"],
    "a throw by the board": [CRIB, "discard", SLOW_HAND, "--pone", "--score", "60-60"],
    "a lead with both skunks at stake": [CRIB, "peg", "--holding", "a 2 3 4", "--score", "58-105"],
    "a throw with both skunks at stake": [
        CRIB,
        "discard",
        SLOW_HAND,
        "--dealer",
        "--score",
        "112-51",
    ],
}


def measure():
    speed()
    given_up()
    duels()
    careful_or_random()


def speed():
    chance = Random(SEED)
    games = {
        "careful": play_game(chance, (best_throw,) * 2, (adviser,) * 2),
        "random": play_game(chance, (any_throw(chance),) * 2, (at_random(chance),) * 2),
    }
    with tempfile.TemporaryDirectory() as folder:
        jobs = {"count": (COUNT,), "lead": ([CRIB, "peg", "--holding", "a 2 3 4"],)}
        jobs |= {name: (command,) for name, command in BY_THE_BOARD.items()}
        for name, game in games.items():
            record = Path(folder, f"{name}.crib")
            record.write_text(write_record(Record(game)), encoding="utf-8")
            jobs[name] = [CRIB, "review", record], folder
        took = medians(jobs, rounds=7)
    row("a lead from A 2 3 4", f"{took['lead'] / took['count']:.1f}x count", "at most 6x")
    for name in BY_THE_BOARD:
        row(name, f"{took[name] / took['count']:.1f}x count", "at most 8x")
    for name, game in games.items():
        deals = game.state.deal.number
        each = f"{took[name] / took['count'] / deals:.1f}x count"
        row(f"review of {name} play, for each of {deals} deals", each, "at most 5x")


def given_up():
    tried = {"adviser": adviser, **RIVALS, "random": at_random(Random(SEED))}
    for rule in (players.careful_high, players.two_ahead, players.careful_low):
        for name, (mean, error) in strength.given_up(tried, rule, CHOICES, SEED).items():
            bound = "at most 0.08" if name == "adviser" else ""
            row(f"{name}: given up against {rule.__name__}", f"{mean:.3f} +- {error:.3f}", bound)


def duels():
    for name, (mean, error) in strength.duel(adviser, RIVALS, DEALS, SEED).items():
        row(f"adviser against {name}, points a deal", f"{mean:+.2f} +- {error:.2f}", "above 0")


def careful_or_random():
    chance, reviews = Random(SEED), []
    for _ in range(GAMES):
        throwers, layers = (best_throw, any_throw(chance)), (RIVALS["two ahead"], at_random(chance))
        reviews.append(review_game(play_game(chance, throwers, layers).state))
    deals = sum(
        any(choice.kind == "throw" and choice.loss.cases for choice in deal.choices)
        for review in reviews
        for deal in review.deals
    )
    for seat, (name, bound) in enumerate((("careful", "under 0.15"), ("random", ""))):
        found = [review.players[seat] for review in reviews]
        row(
            f"{name}: throws lost a deal", f"{sum(p.throws_lost for p in found) / deals:.2f}", bound
        )
        row(f"{name}: lays lost a deal", f"{sum(p.lays_lost for p in found) / deals:.2f}")
        mean, error = strength.interval([player.luck for player in found])
        row(f"{name}: luck a game", f"{mean:+.1f} +- {error:.1f}", "about 0")
    lost = [[p.throws_lost + p.lays_lost for p in review.players] for review in reviews]
    told = sum(careful < random for careful, random in lost)
    row("games in which the careful player lost less", f"{told} of {GAMES}", "all")
