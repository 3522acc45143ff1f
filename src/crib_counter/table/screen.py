"""The table on a whole terminal screen."""

import signal
from asyncio import AbstractEventLoop, get_running_loop
from collections.abc import Callable
from functools import partial
from typing import Any, TextIO

from prompt_toolkit import Application
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys as Key
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Window
from prompt_toolkit.layout import Layout as Windows
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth, create_output
from prompt_toolkit.styles import Style

from crib_counter.display.lines import BLANK, STYLES, Line, in_ascii, line, wrapped
from crib_counter.display.output import ascii_only, console
from crib_counter.table.escapes import EscapeSequences
from crib_counter.table.keypad import BACKSPACE, CANCEL, DELETE, ESCAPE, LEFT, RIGHT, Keypad
from crib_counter.table.keys import ENTER, TAB
from crib_counter.table.layout import Layout
from crib_counter.table.position import Reply
from crib_counter.table.prompt import guide_for, hint_lines, hints_for, preview, prompt_for
from crib_counter.table.table import Table

_ONE_ROW_FROM = 60  # columns, from which the hints have one row and not two
# The library's name for each key that isn't a character, and the keypad's.
_KEYPAD_KEYS = {
    "enter": ENTER,
    "tab": TAB,
    "backspace": BACKSPACE,
    "delete": DELETE,
    "left": LEFT,
    "right": RIGHT,
    "c-c": CANCEL,
    Key.SIGINT: CANCEL,
}
# Of the library's own bindings, only these are left on.
_EDITING_KEYS = "home end up down c-a c-e c-k c-u c-w c-left c-right".split()
_ALWAYS_ON = (Key.ControlL, Key.ControlJ, Key.CPRResponse, Key.Any)
_ESCAPE_WAIT = 0.05  # seconds after which Escape acts, if nothing has followed it


def _color_depth(stream: TextIO) -> ColorDepth | None:
    """Return how many colours to draw in, or None to leave that to the library."""
    terminal = console(stream)
    if terminal.no_color or terminal.color_system is None:
        return ColorDepth.MONOCHROME
    return ColorDepth.ANSI_COLORS_ONLY if terminal.color_system == "standard" else None


