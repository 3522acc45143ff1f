"""Coverage-guided fuzzing of one parser. It needs atheris, which the tests don't.

    python tools/fuzz.py notation|dates|sheet|result|results|table|keys|record SECONDS

What it finds is written to the working folder; keep each finding as a small test.
"""

import sys
import tempfile
from pathlib import Path

import atheris

TESTS = Path(__file__).resolve().parents[1] / "tests"
sys.path.insert(0, str(TESTS))

with atheris.instrument_imports(include=["crib_counter"]):
    import promises
    import result_promises

TARGETS = {
    "notation": lambda data: promises.notation(data.decode(errors="surrogateescape")),
    "table": lambda data: promises.table(data.decode(errors="replace").split("\n")),
    "dates": lambda data: promises.dates(data.decode(errors="surrogateescape")),
    "sheet": promises.sheet,
    "record": promises.record,
    "keys": lambda data: promises.keys([promises.KEYS[byte % len(promises.KEYS)] for byte in data]),
    "result": lambda data: result_promises.result(data.decode(errors="replace").split(" ")),
    "results": lambda data: result_promises.result_sheet(data.decode(errors="replace")),
}
SEEDS = {
    "keys": [bytes(map(promises.KEYS.index, "2kq56n897j\n\ny55k3\n" * times)) for times in (1, 9)],
    "result": [b"Ann and Cy 121 Bob & Di 98", b"Ann lost to Bob, 121-98", b"Ann beat Bob and Cy"],
    "results": [
        b"Title\nDate,Ann,Bob,Cy Score\n3/14/25,121,98,\n,90,,121\nTotal,211,98,121",
        b"date;winner;loser;score;margin\ntoday;Ann & Cy;Bob/Di;121-98;23",
        b"Player 1,Score 1,Player 2,Score 2,Winner,Target\n'=Ann,61,Bob,40,'=Ann,61",
    ],
    "dates": [b"2026-12-25 19.30+01:00", b"Fri, 25th Dec 2026 at 7 pm", b"3/14/26", b"yesterday"],
    "sheet": [b'Title\n\nhand;cut;crib;score\n"2 3 k k";q;no;8', b"#,C1,C2,C3,C4\n1,2,3,K,K"],
    "notation": (TESTS / "cases/typed.tsv").read_bytes().replace(b"\t", b"\n").splitlines(),
    "table": [path.read_bytes().split(b"\n\n")[1] for path in TESTS.glob("*/*.crib")],
    "record": [path.read_bytes()[:500].rpartition(b"\n")[0] for path in TESTS.glob("*/*.crib")],
}

if __name__ == "__main__":
    name, seconds = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, seed in enumerate(SEEDS[name]):
            (corpus / str(number)).write_bytes(seed)
        known = result_promises.RESULT_WORDS if "result" in name else promises.WORDS
        spelt = (form.format(word).encode() for word in known for form in ("{} ", "\n{}"))
        escaped = ("".join(map(r"\x{:02x}".format, word)) for word in spelt)
        words.write_text("".join(f'"{word}"\n' for word in escaped))
        options = [f"-max_total_time={seconds}", f"-dict={words}", "-max_len=600", "-timeout=5"]
        atheris.Setup([sys.argv[0], str(corpus), *options], TARGETS[name])
        atheris.Fuzz()
