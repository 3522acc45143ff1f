"""What stays in view beside the board: the scores, the deal and the cards on the table."""

from functools import cache
from itertools import chain, zip_longest
from typing import assert_never

from crib_counter.cards import faces
from crib_counter.coach.chances import has_review
from crib_counter.display.board import side_style
from crib_counter.display.lines import DOT, Line, Span, clipped, line, padded, width_of
from crib_counter.game.due import Due
from crib_counter.game.results import match_of
from crib_counter.game.state import State, whose
from crib_counter.rules import ANY_CARD_FITS, CRIB_SIZE, THIRTY_ONE
from crib_counter.text import in_words

# Each digit is three dots wide and five high.
_DOTS = (
    "### ##  ### ### # # ### ### ### ### ### ",
    "# #  #    #   # # # #   #     # # # # # ",
    "# #  #  ###  ## ### ### ###   # ### ### ",
    "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ",
)
_ACROSS = 4  # dots, with the gap after a digit
_BLOCKS = {"  ": " ", "# ": "▀", " #": "▄", "##": "█"}


def score_lines(state: State, width: int) -> list[Line]:
    names = [state.rules.side_name(side) for side in state.rules.sides]
    room = max(3, min(max(map(width_of, names)), width - 22))
    return [
        line(
            (f"bar{side}", f" {padded(clipped(name, room), room)} {state.pegs[side].score:3} "),
            f" {_to_go(state, side):>9}  {_role(state, side)}".rstrip(),
        )
        for side, name in enumerate(names)
    ]


def big_score_lines(state: State, width: int, scale: int, with_count: bool) -> list[Line]:
    """To be read from across a table, with a place for the count; or nothing if too wide."""
    rules, play = state.rules, state.deal.play
    least = _ACROSS * scale * 3 + len("21 left ")  # the longest caption beside three digits
    count_width = _ACROSS * scale * 2 + len("Count")
    cell = (width - count_width if with_count else width) // len(state.pegs)
    if cell < least:
        return []
    blocks = []
    for side, (score, _) in enumerate(state.pegs):
        room = cell - _ACROSS * scale * len(str(score))
        name, to_go = rules.side_name(side), _to_go(state, side)
        captions = [
            f"{name} {score}" if width_of(f"{name} {score}") < room else clipped(name, room - 1),
            to_go if len(to_go) < room else to_go.replace("to go", "left"),
            _role(state, side),
        ]
        blocks.append(_block(score, captions, side_style(side), scale, cell))
    if with_count and state.deal.phase == "play" and state.winner is None:
        blocks.append(_block(play.count, ["Count"], "strong", scale, count_width))
    return [line(*chain(*row)) for row in zip(*blocks, strict=True)]


def _block(
    number: int, captions: list[str], style: str, scale: int, width: int
) -> list[list[Span]]:
    rows = zip_longest(_big(number, scale), captions, fillvalue="")
    return [
        [(style, row), ("" if at else style, padded(caption, width - len(row)))]
        for at, (row, caption) in enumerate(rows)
    ]


@cache
def _big(number: int, scale: int) -> list[str]:
    """A dot is `scale` columns wide, and as many half rows high."""
    rows = (
        "".join(
            dot * scale for digit in str(number) for dot in strip[int(digit) * _ACROSS :][:_ACROSS]
        )
        for strip in _DOTS
    )
    halves = [row for row in rows for _ in range(scale)]
    halves.append(" " * len(halves[0]))
    return [
        "".join(_BLOCKS[upper + lower] for upper, lower in zip(*two, strict=True))
        for two in zip(halves[::2], halves[1::2], strict=False)
    ]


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
    return list(filter(None, [line(DOT.join(facts)), _table_line(state)]))


def _table_line(state: State) -> Line:
    deal = state.deal
    if deal.phase == "show" and state.winner is None:
        hands = (
            f"{state.rules.players[seat]} {faces(deal.known_hand(seat))}"
            for seat in state.known_uncounted
        )
        return line(DOT.join(hands))
    if deal.phase == "play" and state.winner is None:
        return line(("stress", f" Count {deal.play.count} "), " ", faces(deal.play.on_table))
    return ()


def next_text(state: State, due: Due) -> str:
    """What happens next with the real cards."""
    rules, play = state.rules, state.deal.play
    name, dealer = rules.players[due.seat], rules.players[state.deal.dealer]
    match due.what:
        case "cut":
            thrown = rules.variant.thrown(len(rules.players))
            dealt = f"{dealer} deals {in_words(rules.variant.kept + thrown)} each"
            if spare := CRIB_SIZE - thrown * len(rules.players):
                dealt += f" and {in_words(spare)} to the crib"
            return f"{dealt}. Throw {in_words(thrown)} to {dealer}'s crib, then {name} cuts."
        case "starter":
            return "Which card was cut? The hands need it."
        case "card" if not play.count:
            return f"{name} leads: lay any card."
        case "card" if play.count <= ANY_CARD_FITS:
            return f"{name} lays a card on {play.count}."
        case "card":
            room = THIRTY_ONE - play.count
            return f"{name} lays {'an ace' if room == 1 else f'{room} or less'}, or says go."
        case "points":
            return f"Peg the play, the hands, then {dealer}'s crib."
        case "hand" if state.deal.phase != "show":
            return f"Peg the play. Then {name} counts first."
        case "hand":
            return f"{name} counts the hand with the starter."
        case "crib":
            return f"{name} turns up the crib and counts it."
        case "rematch" if has_review(state):
            return "The game is over. review says who played better. The loser deals next."
        case "rematch":
            return "The game is over. The loser deals next."
        case _:
            assert_never(due.what)
