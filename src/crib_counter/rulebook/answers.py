"""The rulebook, with every example scored as it is shown."""

from collections.abc import Sequence

from crib_counter.api import score_play
from crib_counter.display.calls import call_of
from crib_counter.display.hand import hand_heading, spoken_count, verdict_line
from crib_counter.display.lines import BLANK, Line, columns, indented, line, text_of, wrapped
from crib_counter.game.claims import Claim
from crib_counter.notation.hands import read_hand
from crib_counter.rulebook.lookup import Answer, answer
from crib_counter.rulebook.topics import GROUPS, SOURCES, TOPICS
from crib_counter.rulebook.topics.topic import Example, Topic
from crib_counter.scoring.show import HandScore, count_hand


def rules_lines(question: str, width: int) -> list[Line]:
    """The answer to a question; or, with none, the list of topics."""
    return answer_lines(answer(question)) if question.strip() else topics_lines(width)


def topics_lines(width: int) -> list[Line]:
    lines = [line("Ask in your own words, or by name: rules who goes first", style="strong")]
    for group, topics in GROUPS.items():
        names = ", ".join(topic.name for topic in topics)
        lines += wrapped(line(("strong", f"{group}: "), names), width, hang=2)
    return [*lines, line(SOURCES, style="quiet")]


def answer_lines(found: Answer) -> list[Line]:
    lines = topic_lines(found.topic)
    if found.see_also:
        lines.append(line(("quiet", "See also: "), ", ".join(found.see_also)))
    return lines


def topic_lines(topic: Topic) -> list[Line]:
    lines = [line(topic.name.capitalize(), style="strong"), line(topic.text), BLANK]
    if topic.rows:
        lines += [*table_lines(topic.rows), BLANK]
    for example in topic.examples:
        if example.lead:
            lines.append(line(example.lead))
        lines += [*indented(example_lines(example)), BLANK]
    if topic.case:
        lines += [*indented([line(topic.case)]), BLANK]
    return [*lines, line(f"Source: {topic.source}.", style="quiet")]


def table_lines(rows: Sequence[Sequence[str]]) -> list[Line]:
    return columns(rows, "<" * len(rows[0]), heading=True)


def example_hand(example: Example) -> HandScore:
    hand = read_hand(example.cards, example.variant.kept, crib=example.kind == "crib")
    return count_hand(hand.cards, hand.starter, hand.crib)


def example_lines(example: Example) -> list[Line]:
    if example.kind == "play":
        play = score_play(example.cards)
        return [line(call_of(event, play.play.players)) for event in play.events]
    score = example_hand(example)
    lines = [hand_heading(score), line(spoken_count(score), f" Total {score.total}.")]
    if example.claim is not None:
        lines.append(verdict_line(Claim(score, example.claim)))
    return lines


def topics_json() -> dict[str, object]:
    return {
        "topics": [_topic_json(topic) for topic in TOPICS],
        "groups": {group: [topic.name for topic in topics] for group, topics in GROUPS.items()},
        "sources": SOURCES,
    }


def answer_json(found: Answer) -> dict[str, object]:
    return {**_topic_json(found.topic), "see_also": found.see_also}


def _topic_json(topic: Topic) -> dict[str, object]:
    examples = [
        " ".join([e.lead, "\n".join(map(text_of, example_lines(e)))]) for e in topic.examples
    ]
    table = table_lines(topic.rows) if topic.rows else []
    return {
        "topic": topic.name,
        "aliases": topic.names[1:],
        "text": "\n".join([topic.text, *map(text_of, table)]),
        "examples": [example.strip() for example in [*examples, topic.case] if example],
        "source": topic.source,
    }
