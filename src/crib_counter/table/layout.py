"""What fills the screen above the prompt, at any size."""

from collections.abc import Iterator

from crib_counter.game.state import State
from crib_counter.render.board import board_lines
from crib_counter.render.lines import BLANK, Line, line, wrapped
from crib_counter.render.result import result_lines
from crib_counter.render.scoreboard import big_score_lines, deal_lines, score_lines
from crib_counter.table.dialogue import Reply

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
        is_page = self._latest.kind in ("page", "log")
        latest = _wrapped(self._latest.lines, width) if self._latest.kind != "board" else []
        panels = list(self._panels(state, width))
        # Only a page may push the board out of view; otherwise just a lack of room does.
        wanted = len(latest) if is_page else min(max(len(latest), _LEAST_TALK), height)
        fitting = [panel for panel in panels if len(panel) + wanted <= height]
        if not is_page and len(panels[2]) < height and len(fitting) <= 2:
            fitting = [panels[2]]
        panel = fitting[0] if fitting else []
        self._talk_height = room = height - len(panel)
        if is_page:
            top = len(latest) - room if self._latest.kind == "page" else 0
            return [*panel, *self._window(latest, room, top)]
        told = self._latest.lines if latest else []
        # Wrapping all that was ever said would slow each key late in a long match.
        earlier = self._said[: len(self._said) - len(told)][-(room + abs(self._back) + 1) :]
        if len(latest) > room:
            # Too much to show at once: leave out the asides, and start from its top.
            latest = _wrapped([each for each in told if each[-1][0] != "quiet"], width)
        won = state.winner is not None and self._latest.kind == "said"
        top = len(_wrapped(result_lines(state), width) if won else latest) - room
        return [*panel, *self._window([*_wrapped(earlier, width), *latest], room, top)]

    def _window(self, talk: list[Line], room: int, top: int) -> list[Line]:
        """`top` is how far up from its end the talk rests, until it is scrolled."""
        hidden, rest = max(0, len(talk) - room), max(0, top)
        up = max(0, min(hidden, rest + self._back))
        self._back = up - rest
        rows = talk[hidden - up :][:room]
        if up and room > 1:
            rows[-1] = line("PgDn for more", style="stress")
        if up < hidden and room > 1 and self._latest.kind in ("page", "log"):
            rows[0] = line("PgUp for more", style="stress")
        return [BLANK] * (room - len(rows)) + rows

    def _panels(self, state: State, width: int) -> Iterator[list[Line]]:
        """From the fullest to none: the third is the least that still has the board."""
        small = score_lines(state, width)
        big = [] if self._letters_only else big_score_lines(state, width)
        foot = [*_wrapped(deal_lines(state), width), line("─" * width, style="quiet")]
        board = board_lines(state, width)
        yield [*(big or small), *board, *foot]
        yield [*small, *board, *foot]
        yield [*small, *board_lines(state, width, rulers=False), *foot]
        yield [*small, *foot]
        yield []


def _wrapped(lines: list[Line], width: int) -> list[Line]:
    return [row for each in lines for row in wrapped(each, width, _HANG)]
