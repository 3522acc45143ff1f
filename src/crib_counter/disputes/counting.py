"""Counting one hand as it was typed, for `crib count` and for the table."""

from crib_counter.cards import Card, Cards, check_pack
from crib_counter.display.hand import hand_json, hand_lines, hand_row, part_lines
from crib_counter.display.lines import BLANK
from crib_counter.display.output import Report
from crib_counter.errors import Unreadable
from crib_counter.notation.hands import TypedHand, one_claim, read_hand, take_words
from crib_counter.rules import SIX_CARD, Variant
from crib_counter.scoring.refusals import WrongSize
from crib_counter.scoring.show import count_hand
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
        hand = read_hand(text, variant.kept, crib, starter)
    except WrongSize as wrong:
        _, words, said = take_words(tidy(text))
        claim = one_claim(said, claim)
        if claim is None or len(wrong.cards) != 3 or wrong.starter or words != NOTHING_SAID:
            raise
        return _three_cards_report(wrong.cards, claim, explain)
    if turned and not hand.starter:
        hand = read_hand(text, variant.kept, crib, turned)
    return hand_report(hand._replace(claim=one_claim(hand.claim, claim)), explain)


def hand_report(hand: TypedHand, explain: bool) -> Report:
    """Count a hand that has been read, with a verdict on its claim and the cuts if it has none."""
    score = count_hand(hand.cards, hand.starter, hand.crib, hand.words)
    report = Report(hand_lines(score), hand_json(score))
    # The verdicts and the coach are loaded only for the hands that need them.
    if hand.claim is not None or explain:
        from crib_counter.disputes.verdicts import dispute_hand

        report = dispute_hand(report, score, hand.claim, explain, brief=False)
    if score.starter is None:
        from crib_counter.coach.starters import outlook, outlook_json, outlook_lines

        cuts = outlook(score)
        report.lines.extend([BLANK, *outlook_lines(cuts)])
        report.json["cuts"] = outlook_json(cuts)
    return report


def listed_hand_report(hand: TypedHand, number: int, explain: bool, as_json: bool) -> Report:
    """Count the hand on line `number` of a file. People are shown just one row for it."""
    if as_json:
        report = hand_report(hand, explain)
        return report._replace(json={"line": number, **report.json})
    score = count_hand(hand.cards, hand.starter, hand.crib, hand.words)
    report = Report([hand_row(number, score)], {})
    if hand.claim is None and not explain:
        return report
    from crib_counter.disputes.verdicts import dispute_hand

    return dispute_hand(report, score, hand.claim, explain, brief=True)


def _three_cards_report(cards: Cards, claim: int, explain: bool) -> Report:
    """Rule on a claim about three cards of a hand, which are too few for a flush."""
    from crib_counter.disputes.verdicts import dispute_hand

    check_pack(cards)
    score = count_hand(cards, None)
    items = tuple(item for item in score.items if item.kind != "flush")
    score = score._replace(items=items, unsettled=())
    report = Report(part_lines(score), hand_json(score))
    return dispute_hand(report, score, claim, explain, brief=False)
