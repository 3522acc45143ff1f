"""Record a release's answers to tests/released/calls.txt, as a test of the first promise.

Each call asks for JSON or CSV, since wording is free to change.
Run it once for each release, naming that release's command: python tools/record_release.py crib
"""

import csv
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

TESTS = Path(__file__).resolve().parents[1] / "tests"


def read_books():
    """Return the calls for each empty book. A call is its command line and what is piped to it."""
    books = []
    for block in (TESTS / "released/calls.txt").read_text(encoding="utf-8").split("\n\n"):
        calls = []
        for row in block.splitlines():
            if row.startswith("| "):
                calls[-1]["stdin"] += f"{row[2:]}\n"
            elif row.startswith("< "):
                calls[-1]["file"] = row[2:]
            elif not row.startswith("#"):
                calls.append({"command": row, "stdin": ""})
        books.append(calls)
    return books


def piped(call):
    return (TESTS / call["file"]).read_bytes() if "file" in call else call["stdin"].encode()


def answer(crib, call, home):
    settings = {**os.environ, "CRIB_HOME": home, "PYTHONUTF8": "1"}
    command = [crib, *shlex.split(call["command"])]
    run = subprocess.run(command, input=piped(call), env=settings, capture_output=True, check=False)
    rows = run.stdout.decode().replace(os.path.realpath(home), "HOME").splitlines()
    if "--json" in command:
        return {**call, "status": run.returncode, "json": list(map(json.loads, rows))}
    return {**call, "status": run.returncode, "csv": list(csv.reader(rows))}


def record(crib):
    version = subprocess.check_output([crib, "--version"], text=True).split()[-1]
    rows = []
    for book, calls in enumerate(read_books()):
        with TemporaryDirectory() as home:
            rows += [{"book": book, **answer(crib, call, home)} for call in calls]
    text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    (TESTS / f"released/{version}.jsonl").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    record(sys.argv[1])
