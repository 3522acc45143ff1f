"""`crib count` left open beside a wooden board, answering one line after another."""

from contextlib import suppress
from dataclasses import dataclass

from crib_counter.cards import Card, written
from crib_counter.display import output
from crib_counter.display.output import Report
from crib_counter.display.terminal import ask_until, input_lines
from crib_counter.disputes.counting import count_report
from crib_counter.disputes.mentions import holds
from crib_counter.disputes.pegging import peg_report
from crib_counter.disputes.questions import question_report
from crib_counter.disputes.sentences import is_question, is_sentence, read_sentence
from crib_counter.disputes.tellings import Telling
from crib_counter.errors import CribError, Unreadable
from crib_counter.notation.hands import CLAIM, read_card, take_words, with_claim_marked
from crib_counter.notation.plays import write_moves
from crib_counter.notation.wordings import wording
from crib_counter.notation.words import FILLER, without
from crib_counter.rules import Variant
from crib_counter.text import tidy

_HELP = (
    'Type a hand (7 8 8 9 K), a play (peg 7 8 9) or a question. "I say 12", "crib" and "why" are '
    'about the last cards. "cut 5" sets the starter, and "cut" clears it. "done" leaves.'
)


@dataclass
class _Checker:
    """The flags that it was opened with, and the last cards that were shown."""

    variant: Variant
    cut: Card | None
    crib: bool
    explain: bool
    cards: str = ""
    start: int | None = None  # the count that they were laid on, or None for a hand
    lacks_starter: bool = False

    def answer(self, text: str) -> Report | None:
        word, _, rest = text.partition(" ")
        word = word.lower()
        if text.lower() in ("quit", "exit", "q", "done"):
            raise EOFError
        if text.lower() in ("", "help", "?"):
            raise Unreadable(_HELP)
        if found := wording("<starter_alone>").fullmatch(text):
            self.cut = read_card(found[1]) if found[1] else None
            return self._shown(self.cards, None) if self.cut and self.lacks_starter else None
        if text.lower().rstrip("?") in ("why", "explain"):
            return self._shown(self._last(), self.start, explain=True)
        question = rest if word == "rules" else text
        said = read_sentence(question, self.variant.kept)
        only_totals = said.totals and not (said.seen.cards or holds(r"nobs|flush|\bfor\b", text))
        is_a_claim = holds("^(?:is it|is that|i|he|she|we) ", text) or not is_question(text)
        if only_totals and is_a_claim:
            return self._shown(self._last(), self.start, said.totals)
        if word == "peg" and not is_sentence(rest):
            return self._shown(rest, 0)
        if word != "rules" and not is_question(text):
            hand = with_claim_marked(rest if word == "count" else text)
            if not without((*FILLER, "crib"), take_words(hand)[0]):  # just a claim or such a word
                last = self._last().removesuffix(f" {hand}")  # it may have been said already
                return self._shown(f"{last} {hand}", self.start)
            try:
                return self._shown(hand, None)
            except CribError:
                if not is_sentence(text):
                    raise
        report = question_report(question, output.width(), self.variant, self.cut)
        if report.json.get("counted"):
            self._remember(said.tellings[0])
        return report

    def _remember(self, told: Telling) -> None:
        if told.kind == "play":
            self.cards, self.start = write_moves(told.moves, ()), told.start
            self.lacks_starter = False
        else:
            self.cards = written(told.with_starter) + " crib" * (told.kind == "crib")
            self.start = None
            self.lacks_starter = not (self.cut or told.starter or told.cards[self.variant.kept :])

    def _last(self) -> str:
        if not self.cards:
            raise Unreadable("Type a hand first, and then what is said about it.")
        return self.cards

    def _shown(
        self, cards: str, start: int | None, claims: tuple[int, ...] = (), explain: bool = False
    ) -> Report:
        """Score a hand, or a play from the count `start`, and remember it."""
        variant, explain = self.variant, explain or self.explain
        if start is None:
            report = count_report(
                cards, variant, crib=self.crib, claims=claims, explain=explain, turned=self.cut
            )
        else:
            report = peg_report(
                cards, output.width(), variant, start=start, claims=claims, explain=explain
            )
        self.cards, self.start = CLAIM.sub("", cards), start
        self.lacks_starter = "cuts" in report.json
        return report


def stay_open(variant: Variant, cut: Card | None, crib: bool, explain: bool, as_json: bool) -> int:
    """Answer each hand, claim or question that is typed, until the player leaves."""
    checker, typed = _Checker(variant, cut, crib, explain), input_lines()
    output.complain(_HELP)
    with suppress(EOFError):
        while True:
            output.complain("")
            prompt = f"Starter {checker.cut.face}. Hand> " if checker.cut else "Hand> "
            if report := ask_until(prompt, lambda text: checker.answer(tidy(text)), typed):
                report.send(as_json)
    return output.DONE
