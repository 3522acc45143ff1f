"""The one rule for a key that can't act: it rings the bell and is held, as is every key after it.

Cards that only wait for an answer or an Enter are laid once that comes. A stray key must first be
replaced or removed. An answer, an Enter or a Tab is never kept for later.
"""

from crib_counter.display.lines import line
from crib_counter.errors import CribError
from crib_counter.table.dialogue import refused
from crib_counter.table.keys import (
    ANSWER_KEYS,
    DIGITS,
    ENTER,
    PLAY_KEYS,
    TAB,
    CannotAct,
    act,
    play_key,
)
from crib_counter.table.position import Held, Reply
from crib_counter.table.table import Table
from crib_counter.text import pattern, quoted

SEPARATORS = " ,"
_PLAY_RUN = pattern(f"(?:10|[{''.join(PLAY_KEYS)}])*")
_BELL = Reply([], bell=True)


def act_or_hold(table: Table, typed: str) -> Reply:
    """Let a key act, and then any that were waiting for it. If it can't act, hold it."""
    key = typed.lower()
    if table.held.stray_selected:
        return _mend_stray(table, key)
    if key == "0" and table.held.keys_from_stray == "1":  # together they are a ten
        table.set_held(table.held.without_last())
    outcome = _blocked_by_held(table, key) or _try_key(table, key)
    if isinstance(outcome, Reply):
        return release_after(table, outcome)
    if key in (ENTER, TAB):
        return how_to_go_on(table) if table.held.keys else _BELL
    table.set_held(table.held.plus(typed, is_stray=outcome is CannotAct.AT_ALL))
    may_begin_a_ten = table.held.keys_from_stray == "1"
    return Reply([], bell=not may_begin_a_ten)


def _blocked_by_held(table: Table, key: str) -> CannotAct | None:
    """Return why a key can't pass those that are held, or None if it may be tried."""
    held, question = table.held, table.question
    if held.stray is not None:
        return CannotAct.AT_ALL
    if not held.keys or table.keyed.selected is not None:
        return None
    if key in DIGITS and question and question.takes_a_number:
        return None
    if key in PLAY_KEYS:
        return CannotAct.YET
    return None if key in (ENTER, *ANSWER_KEYS) else CannotAct.AT_ALL


def _try_key(table: Table, key: str) -> Reply | CannotAct:
    """Try a key. A card or a go that is refused is held, unless it was meant as a correction."""
    is_correction = table.keyed.selected is not None
    try:
        return act(table, key)
    except CribError as error:
        if key in PLAY_KEYS and not is_correction:
            table.set_held(table.held.plus(key, is_stray=True))
        return refused(error)._replace(bell=True)


def release_after(table: Table, first: Reply) -> Reply:
    """Lay any held cards that no longer have to wait. Return one reply for `first` and for them."""
    held = table.held
    if not held.keys or held.stray is not None or table.keyed.selected is not None:
        return first
    return _joined([first, *_release(table)])


def _release(table: Table) -> list[Reply]:
    """Carry out the held keys in order, as far as the first that still can't act."""
    replies = []
    while keys := table.held.keys:
        length = 2 if keys.startswith("10") else 1
        table.set_held(Held(keys[length:]))
        try:
            outcome = _release_key(table, keys[length - 1].lower())
        except CribError as error:
            replies.append(refused(error)._replace(bell=True))
            outcome = CannotAct.AT_ALL
        if isinstance(outcome, CannotAct):
            table.set_held(_still_held(keys, outcome))
            break
        replies.append(outcome)
    return replies


def _release_key(table: Table, key: str) -> Reply | CannotAct:
    if key in PLAY_KEYS:
        return play_key(table, key)
    if key in ANSWER_KEYS and (table.question or table.ready_to_peg):
        said = f"The held {quoted(key)} is dropped. It was pressed before its question was shown."
        return Reply([line(said, style="alert")], bell=True)
    return CannotAct.AT_ALL


def _still_held(keys: str, why: CannotAct) -> Held:
    """Return the keys as they are held when the first of them can't act, for this reason."""
    if why is CannotAct.AT_ALL:
        return Held(keys, stray=0)
    waiting = _PLAY_RUN.match(keys)
    assert waiting
    return Held(keys, stray=waiting.end() if waiting.end() < len(keys) else None)


def _joined(replies: list[Reply]) -> Reply:
    lines = [row for each in replies for row in each.lines]
    return Reply(lines, replies[-1].kind, bell=any(each.bell for each in replies))


def _mend_stray(table: Table, key: str) -> Reply:
    """Replace the selected stray key with a card or a go, or remove it with x."""
    keys, at, _ = table.held
    assert at is not None
    if key == ENTER:
        table.set_held(Held(keys, at))
        return Reply([])
    if key != "x" and key not in PLAY_KEYS:
        return Reply([], bell=key != "1")  # the 0 of a 10 may follow
    replacement = "" if key == "x" else key
    return _carry_out_instead(table, keys[:at] + replacement + keys[at + 1 :])


def _carry_out_instead(table: Table, keys: str) -> Reply:
    """Put these keys in the place of the held ones, and carry out as many as can act."""
    table.set_held(Held(keys))
    return _joined([Reply([]), *_release(table)])


def is_spaced_cards(held: Held) -> bool:
    """Return whether the held keys are only cards and gos, with spaces or commas among them."""
    keys = _without_separators(held.keys)
    return keys != held.keys and bool(_PLAY_RUN.fullmatch(keys))


def lay_spaced_cards(table: Table) -> Reply:
    return _carry_out_instead(table, _without_separators(table.held.keys))


def _without_separators(keys: str) -> str:
    return "".join(key for key in keys if key not in SEPARATORS)


def drop_held(table: Table) -> Reply:
    keys = table.held.keys
    table.set_held(Held())
    return Reply([line(f'The held keys are dropped: "{keys}".', style="alert")])


def key_name(key: str) -> str:
    return "space" if key == " " else quoted(key)


def how_to_go_on(table: Table) -> Reply:
    """Return the refusal of an Enter or a Tab that the held keys are in the way of."""
    stray = table.held.keys_from_stray[:1]
    if table.state.winner is not None:
        how = "The game is over, so those keys are held. Esc drops them."
    elif stray:
        how = (
            f"The keys stay held. Press Left to select the {key_name(stray)}, and then the right "
            "card's key, or x to remove it. For a line, press Esc and start with /."
        )
    elif table.question:
        how = "Answer the question first, and the held cards are then laid. Esc drops them."
    else:
        how = "Press Enter to peg the count, and the held cards are then laid. Esc drops them."
    return Reply([line(how, style="alert")], "refused", bell=True)
