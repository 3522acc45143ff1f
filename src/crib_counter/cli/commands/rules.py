"""crib rules."""

from typing import Annotated

from typer import Argument

from crib_counter.cli.options import Arguments, Json
from crib_counter.display import output
from crib_counter.display.output import Report
from crib_counter.rulebook.answers import answer_json, answer_lines, topics_json, topics_lines
from crib_counter.rulebook.lookup import answer

GROUP = "Count and settle"


def rules(
    topic: Annotated[
        Arguments, Argument(metavar="TOPIC", help="A topic, or a whole question.")
    ] = None,
    json: Json = False,
) -> int:
    """Answer a question on the rules, with the source.

    \b
    Examples:
      crib rules
      crib rules do you have to peg out exactly
      crib rules last card
    """
    words = " ".join(topic or ())
    if not words.strip():
        return Report(topics_lines(output.width()), topics_json()).send(json)
    found = answer(words)
    return Report(answer_lines(found), answer_json(found)).send(json)
