"""A record told deal by deal, and the race to the game hole."""

from crib_counter.game.events import Won
from crib_counter.game.history import History
from crib_counter.game.state import State
from crib_counter.render.board import lane_labels, side_style
from crib_counter.render.lines import BLANK, Line, Span, line, padded
from crib_counter.render.narration import opening_lines, step_lines
from crib_counter.render.outcome import result_lines


def replay_lines(history: History, width: int) -> list[Line]:
    lines = opening_lines(history.start)
    before = history.start
    for step in history.steps:
        if before.winner is not None:
            lines.append(BLANK)
        lines += step_lines(step, live=False)
        if Won() in step.events:
            lines += [BLANK, *race_lines(step.state, width)]
        before = step.state
    if before.winner is None:
        lines += [BLANK, *result_lines(before), BLANK, *race_lines(before, width)]
    return lines


def race_lines(game: State, width: int) -> list[Line]:
    """A bar for each side after each deal."""
    target, labels = game.rules.target, lane_labels(game.rules)
    track = max(5, min(width, 80) - 13)
    after = [*(deal.start for deal in game.all_deals[1:]), game.pegs]
    if game.deal.untouched and game.deals and game.winner is None:
        after.pop()
    lines = [line(f"The race to {target}, by deal", style="strong")]
    for number, pegs in enumerate(after, 1):
        for side, (score, _) in enumerate(pegs):
            run = track * score // target
            bar: list[Span] = [(side_style(side), "█" * run), ("quiet", "·" * (track - run))]
            deal = f"{number:3} " if side == 0 else "    "
            lines.append(line(deal, padded(labels[side], 3), *bar, f"│{score:4}"))
    return lines
