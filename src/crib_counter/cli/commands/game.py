"""The flags and help of `crib game`."""

from collections.abc import Sequence
from typing import Annotated

from typer import Argument, Option

from crib_counter.cli.app import read_command
from crib_counter.cli.options import Arguments, ByKeys, Json
from crib_counter.record.folder import Book
from crib_counter.rules import SIX_CARD, HouseRule, Rules, Variant
from crib_counter.table.sitting import Sitting
from crib_counter.table.starting import start_game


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
    keys: ByKeys = False,
    json: Json = False,
) -> int:
    """Keep the score of a live game.

    Press one key for each card, or type points (a8). It is saved as you go. With no names, it
    offers the last game's players and rules.

    Examples:
      crib game Ann Bob
      crib game Ann Bob Cy --dealer Cy
      crib game "Mary Ann" Bob --best-of 3 --muggins
    """
    target = variant.target if to is None else to
    rules = Rules((), 0, variant, target, best_of).with_house_rules(house_rules).checked()
    given = [field for field, flag in (("target", to), ("first_dealer", dealer)) if flag]
    sitting = Sitting(book, read_command, json, given)
    return start_game(sitting, rules, names or (), dealer, save, keys)
