"""What fills the screen above the prompt, at any size."""

from crib_counter.game.state import State
from crib_counter.render.board import board_lines
from crib_counter.render.lines import BLANK, Line, line, wrapped
from crib_counter.render.outcome import result_lines
from crib_counter.render.scoreboard import big_score_lines, deal_lines, score_lines
from crib_counter.table.table import Reply

_LEAST_TALK = 5  # rows of what was said, for which the board gives up its trimmings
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
        if reply.lines or self._latest.kind not in ("said", "refused"):
            self._latest = reply
        self._back = 0
        if reply.kind in ("said", "refused"):
            self._said += reply.lines

    def scroll(self, pages: int) -> None:
        self._back += pages * max(1, self._talk_height - 2)

    def rows(self, state: State, width: int, height: int) -> list[Line]:
        with_board, without = self._panels(state, width)
        kind = self._latest.kind
        told = [] if kind == "board" else self._latest.lines
        latest = _wrapped(told, width)
        if kind in ("page", "log"):
            panel = _fullest([*with_board, without], height - len(latest)) or []
            top = len(panel) + len(latest) - height if kind == "page" else 0
            return [*panel, *self._window(latest, height - len(panel), top)]

        # Only a page may push the board out of view; otherwise just a tiny screen does.
        panel = (
            _fullest(with_board, height - max(len(latest), _LEAST_TALK))
            or _fullest([with_board[-1], without], height - 1)
            or []
        )
        room = height - len(panel)
        # Wrapping all that was ever said would slow each key late in a long match.
        earlier = self._said[: len(self._said) - len(told)][-(room + abs(self._back) + 1) :]
        if len(latest) > room:
            # Too much to show at once: leave out the asides, and start from its top, or the win.
            latest = _wrapped([each for each in told if each[-1][0] != "quiet"], width)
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
        if up < hidden and room > 1 and self._latest.kind in ("page", "log"):
            rows[0] = line("PgUp for more", style="stress")
        return [BLANK] * (room - len(rows)) + rows

    def _panels(self, state: State, width: int) -> tuple[list[list[Line]], list[Line]]:
        """Those with the board, the fullest first; and the one without."""
        small = score_lines(state, width)
        big = [] if self._letters_only else big_score_lines(state, width)
        foot = [*_wrapped(deal_lines(state), width), line("─" * width, style="quiet")]
        board, bare = board_lines(state, width), board_lines(state, width, rulers=False)
        tops = [(big or small) + board, small + board, small + bare]
        return [top + foot for top in tops], small + foot


def _fullest(panels: list[list[Line]], height: int) -> list[Line] | None:
    return next((panel for panel in panels if len(panel) <= height), None)


def _wrapped(lines: list[Line], width: int) -> list[Line]:
    return [row for each in lines for row in wrapped(each, width, _HANG)]
