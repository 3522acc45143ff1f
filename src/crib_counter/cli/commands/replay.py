"""crib replay."""

from typing import Annotated

from typer import Argument

from crib_counter.book.games import GAME_HELP
from crib_counter.book.opening import open_game
from crib_counter.cli.options import Json
from crib_counter.display import output
from crib_counter.display.lines import text_of
from crib_counter.display.output import Report
from crib_counter.display.standing import standing_json
from crib_counter.record.folder import Book
from crib_counter.replay.narration import disagreement_lines
from crib_counter.replay.scoresheet import replay_lines

GROUP = "Look back"


def replay(
    book: Book,
    game: Annotated[str | None, Argument(metavar="GAME", help=GAME_HELP)] = None,
    json: Json = False,
) -> int:
    """Read a game back, deal by deal.

    With no GAME, the latest. NAME:2 is the second game of a match.

    \b
    Examples:
      crib replay
      crib replay 1
      crib replay friday.crib
    """
    _, history = open_game(book, game)
    notes = [
        f"Entry {number}: {text_of(each)}"
        for number, step in enumerate(history.steps, 1)
        for each in disagreement_lines(step)
    ]
    standing = standing_json(history.state) | ({"notes": notes} if notes else {})
    return Report([] if json else replay_lines(history, output.width()), standing).send(json)
