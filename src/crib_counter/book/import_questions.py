"""The questions of an import. A terminal asks each; elsewhere a refusal names its flag."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from crib_counter.book.adding import result_text
from crib_counter.book.answers import ImportAnswers
from crib_counter.book.comparing import Doubt, Settlement, settled
from crib_counter.book.import_plan import ImportPlan
from crib_counter.book.likeness import BookGame, SheetRow
from crib_counter.book.versions import PASTE
from crib_counter.display import output
from crib_counter.display.lines import Line, line
from crib_counter.display.terminal import at_terminal, chosen
from crib_counter.errors import Ambiguous
from crib_counter.text import counted, listed, quoted

MOST_LISTED = 20  # games, in one list
_TAKE_OUT_FLAGS = "Give --replace to take out what the sheet no longer has, or --keep to keep it."
_SAME_FLAGS = "Give --same if the book has the doubtful rows' games, or --different to add them."


class FlagAnswers(NamedTuple):
    """The answers that were given as flags. None is no answer."""

    replace: bool | None  # --replace or --keep
    same: bool | None  # --same or --different
    yes: bool


class Decision(NamedTuple):
    outcome: Settlement
    out: list[BookGame]  # the games to take out


@dataclass
class ColumnQuestions:
    """Asks whether a doubtful column is a player's, unless that was answered for the same file."""

    file: str
    earlier: ImportAnswers
    answered: dict[tuple[str, str, str], bool] = field(default_factory=dict)  # to be remembered

    def is_player(self, tab: str, title: str) -> bool | None:
        column = (self.file, tab, title.casefold())
        if column in self.earlier.players:
            return self.earlier.players[column]
        if not at_terminal():
            return None
        where = f" in the tab {quoted(tab)}" if tab else ""
        question = f"The column {quoted(title)}{where} never wins. Is it a player?"
        answer = chosen(question, ("y", "n"), "Give --column or --ignore.") == "y"
        if self.file != PASTE:
            self.answered[column] = answer
        return answer


def decide(plan: ImportPlan, flags: FlagAnswers, dry_run: bool) -> Decision:
    """Settle the doubtful rows and the lost games, by the flags or by asking.

    A dry run asks nothing. It lists what would be asked, and leaves those rows and games alone.
    """
    may_ask, replace = at_terminal() and not dry_run, flags.replace
    if may_ask and plan.lost and replace is None and flags.same is None:
        replace = _asked_to_take_out(plan.lost)  # first, since that may leave no row in doubt
    leaving = set(plan.lost if replace else ())
    games = [game for game in plan.games if game not in leaving]
    if may_ask or flags.same is not None:
        outcome, unanswered = settled(plan.tabs, games, _DoubtQuestions(flags.same).which_game), []
    else:
        outcome = settled(plan.tabs, games, lambda doubt: None)
        unanswered = outcome.doubts
    # Whether a row is a lost game or another one, the answer says that the game was played.
    spoken_for = set() if unanswered else {game for each in outcome.doubts for game in each.games}
    lost = [game for game in plan.lost if game not in spoken_for]
    if may_ask and lost and replace is None:
        replace = _asked_to_take_out(lost)
    _list_or_refuse(unanswered, lost if replace is None else [], dry_run)
    for doubt in unanswered:
        del outcome.new[doubt.row]
    return Decision(outcome, lost if replace else [])


def _list_or_refuse(doubts: list[Doubt], lost: list[BookGame], dry_run: bool) -> None:
    """Show what nobody can be asked about. Unless this is a dry run, that ends the import."""
    flags = []
    if lost:
        output.show(_lost_lines(lost), sys.stderr)
        flags.append(_TAKE_OUT_FLAGS)
    if doubts:
        title = line(f"The book may have the games of {counted(len(doubts), 'row')} already:")
        output.show([title, *(each for d in doubts for each in _doubt_lines(d))], sys.stderr)
        flags.append(_SAME_FLAGS)
    if flags and not dry_run:
        raise Ambiguous(" ".join(["Nothing was added.", *flags]))
    for each in flags:
        output.complain(each)


