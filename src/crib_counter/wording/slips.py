"""A new name that may be a known one, mistyped."""

from collections.abc import Iterable, Sequence
from os.path import commonprefix

from crib_counter.notation.names import folded
from crib_counter.text import listed

_SHORTEST = 3  # letters: any two initials are one slip apart


def slip_remarks(names: Sequence[str], known: Iterable[str], kind: str = "player") -> list[str]:
    """A sentence for each such name. Two names that are given together are two people."""
    spelt, given = {folded(name): name for name in known}, set(map(folded, names))
    remarks = []
    for name in dict.fromkeys(names):
        if folded(name) not in spelt:
            near = [spelt[k] for k in spelt if k not in given and _one_slip(folded(name), k)]
            if near:
                remarks.append(f"{name} is a new {kind}. Did you mean {listed(near, 'or')}?")
    return remarks


def _one_slip(one: str, other: str) -> bool:
    """A letter added, left out or changed, or two neighbours swapped."""
    if max(len(one), len(other)) < _SHORTEST:
        return False
    same = len(commonprefix([one, other]))  # noqa: RUF071 (these are names, not paths)
    one, other = one[same:], other[same:]
    swapped = one[1:2] + one[:1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
