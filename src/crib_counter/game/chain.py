"""A sequence that shares its past, so that every state of a long game can be kept."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Chain(Generic[T]):
    """A frozen list. Adding to one takes constant time and memory, where a tuple is copied."""

    __slots__ = ("_before", "_length", "last")
    _before: "Chain[T]"
    last: T

    def __init__(self) -> None:
        self._length = 0

    def then(self, item: T) -> "Chain[T]":
        """Return a chain with one more item at its end."""
        longer: Chain[T] = Chain()
        longer._before, longer.last, longer._length = self, item, self._length + 1
        return longer

    def first(self, length: int) -> "Chain[T]":
        """Return the chain of just the first items."""
        chain = self
        while chain._length > length:
            chain = chain._before
        return chain

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[T]:
        chain = self
        while chain._length:
            yield chain.last
            chain = chain._before

    def __iter__(self) -> Iterator[T]:
        return reversed(list(reversed(self)))

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Chain) and list(self) == list(other))

    def __reduce__(self) -> tuple[object, ...]:
        return chain_of, (list(self),)


def chain_of(items: Iterable[T]) -> Chain[T]:
    chain = Chain[T]()
    for item in items:
        chain = chain.then(item)
    return chain
