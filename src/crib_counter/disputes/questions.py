"""Answering a question: who is right, the score of any cards in it, and then the rule."""

from collections.abc import Sequence
from typing import NamedTuple

from crib_counter.cards import Card
from crib_counter.display.lines import Line, line, paragraphs
from crib_counter.display.output import Report
from crib_counter.disputes.mistakes import facts
from crib_counter.disputes.question_scores import ScoredCards, scored_cards
from crib_counter.disputes.sentences import Sentence, read_sentence
from crib_counter.disputes.verdicts import reasons_for
from crib_counter.errors import CribError
from crib_counter.rulebook import answers
from crib_counter.rules import SIX_CARD, Variant
from crib_counter.text import pattern

# These are shown whatever the question was. A line made from its own words would be a guess.
EXAMPLE_HAND, EXAMPLE_PLAY = "2H 3S KD KC QH", "7 8 9"

# The topics that can follow a score, each with the words that name it and the kind of combination
# that it scores. One that both the words and the cards point to comes first.
_PAIRS, _FIFTEENS = ("pairs?|of a kind", "pair"), ("fifteens?|15s?", "fifteen")
_HAND_TOPICS = {
    "double run": ("(?:double|triple)[ -]runs?|runs? twice", ""),
    "runs": ("runs?|straight", "run"),
    "flush": ("flush", "flush"),
    "nobs": ("k?nobs?|right jack", "nobs"),
    "pairs": _PAIRS,
    "fifteens": _FIFTEENS,
    "heels": ("heels|nibs", ""),
}
_PLAY_TOPICS = {
    "runs in the play": ("runs?|straight", "run"),
    "31": ("31|thirty[ -]one", "thirty_one"),
    "pairs": _PAIRS,
    "fifteens": _FIFTEENS,
    "flush": ("flush", "flush"),
    "go": ("(?:the|a|for) go|for (?:the )?last", ""),
}
# A question that names no way of scoring may be about what happens next.
_WHAT_NEXT = (
    *("underpegging", "muggins", "overpegging", "false claim of game", "renege", "winning"),
    *("wrong peg", "throwing tips", "pegging tips"),
)


class QuestionAnswer(NamedTuple):
    """The answer to a question, and what became of its cards."""

    report: Report
    scored: Sequence[ScoredCards] = ()
    needs_cards: bool = False  # it tells of cards, and they weren't scored

    def with_examples(self, before_each: str) -> Report:
        """Return the report. If the cards weren't scored, it ends with how to have that done."""
        if not self.needs_cards:
            return self.report
        examples = [
            line("To score them, give a hand and then its starter, or a play in the order laid:"),
            line(f"  {before_each}count {EXAMPLE_HAND}", style="strong"),
            line(f"  {before_each}peg {EXAMPLE_PLAY}", style="strong"),
        ]
        return self.report._replace(lines=paragraphs(self.report.lines, examples))


def question_report(text: str, width: int) -> Report:
    """Return the answer of `crib rules`, for someone who can't be asked for the cards."""
    return answer_question(text, width).with_examples("crib ")


def answer_question(
    text: str, width: int, variant: Variant = SIX_CARD, turned: Card | None = None
) -> QuestionAnswer:
    """Score a question's cards, and find its rule. With no question, list the topics.

    A hand in the question that has no starter of its own borrows the one `turned` up.
    """
    if not text.strip():
        return QuestionAnswer(Report(answers.topics_lines(width), answers.topics_json()))
    sentence = read_sentence(text, variant.kept)
    try:
        scored = scored_cards(sentence, width, variant, turned)
    except CribError as error:
        return _unscored_answer(sentence, error.at_command_line())
    if scored:
        return _scored_answer(text, scored)
    if sentence.is_about_cards:
        return _unscored_answer(sentence, "It isn't clear which cards are meant.")
    rule = answers.answer(text)
    return QuestionAnswer(Report(answers.answer_lines(rule), _json(rule, [])))


def _scored_answer(text: str, scored: list[ScoredCards]) -> QuestionAnswer:
    name, *others = _deciding_topics(text, scored)
    rule = answers.answer(name)._replace(see_also=others[:2])
    parts = [[*each.verdict_lines(), *each.lines, *_reasons(each, name)] for each in scored]
    lines = paragraphs(*parts, answers.answer_lines(rule, examples=False))
    return QuestionAnswer(Report(lines, _json(rule, scored)), scored)


def _unscored_answer(sentence: Sentence, why_not: str) -> QuestionAnswer:
    general = "play" if sentence.is_about_a_play else "show"
    rule = _searched(sentence.rows.text) or answers.answer(general)
    notice = line(f"The cards weren't scored. {why_not}", style="alert")
    lines = paragraphs([notice], answers.answer_lines(rule, examples=False))
    return QuestionAnswer(Report(lines, _json(rule, [])), needs_cards=True)


def _json(rule: answers.Answer, scored: list[ScoredCards]) -> dict[str, object]:
    return {**answers.answer_json(rule), "counted": [each.json() for each in scored]}


def _reasons(scored: ScoredCards, topic: str) -> list[Line]:
    """Return how wrong totals came about; or else what, under this topic, only seems to score."""
    reasons = [] if scored.totals_by_suits else reasons_for(scored.claims)
    slips = facts(slip for slip in scored.mistakes if slip.topic == topic)
    return reasons or [line(slip) for slip in slips]


def _searched(text: str) -> answers.Answer | None:
    """Return what the rulebook's search finds for a question, if it finds anything."""
    try:
        return answers.answer(text)
    except CribError:
        return None


def _deciding_topics(text: str, scored: list[ScoredCards]) -> list[str]:
    """Return the topics that bear on a question with cards, best first."""
    topics = _PLAY_TOPICS if all(each.is_a_play for each in scored) else _HAND_TOPICS
    kinds = {item.kind for each in scored for item in each.items}
    slips = {slip.topic for each in scored for slip in each.mistakes if slip.tempting}
    by_cards = [name for name, (_, kind) in topics.items() if kind in kinds or name in slips]
    by_words = [n for n, (words, _) in topics.items() if pattern(rf"\b(?:{words})\b").search(text)]
    by_both = [name for name in by_words if name in by_cards]
    general = ["play" if each.is_a_play else "show" for each in scored]
    return list(dict.fromkeys([*by_both, *by_words, *_what_next(text), *by_cards, *general]))


def _what_next(text: str) -> list[str]:
    """Return the topic that the search is sure of, if it is about what follows a count."""
    found = _searched(text)
    return [found.topic.name] if found and found.sure and found.topic.name in _WHAT_NEXT else []
