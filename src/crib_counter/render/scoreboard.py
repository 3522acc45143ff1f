"""What stays in view beside the board: the scores, the deal and the cards on the table."""

from crib_counter.cards import faces
from crib_counter.game.results import match_of
from crib_counter.game.state import State
from crib_counter.render.board import side_style
from crib_counter.render.lines import DOT, Line, Span, clipped, line, padded, width_of
from crib_counter.wording.game import whose

# Digits three rows high, to be read from across a table.
_DIGITS = (
    "█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
    "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
)
_DIGIT_WIDTH = 4
_BIG_WIDTH = 26  # the least that a side's digits and their caption need


def score_lines(state: State, width: int) -> list[Line]:
    names = [state.rules.side_name(side) for side in state.rules.sides]
    room = max(3, min(max(map(width_of, names)), width - 22))
    return [
        line(
            (side_style(side), f"{padded(clipped(name, room), room)} {state.pegs[side].score:3}"),
            f"  {_to_go(state, side):>9}  {_role(state, side)}".rstrip(),
        )
        for side, name in enumerate(names)
    ]


def big_score_lines(state: State, width: int) -> list[Line]:
    """Nothing where they don't fit."""
    cell = min(width, 80) // len(state.pegs)
    if cell < _BIG_WIDTH:
        return []
    rows: list[list[Span]] = [[] for _ in _DIGITS]
    room = cell - 3 * _DIGIT_WIDTH - 2
    for side, pegs in enumerate(state.pegs):
        style, score = side_style(side), str(pegs.score)
        name = clipped(state.rules.side_name(side), room - len(score) - 1)
        captions = ((style, f"{name} {score}"), ("", _to_go(state, side)), ("", _role(state, side)))
        for row, strip, (caption_style, caption) in zip(rows, _DIGITS, captions, strict=True):
            big = "".join(strip[int(d) * _DIGIT_WIDTH :][:_DIGIT_WIDTH] for d in score)
            row += [
                (style, big.rjust(3 * _DIGIT_WIDTH)),
                (caption_style, padded(f" {caption}", room + 2)),
            ]
    return [line(*row) for row in rows]


def _to_go(state: State, side: int) -> str:
    return "won" if side == state.winner else f"{state.rules.target - state.pegs[side].score} to go"


def _role(state: State, side: int) -> str:
    return "crib" if state.winner is None and state.rules.side_of(state.deal.dealer) == side else ""


def deal_lines(state: State) -> list[Line]:
    deal = state.deal
    facts = [f"Deal {deal.number}", whose(state, deal.dealer, crib=True)]
    facts.append(f"Starter {deal.starter.face}" if deal.starter else "no cut yet")
    if state.in_match:
        facts.append(f"Games {'-'.join(map(str, match_of(state).wins))}")
    return [line(DOT.join(facts)), _table_line(state)]


def _table_line(state: State) -> Line:
    deal = state.deal
    if deal.phase == "show" and state.winner is None:
        hands = (
            f"{state.rules.players[seat]} {faces(deal.known_hand(seat))}"
            for seat in state.known_uncounted
        )
        return line(DOT.join(hands))
    if deal.phase == "play":
        return line(("strong", f"Count {deal.play.count}"), "  ", faces(deal.play.on_table))
    return ()
