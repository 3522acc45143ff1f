"""A command's answer, in both forms."""

from contextvars import ContextVar
from typing import NamedTuple

from crib_counter.cli import status
from crib_counter.render import output
from crib_counter.render.lines import Line

# Where the answer goes when a command is run from the table, which has the screen.
PAGE: ContextVar[list[Line] | None] = ContextVar("page", default=None)


class Report(NamedTuple):
    lines: list[Line]
    json: dict[str, object]
    status: int = status.DONE

    def send(self, as_json: bool) -> int:
        if (page := PAGE.get()) is not None:
            page.extend(self.lines)
        elif as_json:
            output.show_json(self.json)
        else:
            output.show(self.lines)
        return self.status
