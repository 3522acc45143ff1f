"""A real pseudo-terminal, and the screen that it would show."""

import os
import signal
import time

import pytest

pexpect = pytest.importorskip("pexpect")
pyte = pytest.importorskip("pyte")
if os.name != "posix":
    pytest.skip("pseudo-terminals need POSIX", allow_module_level=True)


def heed_ctrl_c():
    """Pass this as `preexec_fn`. A background job ignores SIGINT, and so would its children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(self, *command, columns=80, rows=24, **environment):
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.child = pexpect.spawn(
            command[0],
            list(map(str, command[1:])),
            dimensions=(rows, columns),
            env={**os.environ, "TERM": "xterm-256color", **environment},
            preexec_fn=heed_ctrl_c,
        )
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display)

    def send(self, keys):
        self.child.send(keys)
        return self

    def shows(self, *wanted):
        """Wait for all of these to be on the screen, and for the drawing to pause."""
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            try:
                data = self.child.read_nonblocking(65536, timeout=0.05)
                self.raw += data
                self._stream.feed(data)
            except (pexpect.TIMEOUT, pexpect.EOF) as pause:
                if all(each in self.text for each in wanted):
                    return self.text
                if isinstance(pause, pexpect.EOF):
                    break
        raise AssertionError(f"{wanted} never came:\n{self.text}")

    def resize(self, columns):
        self.screen.resize(24, columns)
        self.child.setwinsize(24, columns)

    def status(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus

    def colours_of(self, mark):
        rows = self.screen.buffer.values()
        return {cell.fg for row in rows for cell in row.values() if cell.data == mark}
