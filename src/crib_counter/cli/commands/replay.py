"""crib replay."""

from typing import Annotated

from typer import Argument

from crib_counter.cli.game_file import with_way_on
from crib_counter.cli.options import Json
from crib_counter.cli.report import Report
from crib_counter.record import folder
from crib_counter.record.contents import Damaged
from crib_counter.record.file import load
from crib_counter.render import output
from crib_counter.render.lines import text_of
from crib_counter.render.narration import disagreement_lines
from crib_counter.render.outcome import standing_json
from crib_counter.render.replay import replay_lines

GROUP = "Look back"


def replay(
    file: Annotated[str, Argument(metavar="FILE", help="A saved or hand-written game.")],
    json: Json = False,
) -> int:
    """Read a record back, deal by deal.

    \b
    Examples:
      crib replay friday.crib
    """
    path = folder.locate(file)
    try:
        history = load(path).history
    except Damaged as damage:
        raise with_way_on(damage, path) from None
    notes = [
        f"Entry {number}: {text_of(each)}"
        for number, step in enumerate(history.steps, 1)
        for each in disagreement_lines(step)
    ]
    standing = standing_json(history.state) | ({"notes": notes} if notes else {})
    return Report([] if json else replay_lines(history, output.width()), standing).send(json)
