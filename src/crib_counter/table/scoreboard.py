"""What stays in view beside the board: the scores, and the deal's cards."""

from functools import cache, lru_cache
from itertools import chain, zip_longest

from crib_counter.display.board import side_style
from crib_counter.display.digits import ACROSS, large_digits
from crib_counter.display.lines import DOT, Line, Span, clipped, line, padded, text_of, width_of
from crib_counter.game.due import (
    cards_in_view,
    deal_in_view,
    deals_are_kept,
    what_is_due,
)
from crib_counter.game.readings import doubtful_places, doubtful_sides
from crib_counter.game.results import match_of
from crib_counter.game.state import State, whose
from crib_counter.replay.narration import PENALTY_NAMES
from crib_counter.table.table import Table

Cell = tuple[Line, Line, Line]  # a card or a label, as its top, middle and bottom rows
_LONGEST_NAME = 8  # columns of a name beside its cards
_SIDE_BY_SIDE = 76  # columns from which the starter and the crib stand beside the players' rows


def score_lines(table: Table, width: int) -> list[Line]:
    """Return the scores in ordinary type, a row for each side. A doubtful one has a ? after it."""
    state, marks = table.state, _marks(table)
    names = [state.rules.side_name(side) for side in state.rules.sides]
    room = max(3, min(max(map(width_of, names)), width - 22))
    names = [padded(clipped(name, room), room) for name in names]
    return [
        line(
            (f"bar{side}", f" {name} {state.pegs[side].score:3}{marks[side]:1}"),
            f" {_to_go(state, side):>9}  {_role(state, side, marks[side])}".rstrip(),
        )
        for side, name in enumerate(names)
    ]


def big_score_lines(table: Table, width: int, scale: int, with_count: bool) -> list[Line]:
    """Return the scores, and perhaps the count, in large digits; or nothing if they don't fit."""
    state, rules, play, marks = table.state, table.state.rules, table.state.deal.play, _marks(table)
    least = ACROSS * scale * 3 + len("21 left ")  # the longest caption beside three digits
    count_width = ACROSS * scale * 2 + len("Count")
    cell = (width - count_width if with_count else width) // len(state.pegs)
    if cell < least:
        return []
    blocks = []
    for side, (score, _) in enumerate(state.pegs):
        room = cell - ACROSS * scale * len(str(score))
        name, to_go = rules.side_name(side), _to_go(state, side)
        named = f"{name} {score}{marks[side]}"
        captions = (
            named if width_of(named) < room else clipped(name, room - 1),
            to_go if len(to_go) < room else to_go.replace("to go", "left"),
            clipped(_role(state, side, marks[side]), room - 1),
        )
        blocks.append(_block(score, captions, side_style(side), scale, cell))
    if with_count and state.deal.phase == "play" and what_is_due(state).what == "card":
        blocks.append(_block(play.count, ("Count",), "strong", scale, count_width))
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


def _marks(table: Table) -> list[str]:
    doubtful = doubtful_sides(table.doubt, table.state.rules) if table.doubt else []
    return ["?" if side in doubtful else "" for side in table.state.rules.sides]


def _role(state: State, side: int, mark: str) -> str:
    deals = state.rules.side_of(state.deal.dealer) == side and deals_are_kept(state)
    return "in doubt" if mark else "crib" if deals and state.winner is None else ""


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


def card_lines(table: Table, width: int) -> list[Line]:
    """Return the deal's cards in a row for each player. Each row of cards is three lines high.

    Where there is room, every card laid has a column of its own, so that the order of play shows.
    """
    state, keyed, doubtful = table.state, table.keyed, doubtful_places(table.doubt)
    deal, rules, cards = deal_in_view(state), state.rules, cards_in_view(state, keyed.cards)
    inside = max([3 if width >= 45 or doubtful else 2, *(len(each.card.face) for each in cards)])
    in_play = what_is_due(state, every_card=True).what == "card"
    rows: dict[object, dict[int, Cell]] = {
        row: {} for row in ("starter", "crib", *rules.round_from(0))
    }
    for at, (card, row) in enumerate(cards):
        place = at - bool(deal.starter)
        laid = deal.play.laid[place] if 0 <= place < len(deal.play.laid) else None
        seat = deal.dealer if row == "crib" else row
        edge = "" if seat == "starter" else side_style(rules.side_of(seat))
        if deal is not state.deal or (in_play and laid and place < deal.play.start):
            edge = "quiet"  # as if turned face down
        points = f"+{laid.points}" if laid and laid.points else ""
        face = f"{card.face}?"[:inside] if place in doubtful else card.face
        rows[row][place] = _card(face, inside, edge, points, at == keyed.selected)
    if in_play:
        rows[deal.play.turn][len(deal.play.laid)] = _card("?", inside, "quiet")
    totals = {
        "crib" if c.crib else c.seat: [_label(f" = {c.points}", "strong")] for c in deal.counts
    }
    starter = [_label("Starter "), *(rows["starter"].values() or [_card("", inside, "quiet")])]
    beside, dealer = width >= _SIDE_BY_SIDE, side_style(rules.side_of(deal.dealer))
    crib = [_label("  Crib " if beside else " Crib ", dealer)]
    crib += rows["crib"].values() or [_card("·" * inside, inside, "quiet")]
    names = [clipped(name, _LONGEST_NAME) for name in rules.players]
    room, gap = max(map(width_of, names)) + 1, _label(" " * (inside + 2))
    for spread, shown in ((True, totals), (False, totals), (False, {})):
        bands = [] if beside else [[*starter, *crib, *shown.get("crib", [])]]
        for seat, name in enumerate(names):
            own = rows[seat]
            places = range(max(own, default=-1) + 1) if spread else own
            played = (own.get(at, gap) for at in places if at in own or at < len(deal.play.laid))
            band = [_label(padded(name, room), side_style(rules.side_of(seat))), *played]
            band += shown.get(seat, [])
            if beside:
                band[:0] = [*starter, _label("  ")] if seat == 0 else [_label(" " * (inside + 12))]
            bands.append(band)
        lengths = [sum(width_of(text_of(cell[1])) for cell in band) for band in bands]
        if beside:
            box = [*crib, *shown.get("crib", [])]
            spare = width - lengths[deal.dealer] - sum(len(text_of(cell[1])) for cell in box)
            bands[deal.dealer] += [_label(" " * spare), *box]
            lengths.append(width - spare)
        if max(lengths) <= width:
            break
    return [line(*chain(*row)) for band in bands for row in zip(*band, strict=True)]


@cache
def _card(face: str, inside: int, edge: str, points: str = "", selected: bool = False) -> Cell:
    """Draw one card, with any points that it pegged on its bottom edge."""
    edge, ink, (left, right) = ("stress", "stress", "><") if selected else (edge, "strong", "││")
    return (
        ((edge, f"╭{'─' * inside}╮"),),
        ((edge, left), ("quiet" if edge == "quiet" else ink, f"{face:^{inside}}"), (edge, right)),
        ((edge, f"╰{points:─^{inside}.{inside}}╯"),),
    )


@cache
def _label(text: str, style: str = "") -> Cell:
    blank = (("", " " * width_of(text)),)
    return blank, ((style, text),), blank
