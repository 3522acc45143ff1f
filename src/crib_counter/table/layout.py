"""What fills the screen above the prompt, at any size."""

from itertools import product

from crib_counter.display.board import board_lines, streets
from crib_counter.display.lines import BLANK, Line, line, text_of, width_of, wrapped
from crib_counter.display.standing import result_lines
from crib_counter.game.due import cards_in_view
from crib_counter.table.card_rows import card_lines
from crib_counter.table.position import Reply
from crib_counter.table.scoreboard import (
    big_score_lines,
    deal_lines,
    penalty_lines,
    score_lines,
)
from crib_counter.table.table import Table

_LEAST_TALK = 3  # rows of what was said, for which the board gives up its trimmings
_ROWS_A_SCALE = 17  # rows of the panel for each step up in the size of the scores
_PAGES = ("page", "log", "board")
_HANG = 2
_CORNERS = str.maketrans("╭╮╰╯", "++++")


class Layout:
    """The scores, board and cards on top, and under them all that has been said, latest last."""

    def __init__(self, opening: list[Line], letters_only: bool) -> None:
        self._said = list(opening)
        self._latest = Reply([])
        self._letters_only = letters_only
        self._back = 0  # how many rows the talk is scrolled up from where it would rest
        self._talk_height = 1

    def add(self, reply: Reply) -> None:
        """Take in a reply. A page is shown until the next one; all else joins what was said."""
        again = reply.kind == "refused" and reply == self._latest
        if reply.lines or self._latest.kind in _PAGES:
            self._latest = reply
        self._back = 0
        if reply.kind not in _PAGES and not again:
            self._said += reply.lines

    def scroll(self, pages: int = 0, rows: int = 0) -> None:
        """Scroll back through what was said, or forward for a negative number."""
        self._back += rows + pages * max(1, self._talk_height - 2)

    def rows(self, table: Table, guide: Line, width: int, height: int) -> list[Line]:
        """Return the rows, with `guide` last unless it was just said or a page needs the room."""
        just_said = any(text_of(guide) in text_of(each) for each in self._latest.lines[-1:])
        spare = not guide or just_said or self._latest.kind in _PAGES
        foot = [] if spare else wrapped(guide, width)[: min(3, height - 1)]
        if self._latest.kind not in _PAGES and height > _ROWS_A_SCALE // 2:
            foot[:0] = _wrapped(penalty_lines(table.state), width)[:1]
        return [*self._over_guide(table, width, height - len(foot), height - 1), *foot]

    def _over_guide(self, table: Table, width: int, height: int, usual: int) -> list[Line]:
        state, kind = table.state, self._latest.kind
        latest = _wrapped(self._latest.lines, width)
        if kind in _PAGES:
            panel = self._panel(table, width, height - len(latest)) if kind != "board" else []
            top = len(panel) + len(latest) - height if kind != "log" else 0
            return [*panel, *self._window(latest, height - len(panel), top)]

        # The panel's size doesn't depend on what is said, except for the result of a game.
        result = _wrapped(result_lines(state), width) if state.winner is not None else []
        panel = self._panel(table, width, usual - max(len(result) + _LEAST_TALK, usual // 6))
        room = height - len(panel)
        # Wrapping all that was ever said would slow each key late in a long match.
        before = len(self._said) - len(self._latest.lines)
        earlier = self._said[max(0, before - room - abs(self._back) - 1) : before]
        # A reply that is too long to show at once is shown from its top, or from the win.
        top = len(result if result and kind == "said" else latest) - room
        return [*panel, *self._window([*_wrapped(earlier, width), *latest], room, top)]

    def _window(self, talk: list[Line], room: int, top: int) -> list[Line]:
        """Return the rows of talk in sight. Unscrolled, they rest `top` rows up from its end."""
        self._talk_height = room
        hidden, rest = max(0, len(talk) - room), max(0, top)
        up = max(0, min(hidden, rest + self._back))
        self._back = up - rest
        rows = talk[hidden - up :][:room]
        if up and room > 1:
            rows[-1] = line("PgDn for more", style="stress")
        if up < hidden and room > 1 and self._latest.kind in _PAGES:
            rows[0] = line("PgUp for more", style="stress")
        return [BLANK] * (room - len(rows)) + rows

    def _panel(self, table: Table, width: int, height: int) -> list[Line]:
        """Return the fullest panel that fits. The cards matter most, and then the board."""
        state = table.shown.state
        heading = _wrapped(deal_lines(state), width)
        heading[-1] += line(" ", "─" * (width - width_of(text_of(heading[-1])) - 1), style="quiet")
        tall = card_lines(table, width) if table.by_keys or cards_in_view(state) else []
        if self._letters_only:
            tall = [tuple((style, text.translate(_CORNERS)) for style, text in row) for row in tall]
        flat = tall[1::3]  # each card's middle row
        # Half blocks have no ASCII form, and only an odd scale needs them.
        scales = range(height // _ROWS_A_SCALE + 1, 0, -1)
        drawable = [scale for scale in scales if not (self._letters_only and scale % 2)]
        big = (big_score_lines(table, width, s, count) for count in (True, False) for s in drawable)
        scores = [*filter(None, big), score_lines(table, width)]
        boards = [
            board_lines(state, each, rulers) for rulers in (True, False) for each in streets(width)
        ]
        boards.sort(key=lambda board: len(board) > height // 2 + 1)
        # At one key a card, the cards shrink only for a board that fits in the rows saved.
        small = [b for b in boards if len(b) <= len(tall) - len(flat) or not table.by_keys]
        for cards, some in ((tall, boards), (flat, small), (tall, [[]]), (flat, [[]]), ([], [[]])):
            for top, board in product(scores, some):
                if len(top) + len(board) + len(cards) + len(heading) <= height:
                    return [*top, *board, *cards, *heading]
        return []


def _wrapped(lines: list[Line], width: int) -> list[Line]:
    return [row for each in lines for row in wrapped(each, width, _HANG)]
