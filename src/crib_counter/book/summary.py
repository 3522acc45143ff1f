"""All that the record book needs to know of one game. Plain values, which the cache can keep."""

from datetime import datetime
from typing import Any, NamedTuple

from crib_counter.notation.names import folded

# The means that are kept, each with the figure usual among good players in a game for two.
USUAL = {
    "hand_as_dealer": 8.0,
    "hand_as_pone": 8.0,
    "crib": 4.7,
    "pegging_as_dealer": 3.5,
    "pegging_as_pone": 2.1,
}
BEST_KEPT = 3


class Side(NamedTuple):
    partners: list[str]
    score: int | None  # None where only the winner was entered
    skunk: int
    game_points: int
    spread: int

    @property
    def name(self) -> str:
        return " & ".join(self.partners)


class BestHand(NamedTuple):
    total: int
    hand: list[str]
    starter: str
    crib: bool
    faces: str


class Figures(NamedTuple):
    """What one player's cards came to."""

    sums: dict[str, tuple[float, int]]  # for each key of USUAL: a total, and of how many
    luck: tuple[float, int]
    missed: int
    best: list[BestHand]


class Summary(NamedTuple):
    file: str
    changed: int  # when the file was last written, in nanoseconds
    number: int  # of this game, within its record
    games: int  # in its record
    written_date: str | None
    players: list[str]
    target: int
    sides: list[Side]
    winner: int | None  # a side
    figures: list[Figures]  # by seat
    standing: dict[str, Any]  # as `replay --json` gives it
    row_mark: str | None  # of the row of a sheet that it was imported from

    @property
    def date(self) -> datetime:
        if self.written_date:
            return datetime.fromisoformat(self.written_date)
        return datetime.fromtimestamp(self.changed // 10**9)

    @property
    def when(self) -> tuple[datetime, int, int, str, int]:
        """For sorting, oldest first. Of two files written together, NAME-10 follows NAME-9."""
        return self.date.replace(tzinfo=None), self.changed, len(self.file), self.file, self.number

    def has(self, names: list[str]) -> bool:
        return set(map(folded, names)) <= set(map(folded, self.players))


def summary_from(file: str, changed: int, row: list[Any]) -> Summary:
    """From the fields that follow these two, as JSON gives them back."""
    plain = Summary(file, changed, *row)
    return plain._replace(
        sides=[Side(*side) for side in plain.sides],
        figures=[
            Figures(sums, luck, missed, [BestHand(*hand) for hand in best])
            for sums, luck, missed, best in plain.figures
        ],
    )
