"""The last step of an import: telling what became of its rows, in lines and as JSON."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from crib_counter.book.adding import closing_lines, result_text
from crib_counter.book.import_plan import ImportPlan
from crib_counter.book.import_questions import (
    MOST_LISTED,
    Decision,
    game_lines,
    game_text,
    row_text,
)
from crib_counter.book.kept import way_back
from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report
from crib_counter.notation.names import folded, slip_remarks
from crib_counter.record.folder import Book
from crib_counter.sheets.results import ResultSheet
from crib_counter.text import counted

_MOST_COMPARED = 200  # new names: each is compared with every other


class SavedImport(NamedTuple):
    can_be_undone: bool = False
    kept_in: Path | None = None  # where the games that were taken out are now


def how_read(sheets: Sequence[ResultSheet]) -> list[Line]:
    """Return the lines that say how each column was taken, and what was left out."""
    if len(sheets) == 1:
        return list(map(line, sheets[0].account()))
    return [line(f"{sheet.tab}: {said}") for sheet in sheets for said in sheet.account()]


class ImportAccount:
    """Tells how the sheets were read, and what becomes of their rows."""

    def __init__(self, sheets: Sequence[ResultSheet], plan: ImportPlan, decision: Decision) -> None:
        self._sheets, self._plan, self._decision = sheets, plan, decision
        self._new = list(decision.outcome.new)
        players = dict.fromkeys(name for row in self._new for name in row.result.players)
        self._fresh = [name for name in players if folded(name) not in plan.known]
        days = [str(row.date.date()) for row in plan.rows]
        self._dates = [min(days), max(days)]
        self._notes = list(self._remarks())

    def _remarks(self) -> Iterator[str]:
        if any(row.origin.is_undated for row in self._new):
            yield "The sheet has no dates, so its games are dated today."
        for old, new in dict.fromkeys(pair for row in self._new for pair in row.renamed):
            yield f"The sheet's {old} is {new} in the book."
        for at, name in enumerate(self._fresh[:_MOST_COMPARED]):
            yield from slip_remarks([name], [*self._plan.known.values(), *self._fresh[:at]])
        if staying := self._plan.staying:
            yield (
                f"The sheet no longer has {'; '.join(map(game_text, staying[:MOST_LISTED]))}. "
                "A game stays if it didn't come from this sheet, or if a rematch follows it. "
                "To take one out, use crib delete."
            )
        if back := [row.result for row in self._new if row.origin.again]:
            games = "; ".join(map(result_text, back[:MOST_LISTED]))
            yield f"The sheet brings back what had left the book: {games}."

    def details(self, dry_run: bool) -> list[Line]:
        first = self._plan.tabs[0].rows[0]
        day = f"{first.date.day} {first.date:%B %Y}"
        return [
            line(f"First game: {result_text(first.result)}, on {day}."),
            line(f"Dates: {' to '.join(dict.fromkeys(self._dates))}."),
            *closing_lines(self._fresh, self._notes, dry_run),
        ]

    def declined(self) -> Report:
        nothing = {"added": 0, "replaced": 0, "new_players": []}
        return Report([line("Nothing was added.")], self._json(dry_run=True) | nothing)

    def report(self, book: Book, saved: SavedImport | None, in_full: bool) -> Report:
        """Return the answer to the command. `saved` is None after a dry run."""
        lines = [line(self._headline(dry_run=saved is None), style="good")]
        if in_full:  # or else it was shown before the questions
            lines += [*how_read(self._sheets), *self.details(dry_run=saved is None)]
        lines += game_lines("Taken out" if saved else "To be taken out", self._decision.out)
        answer = self._json(dry_run=saved is None)
        if saved and saved.kept_in:
            back = way_back(book, saved.kept_in)
            lines.append(line(f"To bring those back: {back}", style="quiet"))
        if saved and saved.can_be_undone:
            answer["undo"] = book.command_line("add", "--undo")
            lines.append(line(f"To take it all back: {answer['undo']}", style="quiet"))
        return Report(lines, answer)

    def _already_there(self) -> int:
        return sum(len(tab.had) for tab in self._plan.tabs) + len(self._decision.outcome.same)

    def _headline(self, dry_run: bool) -> str:
        out, old = len(self._decision.out), self._already_there()
        said = f"{'Would add' if dry_run else 'Added'} {counted(len(self._new), 'game')}"
        if out:
            said += f" and {'take' if dry_run else 'took'} out {out:,}"
        if old:
            said += f"; {old:,} {'was' if old == 1 else 'were'} in the book already"
        return f"{said}."

    def _json(self, dry_run: bool) -> dict[str, object]:
        sheets, out = self._sheets, len(self._decision.out)
        doubts = [
            {
                "tab": row.origin.tab,
                "row": row.number,
                "game": row_text(row),
                "may_be": list(map(game_text, games)),
            }
            for row, games in self._decision.outcome.doubts
        ]
        return {
            "added": max(0, len(self._new) - out),
            "replaced": out,
            "already_there": self._already_there(),
            "doubtful": doubts,
            "columns": [column._asdict() for sheet in sheets for column in sheet.columns],
            "first_game": result_text(self._plan.tabs[0].rows[0].result),
            "dates": self._dates,
            "new_players": self._fresh,
            "left_out": [each for sheet in sheets for each in sheet.left_out],
            "notes": [*(note for sheet in sheets for note in sheet.notes), *self._notes],
            "dry_run": dry_run,
            "undo": None,
        }
