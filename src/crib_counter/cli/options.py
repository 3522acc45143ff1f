"""The flags that several commands share, and what holds for the flags of every command."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from inspect import signature
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from typer import Option

from crib_counter.display import output
from crib_counter.errors import Ambiguous
from crib_counter.rules import HOUSE_RULES, VARIANTS, HouseRule, Variant

Json = Annotated[bool, Option("--json", help="Print JSON, and nothing else.")]
Claimed = Annotated[
    list[int] | None, Option("--claim", min=0, metavar="N", help="Rule on a claim, or on several.")
]
Explain = Annotated[bool, Option("--explain", help="Say what only looks as if it scores.")]
ByKeys = Annotated[bool, Option("--keys", help="One key a card, with no Enter.")]
Arguments = list[str] | None


class Flag(NamedTuple):
    """One of a command's flags or, if it has no names, the command's argument."""

    names: list[str]
    help: str
    metavar: str | None  # the value's name in the help, or None if the flag takes no value
    choices: tuple[str, ...]
    repeats: bool


def flags_of(command: Callable[..., object]) -> list[Flag]:
    """Return a command's flags, read from its signature and not from typer's insides."""
    flags = []
    for parameter in signature(command).parameters.values():
        kind, given = get_args(parameter.annotation)
        # Within `Annotated`, an option's first name stands in the place of `default`.
        names = [n for n in (given.default, *(given.param_decls or ())) if isinstance(n, str)]
        kinds = {get_origin(each): get_args(each) for each in (kind, *get_args(kind))}
        metavar = None if kind is bool else given.metavar or ""
        flags.append(Flag(names, given.help or "", metavar, kinds.get(Literal, ()), list in kinds))
    return flags


def check_given_once(flags: list[Flag], words: list[str]) -> None:
    """Refuse a flag that takes one value and is given twice, since typer would keep the last."""
    valued = {name: flag for flag in flags if flag.metavar is not None for name in flag.names}
    seen: list[Flag] = []
    rest = iter(words)
    for word in rest:
        if word == "--":
            return  # what follows is no flag
        name = word.partition("=")[0] if word.startswith("--") else word[:2]
        if flag := valued.get(name):
            if flag in seen and not flag.repeats:
                raise Ambiguous(f"{flag.names[0]} is given twice, but takes one value. Keep one.")
            seen.append(flag)
            if word == name:
                next(rest, None)  # the next word is the value, even if it looks like a flag


def with_shared_flags(command: Callable[..., Any], book: str) -> Callable[..., partial[Any]]:
    """Return a function for typer to call, which gives back the command ready to be run.

    The parameter `variant` becomes a flag for each variant, and `house_rules` a flag for each
    house rule. Two parameters are no flags: `book` is the book that --book named, and `width` is
    the screen's.
    """
    wanted = signature(command).parameters
    rows: dict[str, Sequence[Variant | HouseRule]] = {
        "variant": VARIANTS[1:],
        "house_rules": HOUSE_RULES,
        "book": (),
        "width": (),
    }
    parameters = []
    for name, parameter in wanted.items():
        if name not in rows:
            parameters.append(parameter)
        for row in rows.get(name, ()):
            flag = Annotated[bool, Option(row.flag, help=row.help)]
            parameters.append(parameter.replace(name=_key(row), annotation=flag, default=False))

    @wraps(command)
    def flagged(**arguments: object) -> partial[Any]:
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
        if "width" in wanted:
            arguments["width"] = output.width()
        return partial(command, **arguments)

    vars(flagged)["__signature__"] = signature(command).replace(parameters=parameters)
    return flagged


def _key(row: Variant | HouseRule) -> str:
    return row.flag.removeprefix("--").replace("-", "_")
