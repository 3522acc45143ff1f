"""Answering a question on the rules: first the score of any cards in it, and then the rule.

The table calls `is_question` on every key press, so the rulebook is imported only for an answer.
"""

from functools import partial
from typing import NamedTuple

from crib_counter.api import score_typed_play
from crib_counter.cards import Card, Cards, faces, written
from crib_counter.data import data_toml
from crib_counter.display.hand import ENDINGS, hand_heading, item_rows, spoken_count
from crib_counter.display.lines import Line, line, paragraphs
from crib_counter.display.output import Report
from crib_counter.disputes.counting import count_part
from crib_counter.disputes.mistakes import Mistake, facts, play_mistakes, show_mistakes
from crib_counter.disputes.pegging import play_rows
from crib_counter.disputes.verdicts import item_with_cards
from crib_counter.errors import CribError
from crib_counter.notation.hands import read_card, read_hand
from crib_counter.notation.plays import read_moves, write_moves
from crib_counter.notation.words import wording
from crib_counter.rules import ANY_CARD_FITS, CRIB_SIZE, SIX_CARD, THIRTY_ONE, Variant
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.lay import count_of
from crib_counter.scoring.play import Move
from crib_counter.scoring.show import count_hand
from crib_counter.text import listed, pattern, tidy

_DATA = "disputes/questions.toml"
_wording = partial(wording, file=_DATA)


def is_question(text: str) -> bool:
    """Return whether a line is plainly a question, such as "who goes first" or "7 8 9 a run?"."""
    said = " ".join(text.partition("#")[0].replace("\u2019", "'").split())
    return " " in said and bool(_wording("asking").search(said))


class _Row(NamedTuple):
    """Cards that a question names together, and whether it says that they were laid or held."""

    moves: list[Move]  # with any gos
    laid: bool
    held: bool

    @property
    def cards(self) -> Cards:
        return tuple(move.what for move in self.moves if isinstance(move.what, Card))


class _Reading(NamedTuple):
    """Cards from a question, scored as a "hand" or as a "play"."""

    kind: str
    cards: Cards
    items: tuple[Item, ...]
    mistakes: list[Mistake]
    lines: list[Line]


def question_report(
    text: str, width: int, variant: Variant = SIX_CARD, turned: Card | None = None
) -> Report:
    """Return the whole answer of `crib rules`. With no question, it is the list of topics.

    A hand in the question that has no starter of its own borrows the one `turned` up.
    """
    from crib_counter.rulebook import answers

    if not text.strip():
        return Report(answers.topics_lines(width), answers.topics_json())
    text = tidy(text).replace("\u2019", "'")
    try:
        readings, parts = _readings(text, width, variant, turned), []
    except CribError as error:
        readings, parts = [], [[line(f"The cards weren't scored. {error.told_at('command')}")]]
    try:
        found = answers.answer(text)
    except CribError:
        if not (readings or parts):
            raise
        found = answers.answer("show")
    if readings:
        name, *others = _deciding_topics(text, readings, found.topic.name if found.sure else "")
        found = answers.answer(name)._replace(see_also=others[:2])
    for each in readings:
        slips = [slip for slip in each.mistakes if slip.topic == found.topic.name]
        parts.append([*each.lines, *map(line, facts(slips))])
    counted = [
        {"kind": each.kind, "cards": list(map(str, each.cards)), "points": points_of(each.items)}
        for each in readings
    ]
    lines = paragraphs(*parts, answers.answer_lines(found, examples=not readings))
    return Report(lines, {**answers.answer_json(found), "counted": counted})


def _deciding_topics(text: str, readings: list[_Reading], searched: str) -> list[str]:
    """Return the topics that bear on a question with cards, in the order of questions.toml."""
    tables = data_toml(_DATA)["topics"]
    in_play = all(each.kind == "play" for each in readings)
    topics: dict[str, dict[str, str]] = tables["play" if in_play else "hand"]
    kinds = {item.kind for each in readings for item in each.items}
    slips = {slip.topic for each in readings for slip in each.mistakes if slip.tempting}
    by_cards = [name for name, row in topics.items() if row["kind"] in kinds or name in slips]
    by_words = [n for n, row in topics.items() if pattern(rf"\b(?:{row['words']})\b").search(text)]
    by_both = [name for name in by_words if name in by_cards]
    what_next = [name for name in tables["what_next"] if name == searched]
    general = ["play" if each.kind == "play" else "show" for each in readings]
    return list(dict.fromkeys([*by_both, *by_words, *what_next, *by_cards, *general]))


