"""Counting one hand as it was typed, for `crib count` and for the table."""

from crib_counter.cards import Card, Cards, check_pack
from crib_counter.display.hand import hand_json, hand_lines, hand_row, part_lines
from crib_counter.display.lines import BLANK
from crib_counter.display.output import Report
from crib_counter.errors import Unreadable
from crib_counter.notation import hands
from crib_counter.rules import SIX_CARD, Variant
from crib_counter.scoring.show import HandScore, WrongSize, count_hand
from crib_counter.scoring.suits import NOTHING_SAID
from crib_counter.text import tidy


def count_report(
    text: str,
    variant: Variant = SIX_CARD,
    *,
    starter: Card | None = None,
    crib: bool = False,
    claim: int | None = None,
    explain: bool = False,
    turned: Card | None = None,
) -> Report:
    """Count the hand in `text`. A hand with no starter of its own borrows the one `turned` up."""
    if not text.strip():
        error = Unreadable("No cards were given. Give four and the starter, like this:")
        raise error.with_paste("crib count 2H 3S KD KC QH")
    try:
        hand = hands.read_hand(text, variant.kept, crib, starter)
    except WrongSize as wrong:
        _, words, said = hands.take_words(hands.with_claim_marked(tidy(text)))
        claim = hands.one_claim(said, claim)
        if claim is None or len(wrong.cards) != 3 or wrong.starter or words != NOTHING_SAID:
            raise
        score = count_part(wrong.cards)
        return _judged(Report(part_lines(score), hand_json(score)), score, claim, explain)
    if turned and not hand.starter:
        hand = hands.read_hand(text, variant.kept, crib, turned)
    return _hand_report(hand._replace(claim=hands.one_claim(hand.claim, claim)), explain)


def count_part(cards: Cards) -> HandScore:
    """Count some of a hand's cards, which can't show whether the hand has a flush."""
    check_pack(cards)
    score = count_hand(cards, None)
    return score._replace(items=tuple(i for i in score.items if i.kind != "flush"), unsettled=())


def listed_hand_report(hand: hands.TypedHand, number: int, explain: bool, as_json: bool) -> Report:
    """Count the hand on line `number` of a file. People are shown just one row for it."""
    if as_json:
        report = _hand_report(hand, explain)
        return report._replace(json={"line": number, **report.json})
    score = count_hand(hand.cards, hand.starter, hand.crib, hand.words)
    return _judged(Report([hand_row(number, score)], {}), score, hand.claim, explain, brief=True)


def _hand_report(hand: hands.TypedHand, explain: bool) -> Report:
    """Count a hand that has been read. With no starter, add what each cut would bring."""
    score = count_hand(hand.cards, hand.starter, hand.crib, hand.words)
    report = _judged(Report(hand_lines(score), hand_json(score)), score, hand.claim, explain)
    if score.starter is None:
        from crib_counter.coach.starters import outlook, outlook_json, outlook_lines

        cuts = outlook(score)
        report.lines.extend([BLANK, *outlook_lines(cuts)])
        report.json["cuts"] = outlook_json(cuts)
    return report


def _judged(
    report: Report, score: HandScore, claim: int | None, explain: bool, brief: bool = False
) -> Report:
    """Return the report with any verdict that was asked for. A plain count never loads those."""
    if claim is None and not explain:
        return report
    from crib_counter.disputes.verdicts import disputed

    return disputed(report, score, claim, explain, brief)
