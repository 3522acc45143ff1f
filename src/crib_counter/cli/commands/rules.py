"""The flags and help of `crib rules`."""

from typing import Annotated

from typer import Argument

from crib_counter.cli.options import Arguments, Json
from crib_counter.display import output
from crib_counter.display.terminal import at_terminal
from crib_counter.disputes.questions import answer_question, question_report


def rules(
    topic: Annotated[Arguments, Argument(metavar="TOPIC", help="A topic or a question.")] = None,
    json: Json = False,
) -> int:
    """Answer a question on the rules, and score any cards in it.

    If it isn't clear which cards are meant, crib asks for them.

    Examples:
      crib rules
      crib rules "do you have to peg out exactly?"
      crib rules last card
      crib rules "how many points is 6 7 8 9 9?"
    """
    question = " ".join(topic or ())
    if json or not at_terminal():
        return question_report(question, output.width()).send(json)
    answer = answer_question(question, output.width())
    output.show(answer.report.lines)
    if not answer.needs_cards:
        return output.DONE
    from crib_counter.disputes.wooden_board import ask_for_cards

    return ask_for_cards()
