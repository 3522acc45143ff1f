"""Where a game stands, and how it ended."""

from crib_counter.display.lines import Line, clipped, columns, line
from crib_counter.game.results import game_points, match_of, points_by_source, skunk, spread
from crib_counter.game.state import Pegs, State
from crib_counter.rules import SKUNKS, Rules
from crib_counter.text import counted


def result_lines(game: State) -> list[Line]:
    rules, winner = game.rules, game.winner
    scores = scores_text(rules, game.pegs)
    if winner is None:
        return [line(f"Unfinished, in deal {game.deal.number}: {scores}.", style="strong")]
    wins = "win" if len(rules.partners(winner)) > 1 else "wins"
    if not game.scores_known:
        won = line(f"{rules.side_name(winner)} {wins}! The scores weren't kept.", style="good")
        return [won, *_match_lines(game)]
    lines = [line(f"{rules.side_name(winner)} {wins}! {scores}.", style="good")]
    skunked = "are" if len(rules.partners(winner)) > 1 else "is"
    skunks = [
        f"{rules.side_name(side)} {skunked} {SKUNKS[level].replace(' ', '-')}ed. "
        for side in rules.sides
        if (level := skunk(game, side))
    ]
    points = counted(game_points(game, winner), "game point")
    lines.append(line(*skunks, f"Spread {spread(game, winner)}, {points}."))
    return [*lines, *_sources_lines(game), *_match_lines(game)]


def standing_lines(state: State) -> list[Line]:
    if state.winner is not None:
        return result_lines(state)
    return [line(f"Now {scores_text(state.rules, state.pegs)}.", style="strong")]


def _sources_lines(game: State) -> list[Line]:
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
    return ", ".join(f"{rules.side_name(side)} {pegs[side].score}" for side in rules.sides)
