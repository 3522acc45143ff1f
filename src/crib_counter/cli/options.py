"""The options that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from inspect import signature
from typing import Annotated

from typer import Option

from crib_counter.errors import Ambiguous
from crib_counter.rules import HOUSE_RULES, VARIANTS, HouseRule, Variant

Json = Annotated[bool, Option("--json", help="Print JSON, and nothing else.")]
Claimed = Annotated[int | None, Option("--claim", min=0, metavar="N", help="Rule on a claim.")]
Explain = Annotated[bool, Option("--explain", help="Say what only looks as if it scores.")]
ByKeys = Annotated[bool, Option("--keys", help="One key a card, with no Enter.")]
Arguments = list[str] | None


def with_shared_flags(command: Callable[..., int], book: str) -> Callable[..., int]:
    """Return the command with three of its parameters filled in for it, if it has them.

    `variant` becomes a flag for each variant, and `house_rules` a flag for each house rule.
    `book` is the book that --book named.
    """
    wanted = signature(command).parameters
    rows: dict[str, Sequence[Variant | HouseRule]] = {
        "variant": VARIANTS[1:],
        "house_rules": HOUSE_RULES,
        "book": (),
    }
    parameters = []
    for name, parameter in wanted.items():
        if name not in rows:
            parameters.append(parameter)
        for row in rows.get(name, ()):
            flag = Annotated[bool, Option(row.flag, help=row.help)]
            parameters.append(parameter.replace(name=_key(row), annotation=flag, default=False))

    @wraps(command)
    def flagged(**arguments: object) -> int:
        if "variant" in wanted:
            given = [each for each in VARIANTS[1:] if arguments.pop(_key(each))]
            if len(given) > 1:
                raise Ambiguous(f"A game can't be {given[0].name} and {given[1].name}. Give one.")
            arguments["variant"] = (given or VARIANTS)[0]
        if "house_rules" in wanted:
            arguments["house_rules"] = [each for each in HOUSE_RULES if arguments.pop(_key(each))]
        if "book" in wanted:
            from crib_counter.record.folder import Book

            arguments["book"] = Book(book)
        return command(**arguments)

    vars(flagged)["__signature__"] = signature(command).replace(parameters=parameters)
    return flagged


def _key(row: Variant | HouseRule) -> str:
    return row.flag.removeprefix("--").replace("-", "_")