def _readings(text: str, width: int, variant: Variant, turned: Card | None) -> list[_Reading]:
    """Score each row of cards as a hand or as a play, or as both if nothing says which it is."""
    hand_said, play_said, crib, total_asked = (
        bool(_wording(f"of_a_{name}").search(text)) for name in ("hand", "play", "crib", "total")
    )
    rows, starter = _rows_in(text)
    play_said = play_said and not starter and not any(row.laid and row.moves[1:] for row in rows)
    readings = []
    for row in rows:
        size = len(row.cards)
        laid = row.laid or (size > CRIB_SIZE + 1 and not (hand_said or starter or row.held))
        if not laid and (hand_said or not play_said) and size + bool(starter) > 2:
            readings.append(_as_hand(row.cards, starter, turned, crib, variant))
        surely_hand = starter or hand_said or row.held or (total_asked and size > variant.kept)
        could_be_play = size > 2 and not surely_hand and count_of(row.cards) <= THIRTY_ONE
        if size > 1 and (laid or play_said or could_be_play):
            readings.append(_as_play(row, width, variant))
    return readings


def _rows_in(text: str) -> tuple[list[_Row], Card | None]:
    """Return the rows of cards in a question, and the starter if it names one."""
    for name, replacement in data_toml(_DATA)["replacements"].items():
        text = _wording(name).sub(replacement, text)
    starter, rows, end = None, list[_Row](), 0
    if cut := _wording("starter").search(text):
        starter, text = read_card(cut[1] or cut[2]), f"{text[: cut.start()]}_{text[cut.end() :]}"
    for found in _wording("row").finditer(text):
        before, after, end = text[end : found.start()], text[found.end() :], found.end()
        says = {cue for cue in data_toml(_DATA)["cues"] if _wording(f"{cue}_before").search(before)}
        laid = "laid" in says or bool(_wording("laid_after").match(after))
        if _wording("card").fullmatch(found[0]) and not says & {"laid", "joined", "beneath"}:
            continue
        row = _Row(list(read_moves(found[0], ())), laid, "held" in says and not laid)
        last = rows[-1] if rows else _Row([], False, True)
        ended = "led" in says or ("break" in says and count_of(last.cards) <= ANY_CARD_FITS)
        if "beneath" in says and last.laid:
            last.moves[:0] = row.moves
        elif not rows or ended or (last.held if laid else "joined" not in says):
            rows.append(row)
        elif not ("the" in says and set(row.cards) <= set(last.cards)):
            rows[-1] = last._replace(moves=last.moves + row.moves, laid=last.laid or laid)
    return rows, starter


def _as_hand(
    held: Cards, cut: Card | None, turned: Card | None, crib: bool, variant: Variant
) -> _Reading:
    if len(held) < variant.kept:
        score = count_part((*held, cut) if cut else held)
    else:
        borrowed = turned if len(held) == (CRIB_SIZE if crib else variant.kept) else None
        hand = read_hand(written(held), variant.kept, crib, cut or borrowed)
        score = count_hand(hand.cards, hand.starter, crib)
    total = line(f"{spoken_count(score)} ", ("strong", f"Total {score.total}."))
    lines = [hand_heading(score), *item_rows(score), total]
    if score.nobs_possible or score.flushes_possible:
        lines.append(line("Give the suits to have any flush or nobs counted.", style="quiet"))
    return _Reading("hand", score.cards, score.items, show_mistakes(score), lines)


def _as_play(row: _Row, width: int, variant: Variant) -> _Reading:
    players = 2 if len(row.cards) <= 2 * variant.kept else 4
    score = score_typed_play(write_moves(row.moves, ()), players, False, variant)
    last = score.plays[-1]
    items = tuple(item for item in last.items if item.kind not in ENDINGS)
    go = "" if items == last.items else ", apart from its 1 for being last"
    why = f" for {listed(map(item_with_cards, items))}" if items else ""
    total = line(("strong", f"The last card scores {points_of(items)}"), f"{why}{go}.")
    lines = [line(("quiet", "Play  "), faces(row.cards)), *play_rows(score, width), total]
    return _Reading("play", row.cards, items, play_mistakes(score.plays), lines)
