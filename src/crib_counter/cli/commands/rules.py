"""`crib rules`: answer a question on the rules, and score any cards in it."""

from typing import Annotated

from typer import Argument

from crib_counter.cli.options import Arguments, Json
from crib_counter.display import output
from crib_counter.disputes.questions import question_report


def rules(
    topic: Annotated[Arguments, Argument(metavar="TOPIC", help="A topic or a question.")] = None,
    json: Json = False,
) -> int:
    return question_report(" ".join(topic or ()), output.width()).send(json)
