"""The rulebook, with every example scored as it is shown."""

from crib_counter.api import PlayScore, score_play
from crib_counter.notation.hands import read_hand
from crib_counter.referee.claims import Claim
from crib_counter.referee.topics import SOURCES, TOPICS, Example, Topic
from crib_counter.render.disputes import verdict_line
from crib_counter.render.hand import hand_heading
from crib_counter.render.lines import BLANK, Line, indented, line, text_of
from crib_counter.scoring.show import HandScore, count_hand
from crib_counter.wording.play import call_of
from crib_counter.wording.show import spoken_count


def topics_lines(width: int) -> list[Line]:
    cell = max(len(topic.name) for topic in TOPICS) + 1
    across = max(1, width // cell)
    down = -(-len(TOPICS) // across)
    rows = ("".join(t.name.ljust(cell) for t in TOPICS[row::down]).rstrip() for row in range(down))
    return [
        line(
            "Ask for any of these, in your own words: rules nibs. New? rules basics.",
            style="strong",
        ),
        *map(line, rows),
        line(SOURCES, style="quiet"),
    ]


def topic_lines(topic: Topic) -> list[Line]:
    lines = [line(topic.name.capitalize(), style="strong"), line(topic.text), BLANK]
    for example in topic.examples:
        if example.lead:
            lines.append(line(example.lead))
        lines += [*indented(example_lines(example)), BLANK]
    if topic.case:
        lines += [*indented([line(topic.case)]), BLANK]
    return [*lines, line(f"Source: {topic.source}.", style="quiet")]


def _score_example(example: Example) -> HandScore | PlayScore:
    if example.kind == "play":
        return score_play(example.cards)
    hand = read_hand(example.cards, example.variant.kept, crib=example.kind == "crib")
    return count_hand(hand.cards, hand.starter, hand.crib)


def example_lines(example: Example) -> list[Line]:
    score = _score_example(example)
    if not isinstance(score, HandScore):
        return [line(call_of(event, score.play.players)) for event in score.events]
    lines = [hand_heading(score), line(spoken_count(score), f" Total {score.total}.")]
    if example.claim is not None:
        lines.append(verdict_line(Claim(score, example.claim)))
    return lines


def topics_json() -> dict[str, object]:
    return {"topics": [topic_json(topic) for topic in TOPICS], "sources": SOURCES}


def topic_json(topic: Topic) -> dict[str, object]:
    examples = [
        " ".join([e.lead, "\n".join(map(text_of, example_lines(e)))]) for e in topic.examples
    ]
    return {
        "topic": topic.name,
        "aliases": topic.aliases.split(", "),
        "text": topic.text,
        "examples": [example.strip() for example in examples] or [topic.case],
        "source": topic.source,
    }
