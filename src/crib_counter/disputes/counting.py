"""Counting one hand as it was typed, for `crib count` and for the table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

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
    claims: Sequence[int] = (),
    explain: bool = False,
    turned: Card | None = None,
) -> Report:
    """Count the hand in `text`. A hand with no starter of its own borrows the one `turned` up."""
    if not text.strip():
        error = Unreadable("No cards were given. Give four and the starter, like this:")
        raise error.with_paste("crib count 2H 3S KD KC QH")
    try:
        with naming_rules(text, "count"):
            hand = hands.read_hand(text, variant.kept, crib, starter)
    except WrongSize as wrong:
        _, words, said = hands.take_words(hands.with_claim_marked(tidy(text)))
        claims = all_claims(said, claims)
        if not claims or len(wrong.cards) != 3 or wrong.starter or words != NOTHING_SAID:
            raise
        score = count_part(wrong.cards)
        return _judged(Report(part_lines(score), hand_json(score)), score, claims, explain)
    if turned and not hand.starter:
        hand = hands.read_hand(text, variant.kept, crib, turned)
    return _hand_report(hand, claims, explain)


def all_claims(in_text: int | None, by_flags: Sequence[int]) -> list[int]:
    """Return the claims in the order given. One in the text that a flag repeats is one claim."""
    return [*by_flags] if in_text is None or in_text in by_flags else [in_text, *by_flags]


@contextmanager
def naming_rules(text: str, command: str) -> Iterator[None]:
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


def count_part(cards: Cards) -> HandScore:
    """Count some of a hand's cards, which can't show whether the hand has a flush."""
    check_pack(cards)
    score = count_hand(cards, None)
    return score._replace(items=tuple(i for i in score.items if i.kind != "flush"), unsettled=())


def listed_hand_report(hand: hands.TypedHand, number: int, explain: bool, as_json: bool) -> Report:
    """Count the hand on line `number` of a file. People are shown just one row for it."""
    if as_json:
        report = _hand_report(hand, (), explain)
        return report._replace(json={"line": number, **report.json})
    score = count_hand(hand.cards, hand.starter, hand.crib, hand.words)
    return _judged(
        Report([hand_row(number, score)], {}),
        score,
        all_claims(hand.claim, ()),
        explain,
        brief=True,
    )


def _hand_report(hand: hands.TypedHand, claims: Sequence[int], explain: bool) -> Report:
    """Count a hand that has been read. With no starter, add what each cut would bring."""
    score = count_hand(hand.cards, hand.starter, hand.crib, hand.words)
    claims = all_claims(hand.claim, claims)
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
