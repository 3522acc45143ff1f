"""Settling an argument: counting a hand or a play, ruling on a claim, and answering a question."""

from functools import cache
from typing import Any


@cache
def disputes_file(name: str) -> dict[str, Any]:
    """Return the contents of one of the TOML files in this folder."""
    import tomllib
    from pkgutil import get_data

    return tomllib.loads((get_data(__name__, name) or b"").decode())
