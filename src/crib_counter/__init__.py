"""The referee and scoreboard for cribbage played with real cards.

The names in `__all__` are the whole public API (docs/python.md). Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "3.0.0"
__all__ = ["CribError", "hand_total", "parse_cards", "score_hand", "score_play"]

if TYPE_CHECKING:
    from crib_counter.api import score_play
    from crib_counter.errors import CribError
    from crib_counter.notation.hands import parse_cards
    from crib_counter.scoring.show import hand_total, score_hand
else:
    # Loaded on first use, so that a command pays only for the modules it needs.
    _HOMES = {
        "CribError": "errors",
        "parse_cards": "notation.hands",
        "score_play": "api",
        "hand_total": "scoring.show",
        "score_hand": "scoring.show",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
