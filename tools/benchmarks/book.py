"""Many saved games, against a few; and a large workbook, against calamine alone."""

import os
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path
from statistics import median

from helpers import CASES, CRIB
from python_calamine import load_workbook

from crib_counter.record.contents import write_record
from crib_counter.record.file import load
from crib_counter.sheets.workbooks import tabs_as_csv
from tools.benchmarks import COUNT, medians, row, run, timed


def measure():
    finished = write_record(load(CASES / "every_card.crib"))
    resuming(finished)
    looking_back(finished)
    importing()
    reading_a_workbook()


def resuming(finished):
    with tempfile.TemporaryDirectory() as folder:
        homes = {games: Path(folder, str(games)) for games in (5, 5000)}
        for games, home in homes.items():
            home.mkdir()
            for number in range(games - 1):
                (home / f"{number}.crib").write_text(finished, encoding="utf-8")
            (home / "open.crib").write_text(finished.partition("cut 5D")[0], encoding="utf-8")
        jobs = {games: ([CRIB, "resume"], homes[games]) for games in (5, 5000)}
        for age in ("newest", "oldest"):
            took = medians(jobs, rounds=11)
            row(f"crib resume, the {age} of 5,000 games", f"{took[5000] / took[5]:.2f}x with 5")
            for home in homes.values():
                os.utime(home / "open.crib", (1, 1))


def looking_back(finished):
    """Thirty players, and a game of every card in each record."""
    with tempfile.TemporaryDirectory() as folder:
        few, many = Path(folder, "1000"), Path(folder, "10000")
        for home in (few, many):
            home.mkdir()
            for number in range(int(home.name)):
                text = finished.replace("Ann", f"Ann{chr(97 + number % 13)}")
                text = text.replace("Bob", f"Bob{chr(97 + number % 17)}")
                (home / f"{number}.crib").write_text(text, encoding="utf-8")
        first = [timed(run, [CRIB, "stats"], home) for home in (few, many)]
        figure = f"{first[1]:.0f} s, {first[1] / first[0]:.1f}x with 1,000"
        row("The first read of 10,000 games", figure, "linear is 10x")
        for command in ("history", "stats"):
            jobs = {home: ([CRIB, command], home) for home in (few, many)}
            took = medians({"count": (COUNT,), **jobs}, rounds=11)
            ratio = took[few] / took["count"]
            row(f"crib {command}, 1,000 games", f"{ratio:.1f}x crib count", "at most 5x")
            ratio = took[many] / took[few]
            row(f"crib {command}, 10,000 games", f"{ratio:.1f}x with 1,000", "at most 10x")


def importing():
    with tempfile.TemporaryDirectory() as folder:
        took = {}
        for rows in (500, 5000):
            sheet = Path(folder, f"{rows}.csv")
            games = (f"{2000 + n % 25}-01-{n % 28 + 1:02},121,{n % 121}" for n in range(rows))
            sheet.write_text("\n".join(["Date,Ann,Bob", *games]), encoding="utf-8")
            took[rows] = timed(run, [CRIB, "add", "--file", sheet], Path(folder, str(rows)))
        figure = f"{took[5000]:.1f} s, {took[5000] / took[500]:.1f}x with 500"
        row("crib add --file, 5,000 rows", figure, "linear is 10x")


def reading_a_workbook(rows=100_000):
    """From the file's bytes to its rows, which for crib takes in a process and the error search."""
    workbook = large_ods(rows)

    def by_calamine():
        tab = load_workbook(BytesIO(workbook)).get_sheet_by_index(0, load_merged_cells=False)
        assert len(tab.to_python()) == rows + 2

    def by_crib():
        text = tabs_as_csv(workbook, "large.ods", []).texts["Games"]
        assert text.count("\n") == rows + 2 and text.endswith("Err:502")

    ratio = median(timed(by_crib) / timed(by_calamine) for _ in range(5))
    row(f"Reading an .ods of {rows:,} rows", f"{ratio:.1f}x calamine", "at most 3x")


def large_ods(rows):
    """As LibreOffice writes one, with a merged title, a formula in each row and an error last."""

    def cell(kind, value, shown, more=""):
        return (
            f'<table:table-cell{more} office:value-type="{kind}"{value} '
            f'calcext:value-type="{kind}"><text:p>{shown}</text:p></table:table-cell>'
        )

    def number(value, more=""):
        return cell("float", f' office:value="{value}"', value, more)

    def game(n):
        day, formula = f"{2000 + n % 25}-01-{n % 28 + 1:02}", f' table:formula="of:=121-[.C{n}]"'
        date = cell("date", f' office:date-value="{day}"', day)
        return date + number(121) + number(n % 121) + number(121 - n % 121, formula)

    lines = [
        cell("string", "", "Kitchen table", ' table:number-columns-spanned="4"'),
        "".join(cell("string", "", heading) for heading in ("Date", "Ann", "Bob", "Margin")),
        *map(game, range(rows)),
        '<table:table-cell calcext:value-type="error"><text:p>Err:502</text:p></table:table-cell>',
    ]
    table = "".join(
        f'<table:table-row table:style-name="ro1">{each}</table:table-row>' for each in lines
    )
    spaces = " ".join(f'xmlns:{name}="{name}"' for name in ("table", "office", "text", "calcext"))
    data = BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<document {spaces}><table:table table:name="Games">{table}</table:table></document>',
        )
    return data.getvalue()
