"""Answering a question on the rules: first the score of any cards in it, and then the rule.

The table calls `is_question` on every key press, so the rest is imported only for an answer.
"""

from crib_counter.cards import Card
from crib_counter.display.output import Report
from crib_counter.rules import SIX_CARD, Variant
from crib_counter.text import pattern

_ASKING = pattern(
    r"(?:(?:so|but|and|ok),? )?(?:(?:how|what|who|whose|when|where|which|why)(?:'?s)?|if|am|must"
    r"|(?:is|are|was|do|does|did|could|would|should)(?:n'?t)?|can(?! not)"
    r"|(?:will|may|shall|have|can'?t)(?= (?:i|we|you) )) "
)


def is_question(text: str) -> bool:
    """Return whether a line is plainly a question, such as "who goes first" or "7 8 9 a run?".

    It is one if it has two words and a question mark, or three words that open as a question does.
    """
    words = text.replace("\u2019", "'").rstrip("? ").split()
    if text.rstrip().endswith("?") and len(words) > 1:
        return True
    return len(words) > 2 and bool(_ASKING.match(" ".join(words)))


def question_report(
    text: str, width: int, variant: Variant = SIX_CARD, turned: Card | None = None
) -> Report:
    """Return the whole answer of `crib rules`. With no question, it is the list of topics."""
    from crib_counter.rulebook.answers import answer_json, answer_lines, topics_json, topics_lines
    from crib_counter.rulebook.lookup import answer

    if not text.strip():
        return Report(topics_lines(width), topics_json())
    found = answer(text)
    return Report(answer_lines(found), {**answer_json(found), "counted": []})
