"""The deal's cards as they are drawn: a row for each player, with the starter and the crib."""

from functools import cache
from itertools import chain
from typing import Literal

from crib_counter.display.board import side_style
from crib_counter.display.lines import Line, clipped, line, padded, text_of, width_of
from crib_counter.game.due import InView, cards_in_view, deal_in_view, place_in_play, what_is_due
from crib_counter.scoring.items import points_of
from crib_counter.table.table import Table

Cell = tuple[Line, Line, Line]  # a card or a label, as its top, middle and bottom rows
Band = list[Cell]  # cells side by side
Owner = int | Literal["starter", "crib"]  # whose cards they are
_LONGEST_NAME = 8  # columns of a name beside its cards
_WIDE_CARDS_FROM = 45  # columns
_SIDE_BY_SIDE = 76  # columns from which the starter and the crib stand beside the players' rows


def card_lines(table: Table, width: int) -> list[Line]:
    """Return the deal's cards, in the roomiest arrangement that fits the width.

    With room, every card laid has a column of its own, so that the order of play shows. With less,
    the cards close up, and then the counts' totals are left out.
    """
    drawing = _Drawing(table, width)
    for in_columns, with_totals in ((True, True), (False, True), (False, False)):
        bands = drawing.bands(in_columns, with_totals)
        if max(map(_width, bands)) <= width:
            break
    return [row for band in bands for row in _rows_of(band)]


def _rows_of(band: Band) -> list[Line]:
    """Return a band's top, middle and bottom rows, each made of that row of every cell."""
    return [line(*chain(*parts)) for parts in zip(*band, strict=True)]


class _Drawing:
    """The cards of the deal in view, each drawn once, and the ways to arrange them."""

    def __init__(self, table: Table, width: int) -> None:
        state = table.state
        self._table, self._width, self._rules = table, width, state.rules
        self._deal, self._standing = deal_in_view(state), table.standing
        self._in_play = what_is_due(state, every_card=True).what == "card"
        self._doubtful = self._standing.doubtful_places
        cards = cards_in_view(state, () if _repeats_the_play(table) else table.keyed.cards)
        least = 3 if width >= _WIDE_CARDS_FROM or self._doubtful else 2
        self._inside = max([least, *(len(each.card.face) for each in cards)])
        # Each row's cards, by their places in the play. The starter's place is -1.
        self._rows: dict[Owner, dict[int, Cell]] = {"starter": {}, "crib": {}}
        self._rows |= {seat: {} for seat in self._rules.round_from(0)}
        for at, each in enumerate(cards):
            place = place_in_play(self._deal, at)
            self._rows[each.row][place] = self._drawn(each, place, at == table.keyed.selected)
        if self._in_play and self._standing.turn_is_known:
            play = self._deal.play
            self._rows[play.turn][len(play.laid)] = _card("?", self._inside, "quiet")

    def _drawn(self, shown: InView, place: int, selected: bool) -> Cell:
        """Draw one card in its owner's colour, or dimmed if it is as good as turned face down."""
        play, is_this_deal = self._deal.play, self._deal is self._table.state.deal
        points = 0
        if 0 <= place < len(play.laid):
            items = self._standing.items_of(place) if self._doubtful else play.laid[place].items
            points = points_of(items)
        face_down = not is_this_deal or (self._in_play and 0 <= place < play.start)
        edge = "quiet" if face_down else self._style(shown.row)
        face = f"{shown.card.face}?"[: self._inside] if place in self._doubtful else shown.card.face
        return _card(face, self._inside, edge, f"+{points}" if points else "", selected)

    def _style(self, row: Owner) -> str:
        if row == "starter":
            return ""
        return side_style(self._rules.side_of(self._deal.dealer if row == "crib" else row))

    def bands(self, in_columns: bool, with_totals: bool) -> list[Band]:
        """Return the players' rows, with the starter and the crib beside them or above them."""
        beside = self._width >= _SIDE_BY_SIDE
        starter = [_label("Starter "), *self._cards_or("starter", "")]
        crib = [_label("  Crib " if beside else " Crib ", self._style("crib"))]
        crib += self._cards_or("crib", "·" * self._inside) + self._total("crib", with_totals)
        players = [
            self._player_band(seat, in_columns) + self._total(seat, with_totals)
            for seat in range(len(self._rules.players))
        ]
        if not beside:
            return [starter + crib, *players]
        starter.append(_label("  "))
        under_starter = [_label(" " * _width(starter))]
        bands = [starter + players[0], *(under_starter + band for band in players[1:])]
        dealer = self._deal.dealer
        gap = _label(" " * (self._width - _width(bands[dealer]) - _width(crib)))
        bands[dealer] = [*bands[dealer], gap, *crib]  # the crib is at the right edge
        return bands

    def _cards_or(self, row: Owner, blank: str) -> Band:
        return list(self._rows[row].values()) or [_card(blank, self._inside, "quiet")]

    def _total(self, row: Owner, with_totals: bool) -> Band:
        counts = [each for each in self._deal.counts if row == ("crib" if each.crib else each.seat)]
        return [_label(f" = {each.points}", "strong") for each in counts if with_totals]

    def _player_band(self, seat: int, in_columns: bool) -> Band:
        """Return a player's name and cards. `in_columns` leaves a gap for each other card laid."""
        names = [clipped(name, _LONGEST_NAME) for name in self._rules.players]
        band = [_label(padded(names[seat], max(map(width_of, names)) + 1), self._style(seat))]
        own, gap = self._rows[seat], _label(" " * (self._inside + 2))
        for place in range(max(own, default=-1) + 1):
            if place in own:
                band.append(own[place])
            elif in_columns and place < len(self._deal.play.laid):
                band.append(gap)
        return band


def _repeats_the_play(table: Table) -> bool:
    """Return whether the cards being keyed are a hand that is drawn already, as it was laid."""
    seat, crib = table.state.next_count
    return not crib and table.keyed.selected is None and bool(table.state.deal.known_hand(seat))


def _width(band: Band) -> int:
    return sum(width_of(text_of(middle)) for _, middle, _ in band)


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
