"""The chance of winning."""

from crib_counter.coach.chances import (
    COVERED,
    chance_of,
    dealer_wins,
    is_covered,
    runs_on,
    starting_scores,
)
from crib_counter.game.state import State
from crib_counter.render.lines import Line, line
from crib_counter.wording.coach import percent

_BASIS = "That is between two good players who play for points, from simulated deals."


def chance_lines(dealer: int, pone: int) -> list[Line]:
    chance = dealer_wins(dealer, pone)
    return [
        line(f"The dealer, on {dealer}, wins {percent(chance)} of games.", style="strong"),
        line(f"Pone, on {pone}, wins {percent(1 - chance)}.", style="strong"),
        line(_BASIS, style="quiet"),
    ]


def chance_json(dealer: int, pone: int) -> dict[str, object]:
    chance = dealer_wins(dealer, pone)
    return {
        "dealer": dealer,
        "pone": pone,
        "dealer_wins": chance,
        "pone_wins": round(1 - chance, 3),
    }


def present_chance_lines(game: State) -> list[Line]:
    """For the table: each side's chance as the present deal started."""
    if not is_covered(game.rules):
        return [line(f"The chance of winning is known only for {COVERED}.")]
    if game.winner is not None:
        return [line(f"The game is over: {game.rules.side_name(game.winner)} won.")]
    deal, names, lines = game.deal, game.rules.players, []
    if not runs_on(deal):
        lines.append(line(f"At the start of deal {deal.number}, {names[deal.dealer]}'s crib:"))
        lines.append(_both(names, deal.dealer, starting_scores(game)[-1]))
    if deal.has_plain_points:
        # Points alone don't say where a deal ends, or whose the next one is.
        for dealer, name in enumerate(names):
            lines.append(line(f"If {name} deals now:"))
            lines.append(_both(names, dealer, tuple(pegs.score for pegs in game.pegs)))
    return lines


def _both(names: tuple[str, ...], dealer: int, scores: tuple[int, ...]) -> Line:
    sides = (
        f"{name} {percent(chance_of(seat, dealer, scores))} (on {scores[seat]})"
        for seat, name in enumerate(names)
    )
    return line("  ", ", ".join(sides), style="strong")
