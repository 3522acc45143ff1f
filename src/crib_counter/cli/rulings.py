"""crib rules."""

from crib_counter.cli.report import Report
from crib_counter.referee.rulebook import find_topic
from crib_counter.render import output
from crib_counter.render.rules import topic_json, topic_lines, topics_json, topics_lines


def run(words: str, json: bool) -> int:
    if not words.strip():
        return Report(topics_lines(output.width()), topics_json()).send(json)
    topic = find_topic(words)
    return Report(topic_lines(topic), topic_json(topic)).send(json)
