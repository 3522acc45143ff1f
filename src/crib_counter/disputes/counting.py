"""Counting one hand as it was typed, for `crib count` and for the table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from crib_counter.cards import Card, Cards, check_pack
from crib_counter.display.hand import hand_json, hand_lines, hand_row, part_lines
from crib_counter.display.lines import BLANK
from crib_counter.display.output import Report
from crib_counter.errors import Unreadable
from crib_counter.notation.hands import TypedHand, read_typed_hand, take_words, with_claim_marked
from crib_counter.rules import CRIB_SIZE, SIX_CARD, Variant
from crib_counter.scoring.show import HandScore, WrongSize, count_hand
from crib_counter.scoring.suits import NOTHING_SAID
from crib_counter.text import tidy

_PART_SIZE = 3  # this many cards, with a claim, are counted though they are no whole hand


class CountRequest(NamedTuple):
    """What `count` was asked, at the shell or at the table."""

    cards: str  # as they were typed, with any words such as "nobs" or "claim 8"
    variant: Variant = SIX_CARD
    starter: Card | None = None
    crib: bool = False
    claims: tuple[int, ...] = ()
    explain: bool = False
    file: str | None = None  # a list of hands, to be counted in place of `cards`
    turned: Card | None = None  # the deal's starter, which a hand with none of its own borrows


def count_report(request: CountRequest) -> Report:
    return hand_report(requested_hand(request), request.variant, request.claims, request.explain)


def requested_hand(request: CountRequest) -> TypedHand:
    """Return the hand that is to be counted, with its starter if it has one or can borrow one."""
    text = request.cards
    if not text.strip():
        error = Unreadable("No cards were given. Give four and the starter, like this:")
        raise error.with_paste("crib count 2H 3S KD KC QH")
    try:
        with pointing_to_rules(text, "count"):
            hand = read_typed_hand(text, request.variant.kept, request.crib, request.starter)
    except WrongSize as wrong:
        _, words, claim = take_words(with_claim_marked(tidy(text)))
        is_part = len(wrong.cards) == _PART_SIZE and not wrong.starter and words == NOTHING_SAID
        if is_part and all_claims(claim, request.claims):
            return TypedHand(wrong.cards, crib=request.crib, claim=claim)
        raise
    return with_borrowed_starter(hand, request.turned)


def with_borrowed_starter(hand: TypedHand, turned: Card | None) -> TypedHand:
    if hand.starter or not turned:
        return hand
    check_pack((*hand.cards, turned))
    return hand._replace(starter=turned)


def is_part_of_a_hand(hand: TypedHand, variant: Variant) -> bool:
    return len(hand.cards) < (CRIB_SIZE if hand.crib else variant.kept)


def score_of(hand: TypedHand, variant: Variant) -> HandScore:
    if is_part_of_a_hand(hand, variant):
        return _count_part((*hand.cards, hand.starter) if hand.starter else hand.cards)
    return count_hand(hand.cards, hand.starter, hand.crib, hand.words)


def _count_part(cards: Cards) -> HandScore:
    """Count some of a hand's cards, which can't show whether the hand has a flush."""
    check_pack(cards)
    score = count_hand(cards, None)
    return score._replace(items=tuple(i for i in score.items if i.kind != "flush"), unsettled=())


def hand_report(hand: TypedHand, variant: Variant, claims: Sequence[int], explain: bool) -> Report:
    """Count a hand that has been read, or a part of one, and rule on any claims."""
    score, claims = score_of(hand, variant), all_claims(hand.claim, claims)
    if is_part_of_a_hand(hand, variant):
        return _judged(Report(part_lines(score), hand_json(score)), score, claims, explain)
    return _whole_hand_report(score, claims, explain)


def listed_hand_report(hand: TypedHand, number: int, explain: bool, as_json: bool) -> Report:
    """Count the hand on line `number` of a file. People are shown just one row for it."""
    score = count_hand(hand.cards, hand.starter, hand.crib, hand.words)
    claims = all_claims(hand.claim, ())
    if as_json:
        report = _whole_hand_report(score, claims, explain)
        return report._replace(json={"line": number, **report.json})
    return _judged(Report([hand_row(number, score)], {}), score, claims, explain, brief=True)


def _whole_hand_report(score: HandScore, claims: Sequence[int], explain: bool) -> Report:
    """Return the count of a hand. With no starter, add what each cut would bring."""
    report = _judged(Report(hand_lines(score), hand_json(score)), score, claims, explain)
    if score.starter is None:
        from crib_counter.coach.starters import outlook, outlook_json, outlook_lines

        cuts = outlook(score)
        report.lines.extend([BLANK, *outlook_lines(cuts)])
        report.json["cuts"] = outlook_json(cuts)
    return report


def _judged(
    report: Report, score: HandScore, claims: Sequence[int], explain: bool, brief: bool = False
) -> Report:
    """Return the report with any verdict that was asked for. A plain count never loads those."""
    if not (claims or explain):
        return report
    from crib_counter.disputes.verdicts import disputed

    return disputed(report, score, claims, explain, brief)


def all_claims(in_text: int | None, by_flags: Sequence[int]) -> list[int]:
    """Return the claims in the order given. One in the text that a flag repeats is one claim."""
    return [*by_flags] if in_text is None or in_text in by_flags else [in_text, *by_flags]


@contextmanager
def pointing_to_rules(text: str, command: str) -> Iterator[None]:
    """If cards can't be read because they are in a sentence, say how to ask in words."""
    try:
        yield
    except Unreadable:
        from crib_counter.disputes.sentences import is_sentence
        from crib_counter.shell import command_line

        if not is_sentence(text):
            raise
        error = Unreadable(f'"{command}" takes only cards. To ask in words, use "rules":')
        raise error.with_paste(command_line("rules", text)) from None
