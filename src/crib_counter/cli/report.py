"""A command's answer, in both forms."""

from typing import NamedTuple

from crib_counter.cli import status
from crib_counter.render import output
from crib_counter.render.lines import Line


class Report(NamedTuple):
    lines: list[Line]
    json: dict[str, object]
    status: int = status.DONE

    def send(self, as_json: bool) -> int:
        if as_json:
            output.show_json(self.json)
        else:
            output.show(self.lines)
        return self.status
