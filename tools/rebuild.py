"""Rebuild every generated file: python tools/rebuild.py

A test fails while any of them is stale. The table of chances takes too long, and has its own
command: python -m tools.chances
"""

import sys
from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]


def made_by(tool, function):
    """Return what makes a file. The tool is imported only when the file is wanted."""
    return lambda: getattr(import_module(f"tools.{tool}"), function)()


def completion(shell):
    from crib_counter.cli.main import main

    with redirect_stdout(StringIO()) as script:
        main(["completions", shell])
    return script.getvalue()


GENERATED = {
    "src/crib_counter/scoring/score_counts.csv": made_by("every_hand", "score_counts_csv"),
    "src/crib_counter/coach/throws.csv": made_by("best_reply", "throws_csv"),
    "src/crib_counter/coach/keeps.csv": made_by("keeps", "keeps_csv"),
    "completions/crib.bash": lambda: completion("bash"),
    "completions/_crib": lambda: completion("zsh"),
    "completions/crib.fish": lambda: completion("fish"),
    "docs/rules.md": made_by("rules_page", "rules_page"),
    "docs/screen.svg": made_by("picture", "picture"),
}

if __name__ == "__main__":
    for name, make in GENERATED.items():
        (ROOT / name).write_text(make(), encoding="utf-8", newline="\n")
        print(name)
