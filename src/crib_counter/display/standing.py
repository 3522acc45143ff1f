"""Where a game stands, or how it ended, as lines and as JSON."""

from crib_counter.display.lines import Line, clipped, columns, line
from crib_counter.game.results import game_points, match_of, points_by_source, skunk, spread
from crib_counter.game.state import Pegs, State
from crib_counter.rules import SKUNKS, Rules
from crib_counter.text import counted


def result_lines(game: State) -> list[Line]:
    """Return a game's result, with any skunk and the match. The first line can stand alone."""
    rules, winner = game.rules, game.winner
    scores = scores_text(rules, game.pegs)
    if winner is None:
        return [line(f"Unfinished, in deal {game.deal.number}: {scores}.", style="strong")]
    wins = "win" if len(rules.partners(winner)) > 1 else "wins"
    skunked = "are" if len(rules.partners(winner)) > 1 else "is"
    skunks = [
        f"{rules.side_name(side)} {skunked} {SKUNKS[level].replace(' ', '-')}ed."
        for side in rules.sides
        if (level := skunk(game, side))
    ]
    won = f"{rules.side_name(winner)} {wins}!"
    if not game.scores_known:
        conceded = bool(game.deals) or not game.deal.untouched
        why = "The game wasn't played out." if conceded else "The scores weren't kept."
        said = " ".join([won, *skunks, why])
        return [line(said, style="good"), *_match_lines(game)]
    points = f"Spread {spread(game, winner)}, {counted(game_points(game, winner), 'game point')}."
    lines = [line(f"{won} {scores}.", style="good"), line(" ".join([*skunks, points]))]
    return [*lines, *_sources_lines(game), *_match_lines(game)]


def standing_lines(state: State) -> list[Line]:
    """Return the scores as they now are, or the result if the game is over."""
    if state.winner is not None:
        return result_lines(state)
    return [line(f"Now {scores_text(state.rules, state.pegs)}.", style="strong")]


def _sources_lines(game: State) -> list[Line]:
    """Return a table of what each side took in the play, the hands and the cribs, if known."""
    split = [points_by_source(game, side) for side in game.rules.sides]
    headings = [key for key in split[0] if key != "other" or any(each[key] for each in split)]
    if not any(points for each in split for key, points in each.items() if key != "other"):
        return []
    rows = [["", *map(str.capitalize, headings)]]
    for side, points in enumerate(split):
        rows.append([clipped(game.rules.side_name(side), 12), *(str(points[k]) for k in headings)])
    return columns(rows, "<" + ">" * len(headings), heading=True)


def _match_lines(game: State) -> list[Line]:
    rules, match = game.rules, match_of(game)
    if match.games == 1 == rules.best_of:
        return []
    tally = ", ".join(
        f"{rules.side_name(side)} {wins} ({counted(points, 'game point')})"
        for side, (wins, points) in enumerate(zip(match.wins, match.game_points, strict=True))
    )
    lines = [line(f"Games won: {tally}.")]
    if match.winner is not None:
        lines.append(line(f"The match goes to {rules.side_name(match.winner)}.", style="good"))
    return lines


def standing_json(state: State) -> dict[str, object]:
    """Return the JSON that `game`, `resume`, `replay` and `add` all give for a game."""
    rules = state.rules

    def named(side: int | None) -> str | None:
        return None if side is None else rules.side_name(side)

    standing: dict[str, object] = {
        "sides": [
            {
                "name": named(side),
                "score": score if state.scores_known else None,
                "back_peg": back if state.scores_known else None,
                "skunk": skunk(state, side),
            }
            for side, (score, back) in enumerate(state.pegs)
        ],
        "dealer": rules.players[state.deal.dealer],
        "deal": state.deal.number,
        "winner": named(state.winner),
    }
    if state.in_match:
        match = match_of(state)
        standing["match"] = {
            "best_of": rules.best_of,
            "wins": match.wins,
            "game_points": match.game_points,
            "winner": named(match.winner),
        }
    return standing


def scores_text(rules: Rules, pegs: tuple[Pegs, ...]) -> str:
    """Return the scores in words, such as "Ann 57, Bob 49"."""
    return ", ".join(f"{rules.side_name(side)} {pegs[side].score}" for side in rules.sides)


def peg_moves(rules: Rules, before: tuple[Pegs, ...], after: tuple[Pegs, ...]) -> str:
    """Return the scores that have changed, such as "Ann from 57 to 55"."""
    return ", ".join(
        f"{rules.side_name(side)} from {before[side].score} to {after[side].score}"
        for side in rules.sides
        if before[side].score != after[side].score
    )
