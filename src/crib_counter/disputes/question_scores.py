"""Scoring the cards that were read from a question, and judging the totals claimed for them."""

from typing import NamedTuple

from crib_counter.api import PlayScore, names_of
from crib_counter.cards import Card, Cards, check_pack, faces
from crib_counter.display.hand import (
    ENDINGS,
    crib_flush_note,
    hand_heading,
    item_rows,
    spoken_count,
)
from crib_counter.display.lines import Line, line
from crib_counter.disputes import verdicts
from crib_counter.disputes.counting import is_part_of_a_hand, score_of
from crib_counter.disputes.mistakes import Mistake, play_mistakes, show_mistakes
from crib_counter.disputes.pegging import play_rows, start_note
from crib_counter.disputes.reading.card_rows import CardsInQuestion
from crib_counter.disputes.reading.unread_suits import has_unread_suits
from crib_counter.disputes.sentences import Sentence
from crib_counter.game.claims import Claim
from crib_counter.notation.hands import TypedHand
from crib_counter.rules import CRIB_SIZE, Variant
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.play import Play, make_moves
from crib_counter.scoring.show import HandScore, check_size
from crib_counter.text import listed


class ScoredCards(NamedTuple):
    """A hand or a play from a question, with its score."""

    subject: TypedHand | PlayScore
    cards: Cards
    items: tuple[Item, ...]  # in a play, only what the last card scores, without the go
    lines: list[Line]
    mistakes: list[Mistake]  # the ways in which it could be counted too high
    claims: tuple[Claim, ...] = ()
    # What it may score, if the question speaks of suits that weren't read and that would matter.
    totals_by_suits: tuple[int, ...] = ()

    @property
    def is_a_play(self) -> bool:
        return isinstance(self.subject, PlayScore)

    def verdict_lines(self) -> list[Line]:
        if not self.totals_by_suits:
            return verdicts.who_is_right(self.claims)
        verdict = f"It depends on the suits: it is {listed(self.totals_by_suits, 'or')}."
        return [line(verdict, style="strong")]

    def json(self) -> dict[str, object]:
        claims = [verdicts.claim_json(claim) for claim in self.claims]
        if self.totals_by_suits:
            claims = [claim | {"verdict": "depends_on_suits"} for claim in claims]
        return {
            "kind": "play" if self.is_a_play else "hand",
            "cards": list(map(str, self.cards)),
            "points": points_of(self.items),
            "totals_by_suits": list(self.totals_by_suits),
            "claims": claims,
        }


def scored_cards(
    sentence: Sentence, width: int, variant: Variant, turned: Card | None
) -> list[ScoredCards]:
    """Score each hand and play of a sentence, or refuse them if one of them is impossible."""
    return [
        _scored_play(sentence, cards, width, variant)
        if cards.kind == "play"
        else _scored_hand(sentence, cards, variant, turned)
        for cards in sentence.hands_and_plays
    ]


def _scored_hand(
    sentence: Sentence, cards: CardsInQuestion, variant: Variant, turned: Card | None
) -> ScoredCards:
    hand = _hand_of(cards, variant, turned)
    score = score_of(hand, variant)
    scored = ScoredCards(hand, score.cards, score.items, [], show_mistakes(score))
    if is_part_of_a_hand(hand, variant):
        return scored._replace(lines=_part_lines(score))
    claims = tuple(Claim(score, each) for each in sentence.totals_claimed(score))
    scored = scored._replace(lines=_hand_lines(score), claims=claims)
    if score.unsettled and has_unread_suits(sentence.rows):
        totals = {score.total, *map(score.total_with, score.unsettled)}
        return scored._replace(totals_by_suits=tuple(sorted(totals)))
    return scored


def _hand_of(cards: CardsInQuestion, variant: Variant, turned: Card | None) -> TypedHand:
    """Return the hand with its starter: the card so marked, or its last, or the one turned up."""
    held, starter, crib = cards.cards, cards.starter, cards.kind == "crib"
    size = CRIB_SIZE if crib else variant.kept
    if starter is None and len(held) == size + 1:
        held, starter = held[:-1], held[-1]
    if len(held) >= size:
        check_size(held, size, crib, starter)
        starter = starter or turned
    check_pack((*held, starter) if starter else held)
    return TypedHand(held, starter, crib)


def _hand_lines(score: HandScore) -> list[Line]:
    total = line(f"{spoken_count(score)} ", ("strong", f"Total {score.total}."))
    lines = [hand_heading(score), *item_rows(score), total]
    if no_flush := crib_flush_note(score):
        lines.append(line(no_flush))
    if score.unsettled:
        possible = {"a flush": score.flushes_possible, "nobs": score.nobs_possible}
        what = listed((name for name in possible if possible[name]), "or")
        note = f"To have {what} counted, write each card with its suit, like 5H."
        lines.append(line(note, style="quiet"))
    return lines


def _part_lines(score: HandScore) -> list[Line]:
    return [
        line(("quiet", "Part of a hand  "), faces(score.cards)),
        *item_rows(score),
        line(f"These cards score {score.total or 'nothing'}.", style="strong"),
        line("The rest of the hand may add to that.", style="quiet"),
    ]


def _scored_play(
    sentence: Sentence, cards: CardsInQuestion, width: int, variant: Variant
) -> ScoredCards:
    check_pack(cards.cards)
    players = names_of(2 if len(cards.cards) <= 2 * variant.kept else 4, variant)
    play, events = make_moves(Play(players, variant, turn=0, unseen=cards.start), cards.moves)
    score, last = PlayScore(play, tuple(events), moves=cards.moves), play.laid[-1]
    items = tuple(item for item in last.items if item.kind not in ENDINGS)
    go = "" if items == last.items else ", apart from its 1 for being last"
    why = f" for {listed(map(verdicts.item_with_cards, items))}" if items else ""
    total = line(("strong", f"The last card scores {points_of(items)}"), f"{why}{go}.")
    lines = [line(("quiet", "Play  "), faces(cards.cards)), *play_rows(score, width), total]
    if note := start_note(score):
        lines.append(line(note, style="quiet"))
    claims = tuple(Claim(play.laid, each) for each in sentence.totals_claimed(play.laid))
    return ScoredCards(score, cards.cards, items, lines, play_mistakes(play.laid), claims)
