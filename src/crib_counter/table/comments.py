"""The players' comments, each of which keeps its place as the entries round it change."""

from typing import NamedTuple

from crib_counter.game.entries import Entry
from crib_counter.game.history import History


class Comment(NamedTuple):
    """One of the players' comments, which stands above an entry and moves with it."""

    after: int  # how many entries come before it
    text: str
    attached: bool = False  # typed on its entry's line, and so taken back with it
    entry: Entry | None = None
    hidden: bool = False  # while the entry that it is attached to is out of the game


def moved(comments: tuple[Comment, ...], old: History, new: History) -> tuple[Comment, ...]:
    """Return the comments in their new places. Each follows its entry, or whatever replaced it."""
    if not comments:
        return ()
    entries = [step.entry for step in new.steps]
    places = {id(entry): at for at, entry in enumerate(entries)}
    earlier = {id(step.entry) for step in old.steps}
    followed = []
    for after, text, attached, entry, _ in comments:
        after = places.get(id(entry), min(after, len(entries)))
        there = entries[after] if after < len(entries) else None
        replaced = there and id(entry) in earlier and id(there) not in earlier
        if entry is None or replaced:
            entry = there
        hidden = attached and entry is not there
        followed.append(Comment(after, text, attached, entry, hidden))
    return tuple(followed)
