"""What a finished game comes to: its skunks, spread and game points, and the match."""

from collections import Counter
from dataclasses import replace
from datetime import datetime

from crib_counter.game.state import Match, State, new_game
from crib_counter.rules import SKUNK_GAME_POINTS, SKUNK_LINES, WIN_GAME_POINTS

_HEADINGS = {"play": "play", "heels": "play", "hand": "hands", "crib": "cribs"}


def skunk(game: State, side: int) -> int:
    """Return 1 if the side was skunked, 2 if it was double-skunked, and otherwise 0."""
    if game.winner in (None, side):
        return 0
    if not game.scores_known:
        return game.skunk_said
    not_passed = [line for line in SKUNK_LINES[game.rules.target] if game.scores[side] <= line]
    return len(not_passed)


def worst_skunk(game: State) -> int:
    return max(skunk(game, side) for side in game.rules.sides)


def game_points(game: State, side: int) -> int:
    if side != game.winner:
        return 0
    return SKUNK_GAME_POINTS if worst_skunk(game) else WIN_GAME_POINTS


def spread(game: State, side: int) -> int:
    """Return how far a side finished ahead of the best of the others. A loser's is negative."""
    if not game.scores_known:
        return 0
    others = [pegs.score for other, pegs in enumerate(game.pegs) if other != side]
    return game.pegs[side].score - max(others)


def points_by_source(game: State, side: int) -> dict[str, int]:
    """Split a side's score into play, hands, cribs and other. Points past game aren't counted."""
    points = Counter(dict.fromkeys(_HEADINGS.values(), 0))
    for deal in game.all_deals:
        for seat, holes, source in deal.awards:
            if game.rules.side_of(seat) == side and source in _HEADINGS:
                points[_HEADINGS[source]] += holes
    return {**points, "other": game.pegs[side].score - points.total()}


def match_of(state: State) -> Match:
    """Return the match's tally, counting this game if it is over."""
    before, winner = state.match, state.winner
    if winner is None:
        return before
    wins, points = list(before.wins), list(before.game_points)
    wins[winner] += 2 if state.rules.skunks_double and worst_skunk(state) else 1
    points[winner] += game_points(state, winner)
    is_a_match = state.rules.best_of > 1
    decided = is_a_match and wins[winner] > state.rules.best_of // 2
    return Match(before.games + 1, tuple(wins), tuple(points), winner if decided else None)


def next_game(game: State, date: datetime | None) -> State:
    """Return the start of the next game, which the loser deals.

    Among several losers, the lowest score deals, and a tie goes to the next player round.
    """
    seats = game.rules.round_from(game.deal.dealer)
    dealer = min((s for s in seats if game.rules.side_of(s) != game.winner), key=game.score_of)
    fresh, match = new_game(game.rules, date, dealer), match_of(game)
    going_on = match if match.winner is None else fresh.match
    return replace(fresh, match=going_on, number=game.number + 1)


def is_finished(state: State) -> bool:
    """Return whether the game, and any match, is over, so that there is nothing to resume."""
    if state.winner is None:
        return False
    return state.rules.best_of == 1 or match_of(state).winner is not None
