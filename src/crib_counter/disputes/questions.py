"""Answering a question: who is right, the score of any cards in it, and then the rule."""

from collections.abc import Sequence
from typing import NamedTuple

from crib_counter.api import score_typed_play
from crib_counter.cards import Card, Cards, faces, written
from crib_counter.display.hand import ENDINGS, hand_heading, item_rows, spoken_count
from crib_counter.display.lines import Line, line, paragraphs
from crib_counter.display.output import Report
from crib_counter.disputes import verdicts
from crib_counter.disputes.counting import count_part
from crib_counter.disputes.mistakes import Mistake, facts, play_mistakes, show_mistakes
from crib_counter.disputes.pegging import play_rows, start_note
from crib_counter.disputes.sentences import read_sentence
from crib_counter.disputes.tellings import Telling
from crib_counter.errors import CribError
from crib_counter.game.claims import Claim
from crib_counter.notation.hands import read_hand
from crib_counter.notation.plays import write_moves
from crib_counter.rulebook import answers
from crib_counter.rules import CRIB_SIZE, SIX_CARD, Variant
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.show import count_hand
from crib_counter.text import listed, pattern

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


class _Scored(NamedTuple):
    """Cards from a question, scored as a "hand" or as a "play"."""

    kind: str
    cards: Cards
    items: tuple[Item, ...]
    claims: list[Claim]
    mistakes: list[Mistake]
    lines: list[Line]


def question_report(
    text: str, width: int, variant: Variant = SIX_CARD, turned: Card | None = None
) -> Report:
    """Return the whole answer of `crib rules`. With no question, it is the list of topics.

    A hand in the question that has no starter of its own borrows the one `turned` up.
    """
    if not text.strip():
        return Report(answers.topics_lines(width), answers.topics_json())
    tellings, seen, about_cards, _ = read_sentence(text, variant.kept)
    why_not = "It isn't clear that these are all the cards, in order, so none is scored."
    try:
        scored = [
            _as_play(each, width, variant)
            if each.kind == "play"
            else _as_hand(each, turned, variant)
            for each in tellings
        ]
    except CribError as error:
        scored, why_not = [], f"The cards weren't scored. {error.told_at('command')}"
    parts = [_unscored_lines(seen, why_not)] if about_cards and not scored else []
    try:
        found = answers.answer(text)
    except CribError:
        if not (scored or parts):
            raise
        found = answers.answer("play" if seen.kind == "play" else "show")
    if scored:
        name, *others = _deciding_topics(text, scored, found.topic.name if found.sure else "")
        found = answers.answer(name)._replace(see_also=others[:2])
    for each in scored:
        reasons = verdicts.reasons_for(each.claims)
        slips = facts(slip for slip in each.mistakes if slip.topic == found.topic.name)
        verdict = verdicts.who_is_right(each.claims)
        parts.append([*verdict, *each.lines, *(reasons or map(line, slips))])
    counted = [
        {
            "kind": each.kind,
            "cards": list(map(str, each.cards)),
            "points": points_of(each.items),
            "claims": list(map(verdicts.claim_json, each.claims)),
        }
        for each in scored
    ]
    lines = paragraphs(*parts, answers.answer_lines(found, examples=not parts))
    return Report(lines, {**answers.answer_json(found), "counted": counted})


def _unscored_lines(seen: Telling, why_not: str) -> list[Line]:
    """Return the cards that were seen, and the line that would score them once it is put right."""
    cards = seen.with_starter
    command = f"count {written(cards)}{' --crib' * (seen.kind == 'crib')}"
    if seen.kind == "play":
        command = f"peg {written(seen.cards)}"
    return [
        line(why_not, style="alert"),
        line(f"The cards seen are {faces(cards)}. Put this line right, and run it:"),
        line(f"  crib {command}", style="strong"),
    ]


def _deciding_topics(text: str, scored: Sequence[_Scored], searched: str) -> list[str]:
    """Return the topics that bear on a question with cards, best first."""
    topics = _PLAY_TOPICS if all(each.kind == "play" for each in scored) else _HAND_TOPICS
    kinds = {item.kind for each in scored for item in each.items}
    slips = {slip.topic for each in scored for slip in each.mistakes if slip.tempting}
    by_cards = [name for name, (_, kind) in topics.items() if kind in kinds or name in slips]
    by_words = [n for n, (words, _) in topics.items() if pattern(rf"\b(?:{words})\b").search(text)]
    by_both = [name for name in by_words if name in by_cards]
    what_next = [searched] if searched in _WHAT_NEXT else []
    general = ["play" if each.kind == "play" else "show" for each in scored]
    return list(dict.fromkeys([*by_both, *by_words, *what_next, *by_cards, *general]))


def _as_hand(told: Telling, turned: Card | None, variant: Variant) -> _Scored:
    held, crib = told.cards, told.kind == "crib"
    size = CRIB_SIZE if crib else variant.kept
    if len(held) < size:
        score = count_part(told.with_starter)
        heading = line(("quiet", "Part of a hand  "), faces(score.cards))
        total, note = f"These hold {score.total}.", "The rest of the hand may add to that."
    else:
        starter = told.starter or (turned if len(held) == size else None)
        hand = read_hand(written(held), variant.kept, crib, starter)
        score = count_hand(hand.cards, hand.starter, crib)
        heading, total = hand_heading(score), f"Total {score.total}."
        suits = "Give the suits to have any flush or nobs counted."
        note = suits if score.nobs_possible or score.flushes_possible else ""
    lines = [heading, *item_rows(score), line(f"{spoken_count(score)} ", ("strong", total))]
    lines += [line(note, style="quiet")] if note else []
    claims = [Claim(score, each) for each in told.claims]
    return _Scored("hand", score.cards, score.items, claims, show_mistakes(score), lines)


def _as_play(told: Telling, width: int, variant: Variant) -> _Scored:
    players = 2 if len(told.cards) <= 2 * variant.kept else 4
    score = score_typed_play(write_moves(told.moves, ()), players, False, variant, told.start)
    last = score.plays[-1]
    items = tuple(item for item in last.items if item.kind not in ENDINGS)
    go = "" if items == last.items else ", apart from its 1 for being last"
    why = f" for {listed(map(verdicts.item_with_cards, items))}" if items else ""
    total = line(("strong", f"The last card scores {points_of(items)}"), f"{why}{go}.")
    lines = [line(("quiet", "Play  "), faces(told.cards)), *play_rows(score, width), total]
    lines += [line(note, style="quiet") for note in [start_note(told.start)] if note]
    claims = [Claim(score.plays, each) for each in told.claims]
    return _Scored("play", told.cards, items, claims, play_mistakes(score.plays), lines)
