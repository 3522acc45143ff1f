"""Which card to lay, and the review: speed and strength. docs/review.md has the methods."""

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


def measure():
    speed()
    given_up()
    duels()
    careful_or_random()


def speed():
    game = play_game(Random(SEED), (best_throw,) * 2, (adviser,) * 2)
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder, "game.crib")
        record.write_text(write_record(Record(game)), encoding="utf-8")
        jobs = {
            "count": (COUNT,),
            "lead": ([CRIB, "peg", "--holding", "a 2 3 4"],),  # low cards make the longest counts
            "review": ([CRIB, "review", record], folder),
        }
        took = medians(jobs, rounds=7)
    deals = game.state.deal.number
    row("a lead from A 2 3 4", f"{took['lead'] / took['count']:.1f}x count", "at most 6x")
    each = took["review"] / took["count"] / deals
    row(f"crib review, for each of {deals} deals", f"{each:.1f}x count", "at most 5x")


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
    deals = sum(bool(deal.throws) for review in reviews for deal in review.deals)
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
