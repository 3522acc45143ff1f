"""crib game."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Argument, Option

from crib_counter.book import opening
from crib_counter.book.games import regulars
from crib_counter.cli.options import Arguments, Json, Keys
from crib_counter.display import output
from crib_counter.display import terminal as shell
from crib_counter.display.terminal import at_terminal, input_lines
from crib_counter.errors import CribError
from crib_counter.files import Lines
from crib_counter.game.history import History
from crib_counter.notation.names import slip_remarks, split_names
from crib_counter.record import folder
from crib_counter.record.contents import Record
from crib_counter.record.folder import Book
from crib_counter.replay.narration import opening_lines
from crib_counter.rules import SIX_CARD, HouseRule, Rules, Variant
from crib_counter.table.sitting import Sitting, players_from_pipe, with_piped_header
from crib_counter.table.starting import read_dealer, read_players

GROUP = "Keep a game"
T = TypeVar("T")


def game(
    book: Book,
    names: Annotated[
        Arguments, Argument(metavar="NAMES", help="Two to four, in seat order.")
    ] = None,
    dealer: Annotated[
        str | None, Option("--dealer", metavar="NAME", help="Who deals first.")
    ] = None,
    save: Annotated[
        str | None, Option("--save", metavar="FILE", help="Keep the record in this new file.")
    ] = None,
    to: Annotated[int | None, Option("--to", metavar="61|121", help="The game hole.")] = None,
    variant: Variant = SIX_CARD,
    best_of: Annotated[int, Option("--best-of", metavar="N", help="Play a match.")] = 1,
    house_rules: Sequence[HouseRule] = (),
    keys: Keys = False,
    json: Json = False,
) -> int:
    """Keep the score of a live game.

    Type points (a8), hands, or every card. Each line is saved as you go.
    With no names, it offers the last game's players and rules.

    \b
    Examples:
      crib game Ann Bob
      crib game Ann Bob Cy --dealer Cy
      crib game "Mary Ann" Bob --best-of 3 --muggins
    """
    target = variant.target if to is None else to
    rules = Rules((), 0, variant, target, best_of).with_house_rules(house_rules).checked()
    given = [field for field, flag in (("target", to), ("first_dealer", dealer)) if flag]
    lines, sitting = input_lines(), Sitting(book, json, given)
    known = regulars(book, with_rules=not names and at_terminal())
    if names:
        rules = rules._replace(players=read_players(names, variant))
    elif at_terminal():
        rules = _ask_who(rules, _as_before(known.last_rules, rules, to is not None), lines)
    else:
        seated, lines = players_from_pipe(lines, rules)
        rules = rules._replace(players=seated)
    players = rules.players
    for remark in slip_remarks(players, known.players):
        sitting.remark(f"{remark} If so, quit and start again." if at_terminal() else remark)
    if dealer is None and not names and at_terminal():
        question = f"Who deals? A name, or the cards cut in that order (Enter: {players[0]}) "
        first = _ask(question, lambda text: read_dealer(text, players), lines)
    else:
        first = read_dealer(dealer or "", players)
    now = shell.now()
    history = History.begin(rules._replace(first_dealer=first), now)
    if not (names or at_terminal()):
        history, lines = with_piped_header(history, lines, given)
    record = Record(history, by_keys=keys)
    with ExitStack() as locks:
        if save is None:
            file = opening.create_first_free(
                book, folder.new_paths(book, players, now), None, locks
            )
        else:
            file = opening.create(book, Path(save), record, locks)
        # A file that was asked for by name is there afterwards, even with nothing in it.
        return sitting.play(file, record, opening_lines(history.start), lines, save is not None)


def _as_before(last: Rules | None, flags: Rules, target_given: bool) -> Rules | None:
    """The last game's players, under its rules unless a flag gives any."""
    if last is None or len(last.players) > flags.variant.most_players:
        return None
    return flags._replace(players=last.players) if target_given or flags != Rules(()) else last


def _ask_who(flags: Rules, offered: Rules | None, lines: Lines) -> Rules:
    def read(text: str) -> Rules:
        if offered and text.strip().lower() in ("", "y", "yes", "same"):
            return offered
        return flags._replace(players=read_players(split_names(text), flags.variant))

    if offered is None:
        return _ask("Who is playing? (Ann, Bob) ", read, lines)
    again = f"{', '.join(offered.players)}; {', '.join(offered.terms)}"
    return _ask(f"Who is playing? (Enter: {again}) ", read, lines)


def _ask(question: str, read: Callable[[str], T], lines: Lines) -> T:
    while True:
        output.ask(question)
        _, answer = next(lines, (0, "quit"))
        if answer.strip().lower() in ("quit", "exit"):
            raise KeyboardInterrupt
        try:
            return read(answer)
        except CribError as error:
            output.complain(str(error))
