"""A saved game read back deal by deal, with a scoresheet for each game."""

from dataclasses import replace

from crib_counter.display.lines import BLANK, Line, clipped, columns, line, text_of, width_of
from crib_counter.display.output import Report
from crib_counter.display.standing import result_lines, standing_json
from crib_counter.game.chain import Chain
from crib_counter.game.entries import SetPeg, SetWinner
from crib_counter.game.events import Won
from crib_counter.game.history import History
from crib_counter.game.results import points_by_source
from crib_counter.game.state import State
from crib_counter.replay.narration import disagreement_lines, doubt_lines, opening_lines, step_lines

_SOURCES = {"play": "Play", "hands": "Hand", "cribs": "Crib"}
_SHORTEST_NAME = 5


def replay_report(history: History, width: int, as_json: bool) -> Report:
    """Read a game back. The JSON has where it stands, and any points that its cards don't give."""
    notes = [
        f"Entry {number}: {text_of(each)}"
        for number, step in enumerate(history.steps, 1)
        for each in disagreement_lines(step)
    ]
    notes += map(text_of, doubt_lines(history))
    standing = standing_json(history.state) | ({"notes": notes} if notes else {})
    return Report([] if as_json else replay_lines(history, width), standing)


def replay_lines(history: History, width: int) -> list[Line]:
    """Return every step of the history in words, and a scoresheet where each game ends."""
    lines, before = opening_lines(history.start), history.start
    only_result = all(isinstance(step.entry, SetPeg | SetWinner) for step in history.steps)
    if only_result and history.state.winner is not None:
        no_sheet = line("Only the result was entered, so there is no scoresheet.", style="quiet")
        return [lines[0], *result_lines(history.state), no_sheet]
    for step in history.steps:
        if before.winner is not None:
            lines.append(BLANK)
        lines += step_lines(step, live=False)
        if Won() in step.events:
            lines += [BLANK, *scoresheet_lines(step.state, width)]
        before = step.state
    if before.winner is None:
        doubt = doubt_lines(history)
        lines += [BLANK, *result_lines(before), *doubt, BLANK, *scoresheet_lines(before, width)]
    return lines


def scoresheet_lines(game: State, width: int) -> list[Line]:
    """Return a row for each deal: what each side pegged, in what detail fits, and its score."""
    deals = game.all_deals
    ends = [*(deal.start for deal in deals[1:]), game.pegs]
    if game.deals and game.winner is None and game.deal.untouched and game.pegs == game.deal.start:
        deals = deals[:-1]
    alone = [
        replace(game, deal=deal, deals=Chain(), pegs=pegs)
        for deal, pegs in zip(deals, ends, strict=False)
    ]
    by_side = [[_pegged(each, side) for each in alone] for side in game.rules.sides]
    detail = [
        key
        for key in (*_SOURCES.values(), "Other")
        if any(points[key] for side in by_side for points in side)
    ]
    room = max(width // 8, _SHORTEST_NAME)
    dealers = [clipped(game.rules.players[deal.dealer], room) for deal in deals]
    for keys in (detail if detail != ["Other"] else ["Took"], ["Took"], []):
        rows = [["Deal", "Dealer"], *([str(at), name] for at, name in enumerate(dealers, 1))]
        for side, pegged in enumerate(by_side):
            rows[0] += [*keys, clipped(game.rules.side_name(side), room)]
            for row, points, each in zip(rows[1:], pegged, alone, strict=True):
                row += [*(str(points[key] or "-") for key in keys), str(each.pegs[side].score)]
        lines = columns(rows, "><".ljust(len(rows[0]), ">"), heading=True)
        if width_of(text_of(lines[0])) <= width:
            break
    return [line("Scoresheet", style="strong"), *lines]


def _pegged(deal_alone: State, side: int) -> dict[str, int]:
    """Return a side's points in one deal, under each heading that the scoresheet may have."""
    points = points_by_source(deal_alone, side)
    start = deal_alone.deal.start[side].score
    return {
        **{heading: points[source] for source, heading in _SOURCES.items()},
        "Other": points["other"] - start,
        "Took": deal_alone.pegs[side].score - start,
    }
