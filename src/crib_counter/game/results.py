"""What a finished game comes to: skunks, spread, game points and the match."""

from collections import Counter
from typing import NamedTuple

from crib_counter.game.state import State
from crib_counter.rules import SKUNK_GAME_POINTS, SKUNK_LINES, WIN_GAME_POINTS

SKUNKS = {1: "skunk", 2: "double skunk"}
_HEADINGS = {"play": "play", "heels": "play", "hand": "hands", "crib": "cribs"}


def skunk(game: State, side: int) -> int:
    """1 for a side that was skunked, and 2 for a double skunk."""
    if game.winner is None:
        return 0
    return sum(game.pegs[side].score <= line for line in SKUNK_LINES[game.rules.target])


def worst_skunk(game: State) -> int:
    return max(skunk(game, side) for side in game.rules.sides)


def game_points(game: State, side: int) -> int:
    if side != game.winner:
        return 0
    return SKUNK_GAME_POINTS if worst_skunk(game) else WIN_GAME_POINTS


def spread(game: State, side: int) -> int:
    """How far a side finished ahead of the best of the others; negative for a loser."""
    others = [pegs.score for other, pegs in enumerate(game.pegs) if other != side]
    return game.pegs[side].score - max(others)


def next_dealer(game: State) -> int:
    """The loser deals: the first player round, from the last dealer, with the lowest score."""
    return min(game.rules.round_from(game.deal.dealer), key=game.score_of)


def points_by_source(game: State, side: int) -> dict[str, int]:
    """A side's score, split up. What a last count carried past the game hole is left out."""
    points = Counter(dict.fromkeys(_HEADINGS.values(), 0))
    awards = [award for deal in game.all_deals for award in deal.awards]
    for award in awards:
        if game.rules.side_of(award.seat) == side and award.source in _HEADINGS:
            points[_HEADINGS[award.source]] += award.points
    if side == game.winner and awards and awards[-1].source in _HEADINGS:
        pegs, last = game.pegs[side], awards[-1]
        if game.rules.side_of(last.seat) == side:
            points[_HEADINGS[last.source]] -= max(0, last.points - (pegs.score - pegs.back))
    return {**points, "other": game.pegs[side].score - points.total()}


class Match(NamedTuple):
    games: int  # those finished
    wins: tuple[int, ...]
    game_points: tuple[int, ...]
    winner: int | None


def match_of(state: State) -> Match:
    """The present match. Without --best-of, the running tally of all the record's games."""
    rules = state.rules
    games: list[State] = []
    winner = None
    for game in state.games:
        if winner is not None:
            games, winner = [], None
        if game.winner is not None:
            games.append(game)
            if 1 < rules.best_of < 2 * sum(each.winner == game.winner for each in games):
                winner = game.winner
    wins = tuple(sum(game.winner == side for game in games) for side in rules.sides)
    points = tuple(sum(game_points(game, side) for game in games) for side in rules.sides)
    return Match(len(games), wins, points, winner)


def is_finished(state: State) -> bool:
    """Whether there is nothing left to resume."""
    if state.winner is None:
        return False
    return state.rules.best_of == 1 or match_of(state).winner is not None
