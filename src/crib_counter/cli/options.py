"""The options that several commands share."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Annotated

from typer import Option

from crib_counter.errors import Ambiguous
from crib_counter.rules import VARIANTS

Json = Annotated[bool, Option("--json", help="Print JSON, and nothing else.")]
Claimed = Annotated[int | None, Option("--claim", min=0, metavar="N", help="Rule on a claim.")]
Explain = Annotated[bool, Option("--explain", help="Say what only looks as if it scores.")]
Keys = Annotated[bool, Option("--keys", help="One key a card, with no Enter.")]
Words = list[str] | None


def with_variant_flags(command: Callable[..., int]) -> Callable[..., int]:
    """The command with a flag for each variant, in place of any `variant` parameter."""
    parameters = dict(signature(command).parameters)
    if (variant := parameters.pop("variant", None)) is None:
        return command
    flags = {each.name.replace("-", "_"): each for each in VARIANTS[1:]}
    for key, each in flags.items():
        flag = Annotated[bool, Option(f"--{each.name}", help=each.summary)]
        parameters[key] = variant.replace(name=key, annotation=flag, default=False)

    @wraps(command)
    def flagged(**arguments: object) -> int:
        chosen = [each for key, each in flags.items() if arguments.pop(key)]
        if len(chosen) > 1:
            raise Ambiguous(f"A game can't be {chosen[0].name} and {chosen[1].name}. Give one.")
        return command(variant=(chosen or VARIANTS)[0], **arguments)

    vars(flagged)["__signature__"] = signature(command).replace(parameters=[*parameters.values()])
    return flagged
