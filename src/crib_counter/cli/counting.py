"""crib count."""

from collections.abc import Iterable
from typing import NamedTuple

from crib_counter.cli import status
from crib_counter.cli.report import Report
from crib_counter.errors import Ambiguous, CribError, FileProblem, Unreadable
from crib_counter.notation.hands import Hand, one_claim, read_card, read_hand
from crib_counter.render import output
from crib_counter.render.hand import hand_json, hand_lines, hand_row
from crib_counter.render.lines import BLANK
from crib_counter.rules import variant_of
from crib_counter.scoring.show import count_hand


class Counter(NamedTuple):
    """The options that apply alike to one hand and to each hand of a file."""

    crib: bool
    explain: bool
    five_card: bool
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
        hand = read_hand(text, variant_of(self.five_card).kept, self.crib, cut)
        return self._report(hand._replace(claim=one_claim(hand.claim, claim)))

    def _run_file(self, file: str) -> int:
        from pathlib import Path

        from crib_counter.cli.shell import STANDARD_INPUT, input_lines
        from crib_counter.record.textfile import numbered_lines, opened

        if file == "-":
            return self._count_lines(input_lines(), STANDARD_INPUT)
        with opened(Path(file)) as stream:
            return self._count_lines(numbered_lines(stream, file), file)

    def _count_lines(self, lines: Iterable[tuple[int, str]], name: str) -> int:
        from crib_counter.record.textfile import split_comment

        worst = None
        for number, raw in lines:
            try:
                if not (text := split_comment(raw)[0]):
                    continue
                hand = read_hand(text, variant_of(self.five_card).kept, self.crib)
                result = self._report(hand, number)
            except CribError as error:
                title = " If this is a title or a header, put # before it." * (worst is None)
                output.complain(f"{name}, line {number}: {error}{title}")
                result = status.REFUSED
            worst = max(worst or status.DONE, result)
        if worst is None:
            raise FileProblem(f"{name} is empty. Give it a hand a line: 2H 3S KD KC QH claim 8.")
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
            from crib_counter.cli.disputing import dispute_hand

            report = dispute_hand(report, score, hand.claim, self.explain, brief=number is not None)
        if score.starter is None and (self.json or number is None):
            from crib_counter.coach.cuts import outlook
            from crib_counter.render.advice import outlook_json, outlook_lines

            cuts = outlook(score)
            report.lines.extend([BLANK, *outlook_lines(cuts)])
            report.json["cuts"] = outlook_json(cuts)
        return report.send(self.json)
