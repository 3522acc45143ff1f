"""Coverage-guided fuzzing of one parser. It needs atheris, which the tests don't.

    python tools/fuzz.py PARSER SECONDS

With no arguments it lists the parsers. What it finds is written to the working folder; keep each
finding as a small test.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

TESTS = Path(__file__).resolve().parents[1] / "tests"
sys.path.insert(0, str(TESTS))

with atheris.instrument_imports(include=["crib_counter"]):
    import promises
    import result_promises

    from crib_counter import CribError
    from crib_counter.disputes.questions import question_report


def as_text(promise):
    return lambda data: promise(data.decode(errors="surrogateescape"))


def as_lines(promise, between):
    return lambda data: promise(data.decode(errors="replace").split(between))


def keys(data):
    return promises.keys("".join(promises.KEYS[byte % len(promises.KEYS)] for byte in data))


def question(text):
    with suppress(CribError):
        report = question_report(text, 80)
        assert report.lines


def first_column(name):
    return [line.split(b"\t")[0] for line in (TESTS / "cases" / name).read_bytes().splitlines()]


GAMES = [path.read_bytes() for path in TESTS.glob("*/*.crib")]
SHEETS = [
    b"Title\nDate,Ann,Bob,Cy Score\n3/14/25,121,98,\n,90,,121\nTotal,211,98,121",
    b"date;winner;loser;score;margin\ntoday;Ann & Cy;Bob/Di;121-98;23",
    b"Player 1,Score 1,Player 2,Score 2,Winner,Target\n'=Ann,61,Bob,40,'=Ann,61",
    b"No,Won by,Loser,Skunk\n25-03-28\n#1,Ann,Bob,yes\n# tea",
    b"Opponent,Result,Me,Them\nBob,W,121,98\nCy,L,,",
    b'# Club\n4 March 2025\n1. Ann 121 Bob 98\n"Mary Ann" skunked Cy by 33',
]
# Each parser has a function that asserts what must hold for any input, and some inputs to start on.
PARSERS = {
    "cards": (as_text(promises.notation), first_column("typed.tsv")),
    "table": (as_lines(promises.table, "\n"), [game.split(b"\n\n")[1] for game in GAMES]),
    "keys": (keys, [bytes(map(promises.KEYS.index, "2kq56897jn\ny55k3\n" * n)) for n in (1, 9)]),
    "questions": (
        as_text(question),
        [
            *first_column("questions.tsv"),
            b"is 5 5 j q with a k cut 16",
            b"can I peg 7 8 9",
        ],
    ),
    "record": (promises.record, [game[:500].rpartition(b"\n")[0] for game in GAMES]),
    "dates": (
        as_text(result_promises.played_date),
        [b"2026-12-25 19.30+01:00", b"Fri, 25th Dec 2026 at 7 pm", b"3/14/26", b"March 2025"],
    ),
    "hands": (
        promises.sheet,
        [b'Title\n\nhand;cut;crib;score\n"2 3 k k";q;no;8', b"#,C1,C2,C3,C4\n1,2,3,K,K"],
    ),
    "result-scores": (as_text(result_promises.scores), [b"121-98", b"98.0", b"121 to 98, 60"]),
    "result-words": (
        as_lines(result_promises.result, " "),
        [b"Ann and Cy 121 Bob & Di 98", b"Ann lost to Bob, 121-98", b"Ann skunked Bob by 33"],
    ),
    "result-sheets": (result_promises.result_sheet, SHEETS),
    "result-logs": (lambda data: result_promises.result_sheet(data, me="Ann"), SHEETS),
}

if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in PARSERS:
        sys.exit(f"Usage: python tools/fuzz.py {'|'.join(PARSERS)} SECONDS")
    name, seconds = sys.argv[1:]
    promise, seeds = PARSERS[name]
    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_bytes(seed)
        known = result_promises.RESULT_WORDS if "result" in name else promises.WORDS
        spelt = (form.format(word).encode() for word in known for form in ("{} ", "\n{}", ",{}"))
        escaped = ("".join(map(r"\x{:02x}".format, word)) for word in spelt)
        words.write_text("".join(f'"{word}"\n' for word in escaped))
        options = [f"-max_total_time={seconds}", f"-dict={words}", "-max_len=600", "-timeout=20"]
        atheris.Setup([sys.argv[0], str(corpus), *options], promise)
        atheris.Fuzz()
