"""The manual is true: its examples run, and what is generated is fresh."""

import doctest
import re
from pathlib import Path

import pytest
from helpers import ROOT

from crib_counter.cli.app import COMMAND_NAMES, function_of
from crib_counter.table.commands import COMMANDS as TABLE_COMMANDS
from tools.rebuild import GENERATED

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", read(page), re.DOTALL | re.MULTILINE)


@pytest.mark.slow
@pytest.mark.parametrize("name", GENERATED)
def test_a_generated_file_is_fresh(name):
    assert read(name) == GENERATED[name](), "Run python tools/rebuild.py"


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.name)
def test_each_command_prints_what_the_page_shows(crib, page):
    """`...` stands for any text, and `$ cat FILE` makes the file that it shows."""
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, shown = example.partition("\n")
            source, _, command = re.fullmatch(r"(?:cat (\S+)( \| ))?(.*)", command).groups()
            if command.startswith("cat "):
                Path(command[4:]).write_text(shown, encoding="utf-8")
                continue
            piped = Path(source).read_bytes() if source else ""
            run = crib(command.removeprefix("crib "), stdin=piped)
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert doctest.OutputChecker().check_output(shown, run.out + run.err, flags), run


def test_every_command_line_in_the_manual_and_the_help_suits_every_shell():
    """PowerShell has no && or <, zsh and fish expand ? and *, and all expand $ in double quotes."""
    manual = "\n".join(map(read, PAGES))
    lines = re.findall(r"^\$ (.*)", manual, re.MULTILINE) + re.findall(r"`(crib [^`]*)`", manual)
    for name in COMMAND_NAMES:
        lines += re.findall(r"^ +(crib .*)", function_of(name).__doc__, re.MULTILINE)
    assert len(lines) > 100
    unquoted = {line: re.sub(r'"[^"$!`]*"', "", line) for line in lines}
    assert [line for line, rest in unquoted.items() if re.search(r"[<&$?*'\"();]", rest)] == []


def test_the_python_examples_run():
    source = "\n".join(blocks("docs/python.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 0) == (0, True)


def test_ci_runs_the_readme_s_test_command():
    run, test = (block.strip() for block in blocks("README.md", "sh")[:2])
    assert run.endswith("crib count 2H 3S KD KC --starter QH")
    assert test in read(".ci/run")


def test_every_page_is_listed_and_every_link_leads_somewhere():
    assert all(page.relative_to(ROOT).as_posix() in read("README.md") for page in PAGES[1:])
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", read(page)):
            assert (page.parent / target).exists(), (page, target)


def test_every_command_is_in_the_manual():
    assert all(f"crib {name}" in read("docs/commands.md") for name in COMMAND_NAMES)
    assert all(f"`{command.word}" in read("docs/table.md") for command in TABLE_COMMANDS)
