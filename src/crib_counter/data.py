"""Reading the data files that come with the package. Each is read when it is first needed."""

from functools import cache
from pkgutil import get_data
from typing import Any


def data_text(path: str) -> str:
    """Return the text of a file, given its path within the package."""
    return (get_data(__package__, path) or b"").decode()


@cache
def data_toml(path: str) -> dict[str, Any]:
    """Return the tables of a TOML file."""
    import tomllib  # slow to import, and most commands read no such file

    return tomllib.loads(data_text(path))


@cache
def data_csv(path: str) -> list[list[str]]:
    """Return a table's rows, starting with its heading. A line that starts with # is a note."""
    return [row.split(",") for row in data_text(path).splitlines() if not row.startswith("#")]
