"""The scores and the deal's heading, which stay in view. They show only points that are certain."""

from functools import lru_cache
from itertools import chain, zip_longest

from crib_counter.display.board import side_style
from crib_counter.display.digits import ACROSS, large_digits
from crib_counter.display.lines import DOT, Line, Span, clipped, line, padded, width_of
from crib_counter.game.doubts import Standing
from crib_counter.game.due import deals_are_kept, what_is_due
from crib_counter.game.results import match_of
from crib_counter.game.state import State, whose
from crib_counter.replay.narration import PENALTY_NAMES
from crib_counter.table.table import Table

_BESIDE_A_NAME = 27  # columns that a row of ordinary type needs for all but the name


def score_lines(table: Table, width: int) -> list[Line]:
    """Return the scores in ordinary type, a row for each side."""
    shown = table.shown
    state = shown.state
    names = [state.rules.side_name(side) for side in state.rules.sides]
    room = max(3, min(max(map(width_of, names)), width - _BESIDE_A_NAME))
    rows = []
    for side, name in enumerate(names):
        score = f" {padded(clipped(name, room), room)} {state.pegs[side].score:3} "
        captions = f" {_to_go(state, side):>9}  "
        captions += _remark(shown, side, width - width_of(score + captions))
        rows.append(line((f"bar{side}", score), captions.rstrip()))
    return rows


def big_score_lines(table: Table, width: int, scale: int, with_count: bool) -> list[Line]:
    """Return the scores, and perhaps the count, in large digits; or nothing if they don't fit."""
    shown = table.shown
    state = shown.state
    least = ACROSS * scale * 3 + len("21 left ")  # the longest caption beside three digits
    count_width = ACROSS * scale * 2 + len("Count")
    cell = (width - count_width if with_count else width) // len(state.pegs)
    if cell < least:
        return []
    blocks = []
    for side, (score, _) in enumerate(state.pegs):
        room = cell - ACROSS * scale * len(str(score))
        name, to_go = state.rules.side_name(side), _to_go(state, side)
        named = f"{name} {score}"
        captions = (
            named if width_of(named) < room else clipped(name, room - 1),
            to_go if len(to_go) < room else to_go.replace("to go", "left"),
            _remark(shown, side, room - 1),
        )
        blocks.append(_block(score, captions, side_style(side), scale, cell))
    if with_count and state.deal.phase == "play" and what_is_due(state).what == "card":
        blocks.append(_block(state.deal.play.count, ("Count",), "strong", scale, count_width))
    return [line(*chain(*row)) for row in zip(*blocks, strict=True)]


@lru_cache(64)
def _block(
    number: int, captions: tuple[str, ...], style: str, scale: int, width: int
) -> list[list[Span]]:
    rows = zip_longest(large_digits(number, scale), captions, fillvalue="")
    return [
        [(style, row), ("" if at else style, padded(caption, width - len(row)))]
        for at, (row, caption) in enumerate(rows)
    ]


def _to_go(state: State, side: int) -> str:
    return "won" if side == state.winner else f"{state.rules.target - state.pegs[side].score} to go"


def _remark(shown: Standing, side: int, room: int) -> str:
    """Return the points that a side has in doubt, or else "crib" for the dealer's side."""
    state = shown.state
    if points := shown.points_in_doubt(side):
        in_full = f"+{points} in doubt"
        return in_full if len(in_full) <= room else f"+{points}?"
    deals = state.rules.side_of(state.deal.dealer) == side and deals_are_kept(state)
    return "crib" if deals and state.winner is None else ""


def penalty_lines(state: State) -> list[Line]:
    """Return one line of this deal's muggins and penalties, or the last's until the next show."""
    deals = [state.deal] if state.deal.counts or not state.deals else [state.deals.last, state.deal]
    said = [
        f"{PENALTY_NAMES[source]}{state.rules.players[seat]} {points:+}"
        + ("" if deal is state.deal else f" in deal {deal.number}")
        for deal in reversed(deals)
        for seat, points, source in reversed(deal.awards)
        if source in PENALTY_NAMES
    ]
    return [line(DOT.join(said), style="alert")] if said else []


def deal_lines(state: State) -> list[Line]:
    """Return the deal's heading: its number, its crib, its starter and the count."""
    deal = state.deal
    facts = ["Points only", f"{state.rules.players[deal.dealer]} deals first", "n passes the deal"]
    if deals_are_kept(state):
        facts = [f"Deal {deal.number}", whose(state, deal.dealer, crib=True)]
        facts.append(f"Starter {deal.starter.face}" if deal.starter else "no cut yet")
    if state.in_match:
        facts.append(f"Games {'-'.join(map(str, match_of(state).wins))}")
    heading = line(DOT.join(facts), style="strong")
    if deal.phase == "play" and what_is_due(state).what == "card":
        heading += line(" ", ("stress", f" Count {deal.play.count} "))
    return [heading]
