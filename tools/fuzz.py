"""Coverage-guided fuzzing of one parser. It needs atheris, which the tests don't.

    python tools/fuzz.py notation|dates|sheet|table|record SECONDS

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

TARGETS = {
    "notation": lambda data: promises.notation(data.decode(errors="surrogateescape")),
    "table": lambda data: promises.table(data.decode(errors="replace").split("\n")),
    "dates": lambda data: promises.dates(data.decode(errors="surrogateescape")),
    "sheet": promises.sheet,
    "record": promises.record,
}
SEEDS = {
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
        spelt = (form.format(word).encode() for word in promises.WORDS for form in ("{} ", "\n{}"))
        escaped = ("".join(map(r"\x{:02x}".format, word)) for word in spelt)
        words.write_text("".join(f'"{word}"\n' for word in escaped))
        options = [f"-max_total_time={seconds}", f"-dict={words}", "-max_len=600", "-timeout=5"]
        atheris.Setup([sys.argv[0], str(corpus), *options], TARGETS[name])
        atheris.Fuzz()
