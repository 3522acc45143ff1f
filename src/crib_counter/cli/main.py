"""The way in: it runs one command, and turns any error that is left into a message and a status."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import typer

from crib_counter.cli import status
from crib_counter.cli.app import COMMANDS, build
from crib_counter.errors import CribError
from crib_counter.render.output import complain


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        return _run(words)
    except CribError as error:
        from crib_counter.wording.refusals import worded

        complain(worded(error, "command"), error.paste)
    except typer.TyperException as error:
        command = f"crib {words[0]}" if words[0] in COMMANDS else "crib"
        complain(
            f"{error.format_message().rstrip('.')}. For the options, see:", f"{command} --help"
        )
    except (KeyboardInterrupt, typer.Abort):
        return status.INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return status.PIPE_CLOSED
    except OSError as error:
        _drop_output()
        with suppress(OSError):
            complain(f"Input or output failed: {error}. Check the disk, then try again.")
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        complain(
            f"crib met a fault of its own: {error!r}. A game is safe as it was last saved. "
            "Please report this; PYTHONDEVMODE=1 shows the details."
        )
        return status.OWN_FAULT
    return status.REFUSED


def _run(words: list[str]) -> int:
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    if not words or not (words[0] in COMMANDS or words[0] in ("-h", "--help", "--version")):
        from crib_counter.cli.welcome import welcome

        return welcome(words)
    # The help and the completions describe every command; any other needs only itself.
    app = build(words[:1] if words[0] in COMMANDS and words[0] != "completions" else COMMANDS)
    # Parsed and invoked by hand: typer's own main gives a closed pipe the status of a wrong claim.
    command = typer.main.get_command(app)
    try:
        with command.make_context("crib", words) as context:
            result: int = command.invoke(context)
    except typer.Exit as done:
        result = done.exit_code
    sys.stdout.flush()
    return result


def _drop_output() -> None:
    """Python flushes standard output again as it exits, and would report that failure too."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