def _asked_to_take_out(lost: list[BookGame]) -> bool:
    output.show(_lost_lines(lost), sys.stderr)
    return chosen("Take them out of the book?", ("y", "n"), _TAKE_OUT_FLAGS) == "y"


class _DoubtQuestions:
    """Asks about one row at a time, unless `same` holds the answer for all that are left."""

    def __init__(self, same: bool | None) -> None:
        self._same = same

    def which_game(self, doubt: Doubt) -> BookGame | None:
        if self._same is not None:
            return doubt.likeliest() if self._same else None
        games = _by_text(doubt.games)
        lines = [line(_row_title(doubt.row))]
        if len(games) == 1:
            lines += [line(f"  may be {text}") for text in games]
            question, numbers = "Is it that game?", []
        else:
            lines += [line(f"  {number}. {text}") for number, text in enumerate(games, 1)]
            question = "Is it one of those? Type its number, or y if you can't tell which."
            numbers = [str(number) for number in range(1, len(games) + 1)]
        output.show(lines, sys.stderr)
        question += " For y to every row, type all; for n, type none."
        answer = chosen(question, [*numbers, "y", "n", "all", "none"], _SAME_FLAGS)
        if answer in ("all", "none"):
            self._same = answer == "all"
        if answer in numbers:
            return list(games.values())[int(answer) - 1]
        return doubt.likeliest() if answer in ("y", "all") else None


def _by_text(games: list[BookGame]) -> dict[str, BookGame]:
    """Return the games by how they are shown, with only the first of any that look the same."""
    shown: dict[str, BookGame] = {}
    for game in games:
        shown.setdefault(game_text(game), game)
    return shown


def _row_title(row: SheetRow) -> str:
    tab = f" of {quoted(row.origin.tab)}" if row.origin.tab else ""
    return f"Row {row.number}{tab}: {row_text(row)}"


def _doubt_lines(doubt: Doubt) -> list[Line]:
    others = ", or another like it" if len(doubt.games) > 1 else ""
    may_be = f"may be {game_text(doubt.likeliest())}{others}"
    return [line(f"  {_row_title(doubt.row)}"), line(f"    {may_be}")]


def row_text(row: SheetRow) -> str:
    day = "no date" if row.origin.is_undated else _day_and_time(row)
    return f"{result_text(row.result)}, {day}"


def game_text(game: BookGame) -> str:
    """Return a game with its date, and with the sheet that it came from if it was imported."""
    day = _day_and_time(game) if game.has_real_date else "no date"
    source = f", from {_source(game)}" if game.imported_from or not game.summary else ""
    return f"{result_text(game.result)}, {day}{source}"


def _day_and_time(played: SheetRow | BookGame) -> str:
    return played.date.isoformat(" ")[:16].removesuffix(" 00:00")


def _source(game: BookGame) -> str:
    origin = game.imported_from
    if not origin:
        return "an earlier tab"
    if origin.file in ("", PASTE):
        return "an earlier paste" if origin.file else "an earlier import"
    return f"{origin.file} (tab {origin.tab})" if origin.tab else origin.file


def _lost_lines(lost: list[BookGame]) -> list[Line]:
    sources = listed(dict.fromkeys(map(_source, lost)))
    return game_lines(f"These games came from {sources}, and this sheet doesn't have them", lost)


def game_lines(title: str, games: Sequence[BookGame]) -> list[Line]:
    """Return a list of games under a title, cut short if it is long, or nothing if it is empty."""
    lines = [line(f"  {g.date.date()}  {result_text(g.result)}") for g in games[:MOST_LISTED]]
    if len(games) > MOST_LISTED:
        lines.append(line(f"  and {len(games) - MOST_LISTED:,} more"))
    return [line(f"{title}:"), *lines] if games else []
