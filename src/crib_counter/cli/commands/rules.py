"""The flags and help of `crib rules`."""

from typing import Annotated

from typer import Argument

from crib_counter.cli.options import Arguments, Json
from crib_counter.display import output
from crib_counter.disputes.questions import question_report


def rules(
    topic: Annotated[Arguments, Argument(metavar="TOPIC", help="A topic or a question.")] = None,
    json: Json = False,
) -> int:
    """Answer a question on the rules, and score any cards in it.

    Examples:
      crib rules
      crib rules "do you have to peg out exactly?"
      crib rules last card
      crib rules "how many points is 6 7 8 9 9?"
    """
    return question_report(" ".join(topic or ()), output.width()).send(json)
