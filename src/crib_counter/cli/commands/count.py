"""crib count."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from typer import Argument, Option

from crib_counter.cards import Cards, check_pack
from crib_counter.cli import status
from crib_counter.cli.options import Claimed, Explain, Json, Words
from crib_counter.cli.report import Report
from crib_counter.errors import Ambiguous, CribError, FileProblem, Unreadable
from crib_counter.notation.hands import Hand, one_claim, read_card, read_hand, take_words
from crib_counter.render import output
from crib_counter.render.hand import hand_json, hand_lines, hand_row, part_lines
from crib_counter.render.lines import BLANK
from crib_counter.rules import SIX_CARD, Variant
from crib_counter.scoring.refusals import WrongSize
from crib_counter.scoring.show import count_hand
from crib_counter.scoring.suits import NOTHING_SAID
from crib_counter.text import tidy

GROUP = "Count and settle"


def count(
    cards: Annotated[Words, Argument(metavar="CARDS", help="The hand, then the starter.")] = None,
    starter: Annotated[
        str | None, Option("--starter", "--cut", "-s", metavar="CARD", help="The starter.")
    ] = None,
    crib: Annotated[bool, Option("--crib", help="Count it as the crib.")] = False,
    claim: Claimed = None,
    explain: Explain = False,
    variant: Variant = SIX_CARD,
    file: Annotated[
        str | None, Option("--file", metavar="FILE", help="A list or sheet; - is standard input.")
    ] = None,
    json: Json = False,
) -> int:
    """Count a hand or crib, point by point.

    Suits are optional. With no starter, it shows what each cut would bring.

    \b
    Examples:
      crib count 2H 3S KD KC --starter QH
      crib count 555J5 nobs
      crib count 8 8 9 10 cut 8 --claim 18
      crib count 4 5 6 6
    """
    return Counter(crib, explain, variant, json).run(" ".join(cards or ()), starter, claim, file)


class Counter(NamedTuple):
    """The options that apply alike to one hand and to each hand of a file."""

    crib: bool
    explain: bool
    variant: Variant
    json: bool

    def run(self, text: str, starter: str | None, claim: int | None, file: str | None) -> int:
        if file is not None:
            if text or starter is not None or claim is not None:
                raise Ambiguous("With --file, cards, starters and claims go on the file's lines.")
            return self._run_file(file)
        if not text.strip():
            error = Unreadable("No cards were given. Give four and the starter, like this:")
            raise error.with_paste("crib count 2H 3S KD KC QH")
        cut = None if starter is None else read_card(starter)
        try:
            hand = read_hand(text, self.variant.kept, self.crib, cut)
        except WrongSize as wrong:
            _, words, said = take_words(tidy(text))
            claim = one_claim(said, claim)
            if claim is None or len(wrong.cards) != 3 or wrong.starter or words != NOTHING_SAID:
                raise
            return self._report_part(wrong.cards, claim)
        return self._report(hand._replace(claim=one_claim(hand.claim, claim)))

    def _report_part(self, cards: Cards, claim: int) -> int:
        """A dispute over three cards of a hand, which are too few for a flush."""
        from crib_counter.cli.verdict import dispute_hand

        check_pack(cards)
        score = count_hand(cards, None)
        items = tuple(item for item in score.items if item.kind != "flush")
        score = score._replace(items=items, unsettled=())
        report = Report(part_lines(score), hand_json(score))
        return dispute_hand(report, score, claim, self.explain, brief=False).send(self.json)

    def _run_file(self, file: str) -> int:
        from pathlib import Path

        from crib_counter.cli.shell import STANDARD_INPUT, input_lines
        from crib_counter.record.textfile import numbered_lines, opened

        if file == "-":
            return self._count_lines(input_lines(), STANDARD_INPUT)
        with opened(Path(file)) as stream:
            return self._count_lines(numbered_lines(stream, file), file)

    def _count_lines(self, lines: Iterator[tuple[int, str]], name: str) -> int:
        from crib_counter.record.hand_lists import read_hands
        from crib_counter.wording.refusals import worded

        worst = None
        for number, hand in read_hands(lines, name, self.variant.kept, self.crib, output.complain):
            try:
                if isinstance(hand, CribError):
                    raise hand
                result = self._report(hand, number)
            except CribError as error:
                output.complain(f"{name}, line {number}: {worded(error, 'command')}")
                result = status.REFUSED
            worst = max(worst or status.DONE, result)
        if worst is None:
            raise FileProblem(
                f"{name} is empty of hands. Give it a hand a line: 2H 3S KD KC QH claim 8."
            )
        return worst

    def _report(self, hand: Hand, number: int | None = None) -> int:
        """`number` is the hand's line, in a file."""
        score = count_hand(hand.cards, hand.starter, hand.crib, hand.words)
        if self.json:
            report = Report(
                [], {**({} if number is None else {"line": number}), **hand_json(score)}
            )
        else:
            report = Report(hand_lines(score) if number is None else [hand_row(number, score)], {})
        # The referee and the coach are loaded only for the hands that need them.
        if hand.claim is not None or self.explain:
            from crib_counter.cli.verdict import dispute_hand

            report = dispute_hand(report, score, hand.claim, self.explain, brief=number is not None)
        if score.starter is None and (self.json or number is None):
            from crib_counter.coach.starters import outlook
            from crib_counter.render.advice import outlook_json, outlook_lines

            cuts = outlook(score)
            report.lines.extend([BLANK, *outlook_lines(cuts)])
            report.json["cuts"] = outlook_json(cuts)
        return report.send(self.json)
