"""Advice on throws and lays, the chance of winning, and the review of a game.

Nothing here is random, so a question always gets the same answer. Hands and cribs are counted over
every case. The widest searches use only some of the opponent's hands, and the table of chances
comes from simulated deals. The tables are the CSV files in this folder, which tools/ generates.
"""

from functools import cache
from pkgutil import get_data


@cache
def read_table(name: str) -> dict[str, list[str]]:
    """Return the rows of one of this folder's tables by their first cells, without the heading."""
    text = (get_data(__name__, f"{name}.csv") or b"").decode()
    _, *rows = (row.split(",") for row in text.splitlines() if not row.startswith("#"))
    return {row[0]: row[1:] for row in rows}
