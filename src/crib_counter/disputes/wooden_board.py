"""The checker: `crib count` left open beside a wooden board, answering one line after another.

`crib rules` opens it too, to ask for the cards of a question.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from crib_counter.api import PlayScore
from crib_counter.cards import Card
from crib_counter.display import output
from crib_counter.display.lines import line, paragraphs
from crib_counter.display.output import Report
from crib_counter.display.terminal import ask_until, input_lines
from crib_counter.disputes.counting import (
    CountRequest,
    hand_report,
    is_part_of_a_hand,
    requested_hand,
    score_of,
    with_borrowed_starter,
)
from crib_counter.disputes.pegging import PegRequest, peg_report, play_report, requested_play
from crib_counter.disputes.questions import EXAMPLE_HAND, EXAMPLE_PLAY, answer_question
from crib_counter.disputes.sentences import is_question, is_sentence, read_sentence
from crib_counter.errors import CribError, Unreadable
from crib_counter.notation.cards import without_articles
from crib_counter.notation.hands import TypedHand, read_card, take_words, with_claim_marked
from crib_counter.notation.wordings import wording
from crib_counter.notation.words import FILLER, without
from crib_counter.rules import CRIB_SIZE
from crib_counter.scoring.show import check_size
from crib_counter.scoring.suits import NOTHING_SAID, SuitWords
from crib_counter.text import tidy

_HELP = (
    'Type a hand (7 8 8 9 K), a play (peg 7 8 9) or a question. "I say 12", "crib" and "why" are '
    'about the last cards. "cut 5" sets the starter, and "cut" clears it. "done" leaves.'
)
_ASK_FOR_CARDS = (
    f"To score the cards, type a hand and then its starter ({EXAMPLE_HAND}), or peg and a play "
    f"(peg {EXAMPLE_PLAY})."
)


def stay_open(flags: CountRequest, as_json: bool) -> int:
    """Answer each hand, claim or question that is typed, until the player leaves."""
    output.complain(_HELP)
    return _Checker(flags, cut=flags.starter).run("Hand> ", as_json)


def ask_for_cards() -> int:
    """Ask for the cards that a question didn't make plain, until Enter alone is pressed."""
    output.complain("")
    output.complain(f'{_ASK_FOR_CARDS} Then "I say 12" has a total judged. Enter alone leaves.')
    return _Checker(CountRequest(""), enter_leaves=True).run("Cards> ", as_json=False)


@dataclass
class _Checker:
    """The flags that the checker was opened with, and what it remembers from line to line."""

    flags: CountRequest
    cut: Card | None = None
    enter_leaves: bool = False
    last: TypedHand | PlayScore | None = None  # the cards that a remark would be about

    def run(self, prompt: str, as_json: bool) -> int:
        typed = input_lines()
        with suppress(EOFError):
            while True:
                output.complain("")
                starter = f"Starter {self.cut.face}. " if self.cut else ""
                if report := ask_until(starter + prompt, self._answer, typed):
                    report.send(as_json)
        return output.DONE

    def _answer(self, typed: str) -> Report | None:
        """Return the report on a line, if it has one. A word for leaving raises EOFError."""
        text = tidy(typed)
        word, _, rest = text.partition(" ")
        if text.lower() in ("quit", "exit", "q", "done") or (self.enter_leaves and not text):
            raise EOFError
        if text.lower() in ("", "help", "?"):
            raise Unreadable(_HELP)
        if found := wording("<starter_alone>").fullmatch(text):
            return self._set_cut(read_card(found[1]) if found[1] else None)
        if text.lower().rstrip("?") in ("why", "explain"):
            return self._show(self._last_cards(), explain=True)
        if word.lower() == "rules":
            return self._question(rest)
        if word.lower() == "peg" and not is_sentence(rest):
            return self._play(rest)
        if claims := self._totals_for_last_cards(text):
            return self._show(self._last_cards(), claims)
        if is_question(text):
            return self._question(text)
        try:
            return self._hand_or_remark(rest if word.lower() == "count" else text)
        except CribError:
            if not is_sentence(text):
                raise
        return self._question(text)

    def _set_cut(self, cut: Card | None) -> Report | None:
        """Keep the starter for later hands. If the last hand lacks one, count that again."""
        last, self.cut = self.last, cut
        if not cut or not isinstance(last, TypedHand) or last.starter:
            return None
        if is_part_of_a_hand(last, self.flags.variant):
            return None
        return self._show(with_borrowed_starter(last, cut))

    def _totals_for_last_cards(self, text: str) -> list[int]:
        """Return the totals claimed by a line that has no cards of its own, as "I say 12" is."""
        sentence = read_sentence(text, self.flags.variant.kept)
        if self.last is None or sentence.rows.of_kind("cards") or sentence.rows.of_kind("doubt"):
            return []
        if isinstance(self.last, PlayScore):
            return sentence.totals_claimed(self.last.plays)
        return sentence.totals_claimed(score_of(self.last, self.flags.variant))

    def _hand_or_remark(self, text: str) -> Report:
        """Count a new hand; or the last cards again, if the line is just a word such as "nobs"."""
        rest, words, claim = take_words(without_articles(with_claim_marked(text)))
        if without((*FILLER, "crib"), rest):
            request = self.flags._replace(cards=text, starter=None, turned=self.cut)
            return self._show(requested_hand(request))
        last, claims = self._last_cards(), [] if claim is None else [claim]
        says_crib = "crib" in rest.lower().split()
        if isinstance(last, PlayScore):
            if says_crib or words != NOTHING_SAID:
                raise Unreadable("That is said of a hand, and the last cards were a play.")
            return self._show(last, claims)
        if says_crib:
            check_size(last.cards, CRIB_SIZE, True, last.starter)
            last = last._replace(crib=True)
        return self._show(last._replace(words=_with_words(last.words, words)), claims)

    def _play(self, text: str) -> Report:
        request = PegRequest(text, self.flags.variant, explain=self.flags.explain)
        report = peg_report(request, output.width())
        self.last = requested_play(request)
        return report

    def _question(self, text: str) -> Report:
        answer = answer_question(text, output.width(), self.flags.variant, self.cut)
        if len(answer.scored) == 1:
            self.last = answer.scored[0].subject
        elif answer.scored or answer.needs_cards:
            self.last = None  # a total that is said next mustn't be held against other cards
        if not answer.needs_cards:
            return answer.report
        return answer.report._replace(lines=paragraphs(answer.report.lines, [line(_ASK_FOR_CARDS)]))

    def _last_cards(self) -> TypedHand | PlayScore:
        if self.last is None:
            raise Unreadable("Type a hand first, and then what is said about it.")
        return self.last

    def _show(
        self, cards: TypedHand | PlayScore, claims: Sequence[int] = (), explain: bool = False
    ) -> Report:
        """Return the report on a hand or a play, and remember those cards."""
        explain = explain or self.flags.explain
        if isinstance(cards, PlayScore):
            return play_report(cards, output.width(), claims, explain)
        report = hand_report(cards, self.flags.variant, claims, explain)
        self.last = cards._replace(claim=None)
        return report


def _with_words(earlier: SuitWords, later: SuitWords) -> SuitWords:
    """Return all that has been said of the suits. The later word on nobs, or on a flush, stands."""
    if later.nobs is not None:
        earlier = earlier._replace(nobs=later.nobs)
    if later.flush is not None:
        earlier = earlier._replace(flush=later.flush, flush_of=later.flush_of)
    return earlier
