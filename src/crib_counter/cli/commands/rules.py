"""crib rules."""

from typing import Annotated

from typer import Argument

from crib_counter.cli.options import Json, Words
from crib_counter.cli.report import Report
from crib_counter.referee.rulebook import find_topic
from crib_counter.render import output
from crib_counter.render.rules import topic_json, topic_lines, topics_json, topics_lines

GROUP = "Count and settle"


def rules(
    topic: Annotated[Words, Argument(metavar="TOPIC", help="In your own words.")] = None,
    json: Json = False,
) -> int:
    """State a rule, with its source.

    \b
    Examples:
      crib rules
      crib rules basics
      crib rules last card
    """
    words = " ".join(topic or ())
    if not words.strip():
        return Report(topics_lines(output.width()), topics_json()).send(json)
    found = find_topic(words)
    return Report(topic_lines(found), topic_json(found)).send(json)