class Screen:
    """The full-screen application, which draws the table and passes keys to the keypad."""

    def __init__(self, table: Table, opening: list[Line], stream: TextIO) -> None:
        table.on_screen, table.working = True, self._working
        self._table, self._keys, self._sequences = table, Keypad(table), EscapeSequences()
        self._letters_only = ascii_only(stream)
        self._layout = Layout(opening, self._letters_only)
        self._progress = BLANK  # of a slow page, shown in place of the hints
        typing = Window(
            BufferControl(self._keys.line, input_processors=[BeforeInput(self._prompt)]),
            height=1,
            # Left to itself, the library keeps a long line's scroll for every later prompt.
            get_horizontal_scroll=lambda _: 0,
        )
        windows = [
            Window(FormattedTextControl(self._above)),
            typing,
            Window(FormattedTextControl(self._below), height=lambda: self._hint_rows),
        ]
        self._app: Application[int] = Application(
            Windows(HSplit(windows), focused_element=typing),
            key_bindings=self._bindings(),
            style=Style.from_dict({**STYLES, "red": "ansired"}),
            full_screen=True,
            output=create_output(stream),
            color_depth=_color_depth(stream),
        )
        self._app.ttimeoutlen = _ESCAPE_WAIT

    def run(self) -> None:
        before = signal.getsignal(signal.SIGTERM)
        try:
            stopped_by = self._app.run(pre_run=self._prepare, set_exception_handler=False)
        finally:
            signal.signal(signal.SIGTERM, before)
        if stopped_by:
            signal.raise_signal(stopped_by)  # now that the terminal is as it was found

    def _prepare(self) -> None:
        loop, app = get_running_loop(), self._app

        def fault(loop: AbstractEventLoop, context: dict[str, Any]) -> None:
            """Pass a fault on to `main`. The library would print a traceback and carry on."""
            if app.is_running and not app.is_done:
                app.exit(exception=context.get("exception", RuntimeError(context["message"])))

        loop.set_exception_handler(fault)
        signal.signal(signal.SIGTERM, lambda sent, _: loop.call_soon_threadsafe(self._leave, sent))

    def _leave(self, stopped_by: int = 0) -> None:
        if not self._app.is_done:
            self._app.exit(result=stopped_by)

    @property
    def _width(self) -> int:
        return max(2, self._app.output.get_size().columns)

    @property
    def _hint_rows(self) -> int:
        return 1 if self._width >= _ONE_ROW_FROM else 2

    def _above(self) -> StyleAndTextTuples:
        table, width = self._table, self._width
        height = max(1, self._app.output.get_size().rows - 1 - self._hint_rows)
        return self._fragments(self._layout.rows(table, guide_for(table), width, height))

    def _prompt(self) -> StyleAndTextTuples:
        in_line = self._table.by_keys and self._keys.in_line
        return self._fragments([line("/", style="strong") if in_line else prompt_for(self._table)])

    def _below(self) -> StyleAndTextTuples:
        width, note = self._width - 1, self._note()
        if not note:
            rows = hint_lines(hints_for(self._table, self._keys.in_line), width)
        elif len(rows := wrapped(note, width)) > self._hint_rows:
            rows[self._hint_rows - 1] += line("…", style="quiet")
        return self._fragments(rows[: self._hint_rows])

    def _note(self) -> Line:
        """Return what stands in place of the hints: progress, Tab's choices, or a preview."""
        keys, held = self._keys, self._table.held
        if self._progress:
            return self._progress
        if keys.choices:
            return line(*keys.choices)
        if not (keys.line.text or held.keys_from_stray) or held.stray_selected:
            return BLANK
        known = keys.keyed_line()
        if keys.in_line:
            return (
                preview(known.table, known.text) if known else preview(self._table, keys.line.text)
            )
        if not known:
            return BLANK
        return line(
            ("strong", "Enter"), f' for "{known.text}". ', *preview(known.table, known.text)
        )

    def _fragments(self, rows: list[Line]) -> StyleAndTextTuples:
        fragments: StyleAndTextTuples = []
        for row in map(in_ascii, rows) if self._letters_only else rows:
            fragments += [(f"class:{style}" if style else "", text) for style, text in row]
            fragments.append(("", "\n"))
        return fragments[:-1]

    def _working(self, label: str, done: int, total: int) -> None:
        """Draw a slow page's progress at once. The library draws only when a key is done with."""
        self._progress = line(f"{label}: {done} of {total}", style="strong")
        self._app.render_counter += 1  # or it would draw the rows that it remembers
        self._app.renderer.render(self._app, self._app.layout)
        self._progress = BLANK

    def _press(self, key: str) -> bool:
        """Pass a key to the keypad, show the reply, and return whether the table goes on."""
        if self._app.is_done:
            return False
        self._table.width = self._width
        self._sequences.forget()
        was_in_line, reply = self._keys.in_line, self._keys.press(key)
        if reply.lines or not was_in_line:  # a page stays in sight while a line is edited
            self._layout.add(reply)
        if reply.bell:
            self._app.output.bell()
        if reply.kind == "quit":
            self._leave()
        return reply.kind not in ("refused", "quit")

    def _character(self, event: KeyPressEvent) -> None:
        """Take a character, which may be the rest of an arrow key that came in two parts."""
        after_escape = self._sequences.escape_has_acted
        meant = self._sequences.read(event.data)
        if isinstance(meant, Key):
            if after_escape:
                self._keys.take_back_escape()
            event.key_processor.feed(KeyPress(meant), first=True)
            return
        for key in meant:
            if key >= " ":
                self._press(key)

    def _escape(self, event: KeyPressEvent) -> None:
        """Take Escape as a key, unless it begins a sequence that the library doesn't know."""
        queue = event.key_processor.input_queue
        if not queue:
            self._press(ESCAPE)
        following = "".join(press.data[:1] or " " for press in queue)
        for _ in range(self._sequences.begin(following)):
            queue.popleft()

    def _paste(self, event: KeyPressEvent) -> None:
        """Take pasted text up to its first refusal. The rest was meant for a game that went on."""
        by_keys = self._table.by_keys
        *whole, last = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        keys = "".join(f"{each}\n" for each in whole if each.strip() or by_keys) + last
        for at, key in enumerate(keys.replace(TAB, " ")):
            if not (self._table.by_keys or self._keys.in_line):
                self._press("/")
            if not self._press(key):
                rest = keys[at + 1 :]
                if left := len(rest) if by_keys else len(rest.splitlines()):
                    note = f"The paste stopped there, with {left} more to go."
                    self._layout.add(Reply([line(note, style="alert")]))
                return

    def _bindings(self) -> KeyBindings:
        """Return what each key does. A later binding outranks an earlier one."""
        bindings, scroll = KeyBindings(), self._layout.scroll
        no_line = Condition(lambda: not self._keys.in_line)
        nothing_typed = Condition(lambda: not self._keys.line.text)
        # Each is eager, or the library would wait to see whether one of its own bindings follows.
        bind = partial(bindings.add, eager=True)
        for key in Key:
            if key not in _ALWAYS_ON:
                bind(key, filter=no_line if key in _EDITING_KEYS else True)(lambda _: None)
        bindings.add(Key.Any)(self._character)
        for name, keypad_key in _KEYPAD_KEYS.items():
            bind(name)(self._pressing(keypad_key))
        bind("escape")(self._escape)
        bind("up", filter=no_line)(lambda _: scroll(rows=1))  # the mouse wheel sends Up and Down
        bind("down", filter=no_line)(lambda _: scroll(rows=-1))
        bind("pageup")(lambda _: scroll(pages=1))
        bind("pagedown")(lambda _: scroll(pages=-1))
        bind(Key.BracketedPaste)(self._paste)
        bind("c-z")(lambda event: event.app.suspend_to_background())
        bind("c-d", filter=nothing_typed)(lambda _: self._leave())
        return bindings

    def _pressing(self, key: str) -> Callable[[KeyPressEvent], None]:
        def press(event: KeyPressEvent) -> None:
            self._press(key)

        return press
