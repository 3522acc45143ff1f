"""The table on a whole terminal screen."""

from asyncio import AbstractEventLoop, get_running_loop
from os.path import commonprefix
from typing import Any, TextIO

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Window
from prompt_toolkit.layout import Layout as Windows
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import create_output
from prompt_toolkit.styles import Style

from crib_counter.render.lines import STYLES, Line, in_ascii, line, wrapped
from crib_counter.render.output import ascii_only
from crib_counter.table.completion import completions
from crib_counter.table.dialogue import say
from crib_counter.table.layout import Layout
from crib_counter.table.prompt import preview, prompt_for
from crib_counter.table.table import Reply, Table

_PROMPT_ROWS = 2  # the line being typed, and its preview
# "nobs?" takes its answer at the first key, but people go on to finish the word.
_FINISHED_WORDS = {
    "yes": [],
    "no": [],
    "nobs": ['The n of "nobs" was taken as no. For nobs: undo, count it again, and press y.'],
}


class Screen:
    def __init__(self, table: Table, opening: list[Line], stream: TextIO) -> None:
        self._table = table
        self._letters_only = ascii_only(stream)
        self._layout = Layout(opening, self._letters_only)
        self._buffer = Buffer(multiline=False, on_text_changed=lambda _: self._choices.clear())
        self._answered = ""  # the one key that has just answered a question
        self._choices: list[str] = []  # what the last Tab couldn't choose between
        prompt = BeforeInput(lambda: self._fragments([prompt_for(table)]))
        typing = Window(BufferControl(self._buffer, input_processors=[prompt]), height=1)
        windows = [
            Window(FormattedTextControl(self._above)),
            typing,
            Window(FormattedTextControl(self._below), height=1),
        ]
        self._app: Application[None] = Application(
            Windows(HSplit(windows), focused_element=typing),
            key_bindings=self._keys(),
            style=Style.from_dict({**STYLES, "red": "ansired"}),
            full_screen=True,
            output=create_output(stream),
        )

    def run(self) -> None:
        self._app.run(pre_run=self._let_faults_out, set_exception_handler=False)

    def _let_faults_out(self) -> None:
        """To `main`. Left to itself, the library prints a traceback and carries on."""

        def leave(loop: AbstractEventLoop, context: dict[str, Any]) -> None:
            if self._app.is_running and not self._app.is_done:
                self._app.exit(exception=context.get("exception", RuntimeError(context["message"])))

        get_running_loop().set_exception_handler(leave)

    def _above(self) -> StyleAndTextTuples:
        rows, columns = self._app.output.get_size()
        height = max(1, rows - _PROMPT_ROWS)
        return self._fragments(self._layout.rows(self._table.state, max(2, columns), height))

    def _below(self) -> StyleAndTextTuples:
        if self._choices:
            shown = line(*self._choices, style="quiet")
        else:
            shown = preview(self._table, self._buffer.text)
        first, *more = wrapped(shown, max(2, self._app.output.get_size().columns - 1))
        return self._fragments([(*first, *line("…" if more else "", style="quiet"))])

    def _fragments(self, rows: list[Line]) -> StyleAndTextTuples:
        fragments: StyleAndTextTuples = []
        for row in map(in_ascii, rows) if self._letters_only else rows:
            fragments += [(f"class:{style}" if style else "", text) for style, text in row]
            fragments.append(("", "\n"))
        return fragments[:-1]

    def _say(self, typed: str) -> bool:
        """Whether the table goes on listening."""
        self._table.width = self._app.output.get_size().columns
        reply = say(self._table, typed)
        if reply.kind == "refused":
            reply = Reply([line(f"> {typed[:60]}", style="quiet"), *reply.lines], "refused")
        self._layout.add(reply)
        if reply.kind == "quit":
            self._app.exit()
        return reply.kind not in ("refused", "quit")

    def _enter(self) -> bool:
        typed = self._buffer.text
        self._buffer.reset(append_to_history=True)
        self._choices.clear()
        word, self._answered = (self._answered + typed).lower(), ""
        if typed and word in _FINISHED_WORDS and word != typed.lower():
            self._layout.add(Reply([line(note, style="alert") for note in _FINISHED_WORDS[word]]))
            return True
        return self._say(typed)

    def _complete(self) -> None:
        """Done here and now. The library completes later, after keys that were typed ahead."""
        before = self._buffer.document.text_before_cursor
        length, words = completions(before, self._table.state)
        shared = commonprefix(words)  # noqa: RUF071 (these are words, not paths)
        if len(words) == 1 or len(shared) > length:
            self._buffer.delete_before_cursor(length)
            self._buffer.insert_text(shared)
        self._choices = words if len(words) > 1 else []

    def _keys(self) -> KeyBindings:
        keys, table, buffer = KeyBindings(), self._table, self._buffer
        empty = Condition(lambda: not buffer.text)
        asking_nobs = empty & Condition(
            lambda: bool(table.question and table.question.about == "nobs")
        )

        @keys.add("enter")
        def enter(event: KeyPressEvent) -> None:
            self._enter()

        @keys.add("tab")
        def complete(event: KeyPressEvent) -> None:
            self._complete()

        def answer(event: KeyPressEvent) -> None:
            self._say(event.data)
            self._answered = event.data

        for key in "ynYN":
            keys.add(key, filter=asking_nobs)(answer)

        @keys.add(Keys.BracketedPaste)
        def paste(event: KeyPressEvent) -> None:
            *whole, last = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
            for at, text in enumerate(whole):
                buffer.insert_text(text)
                if buffer.text.strip() and not self._enter():
                    if left := sum(bool(each.strip()) for each in [*whole[at + 1 :], last]):
                        note = f"The paste stopped there, with {left} more to go."
                        self._layout.add(Reply([line(note, style="alert")]))
                    return
            buffer.insert_text(last)

        @keys.add("c-c")
        @keys.add(Keys.SIGINT)
        def clear(event: KeyPressEvent) -> None:
            if not buffer.text and table.question:
                self._say("undo")
            buffer.reset()
            self._choices.clear()

        @keys.add("c-d", filter=empty)
        def leave(event: KeyPressEvent) -> None:
            event.app.exit()

        @keys.add("pageup")
        def earlier(event: KeyPressEvent) -> None:
            self._layout.scroll(1)

        @keys.add("pagedown")
        def later(event: KeyPressEvent) -> None:
            self._layout.scroll(-1)

        return keys
