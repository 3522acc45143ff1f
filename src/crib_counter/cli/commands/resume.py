"""crib resume."""

from contextlib import ExitStack
from typing import Annotated

from typer import Argument, Option

from crib_counter.book import opening
from crib_counter.book.games import GAME_HELP, GameAddress, find_game
from crib_counter.cli.options import Json, Keys
from crib_counter.display.lines import line
from crib_counter.display.standing import result_lines
from crib_counter.display.terminal import at_terminal, input_lines
from crib_counter.record.folder import Book
from crib_counter.replay.narration import disagreement_lines, step_lines
from crib_counter.table.sitting import Sitting

GROUP = "Keep a game"
_RECALLED = 12  # entries told again at a terminal


def resume(
    book: Book,
    game: Annotated[str | None, Argument(metavar="GAME", help=GAME_HELP)] = None,
    salvage: Annotated[
        bool, Option("--salvage", help="Go on from a damaged record's good part, in a new file.")
    ] = False,
    keys: Keys = False,
    json: Json = False,
) -> int:
    """Go on with the latest unfinished game.

    \b
    Examples:
      crib resume
      crib resume 1
      crib resume friday.crib
    """
    sitting = Sitting(book, json)
    picked = (
        GameAddress(opening.to_resume(book, salvage, sitting.remark))
        if game is None
        else find_game(book, game)
    )
    with ExitStack() as locks:
        held, record = opening.reopen(book, picked.path, salvage, locks, sitting.remark)
        if keys and not record.by_keys:
            record = record._replace(by_keys=True)
            held.save(record)
        steps, state = record.history.steps, record.history.state
        if picked.number not in (None, state.number):
            sitting.remark(f"A record goes on from its last game, which is game {state.number}.")
        told = len(steps) - _RECALLED if at_terminal() else len(steps)
        greeting = [
            each
            for at, step in enumerate(steps)
            for each in (step_lines(step) if at >= told else disagreement_lines(step))
        ]
        greeting += [line(f"Resumed {held.path.name}.", style="quiet"), result_lines(state)[0]]
        return sitting.play(held, record, greeting, input_lines())
