"""What fills the screen above the prompt, at any size."""

from itertools import product

from crib_counter.display.board import board_lines, streets
from crib_counter.display.lines import BLANK, Line, line, text_of, width_of, wrapped
from crib_counter.display.standing import result_lines
from crib_counter.game.state import State
from crib_counter.table.scoreboard import big_score_lines, deal_lines, score_lines
from crib_counter.table.table import Reply

_LEAST_TALK = 3  # rows of what was said, for which the board gives up its trimmings
_FOOT = 2  # the deal, and the cards on the table
_ROWS_A_SCALE = 14
_PAGES = ("page", "log", "board")
_HANG = 2


class Layout:
    """The scoreboard on top, and under it all that has been said, the latest at the bottom."""

    def __init__(self, opening: list[Line], letters_only: bool) -> None:
        self._said = list(opening)
        self._latest = Reply([])
        self._letters_only = letters_only
        self._back = 0  # how many rows the talk is scrolled up from where it would rest
        self._talk_height = 1

    def add(self, reply: Reply) -> None:
        """A page is shown until the next line; all else joins what was said."""
        again = reply.kind == "refused" and reply == self._latest
        if reply.lines or self._latest.kind in _PAGES:
            self._latest = reply
        self._back = 0
        if reply.kind not in _PAGES and not again:
            self._said += reply.lines

    def scroll(self, pages: int) -> None:
        self._back += pages * max(1, self._talk_height - 2)

    def rows(self, state: State, guide: Line, width: int, height: int) -> list[Line]:
        """With `guide` at the bottom, next to the prompt, unless a page needs the room."""
        just_said = any(text_of(guide) in text_of(each) for each in self._latest.lines[-1:])
        spare = just_said or self._latest.kind in _PAGES
        foot = [] if spare else wrapped(guide, width)[: min(3, height - 1)]
        return [*self._over_guide(state, width, height - len(foot), height - 1), *foot]

    def _over_guide(self, state: State, width: int, height: int, usual: int) -> list[Line]:
        kind = self._latest.kind
        latest = _wrapped(self._latest.lines, width)
        if kind in _PAGES:
            panel = self._panel(state, width, height - len(latest)) if kind != "board" else []
            top = len(panel) + len(latest) - height if kind != "log" else 0
            return [*panel, *self._window(latest, height - len(panel), top)]

        # The panel depends on the screen's size alone, so that it never jumps about.
        panel = self._panel(state, width, usual - max(_LEAST_TALK, usual // 6))
        room = height - len(panel)
        # Wrapping all that was ever said would slow each key late in a long match.
        before = len(self._said) - len(self._latest.lines)
        earlier = self._said[max(0, before - room - abs(self._back) - 1) : before]
        if len(latest) > room:
            # Too much to show at once: leave out the asides, and start from its top, or the win.
            latest = _wrapped(
                [each for each in self._latest.lines if each[-1][0] != "quiet"], width
            )
        won = state.winner is not None and kind == "said"
        top = len(_wrapped(result_lines(state), width) if won else latest) - room
        return [*panel, *self._window([*_wrapped(earlier, width), *latest], room, top)]

    def _window(self, talk: list[Line], room: int, top: int) -> list[Line]:
        """`top` is how far up from its end the talk rests, until it is scrolled."""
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

    def _panel(self, state: State, width: int, height: int) -> list[Line]:
        """The fullest that fits: first the board is kept, then the size of the scores."""
        heading, *cards = deal_lines(state)
        rule = line(" ", "─" * (width - width_of(text_of(heading)) - 1), style="quiet")
        foot = _wrapped([heading + rule if len(rule) > 1 else heading, *cards], width)
        # Half blocks have no ASCII form, and only an odd scale needs them.
        scales = [
            s
            for s in range(height // _ROWS_A_SCALE + 1, 0, -1)
            if not (self._letters_only and s % 2)
        ]
        big = (big_score_lines(state, width, s, count) for count in (True, False) for s in scales)
        scores = [*filter(None, big), score_lines(state, width)]
        boards = [
            board_lines(state, each, rulers) for rulers in (True, False) for each in streets(width)
        ]
        boards.sort(key=lambda board: len(board) > height // 2 + 1)
        for top, board in (*product(scores, boards), *product(scores, [[]])):
            if len(top) + len(board) + _FOOT <= height:
                return [*top, *board, *foot[: height - len(top) - len(board)]]
        return []


def _wrapped(lines: list[Line], width: int) -> list[Line]:
    return [row for each in lines for row in wrapped(each, width, _HANG)]
