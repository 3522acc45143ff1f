"""Whole games dealt and played at random by a referee who sees every hand, and typed up."""

from dataclasses import dataclass, field

from independent.scorer import PACK, items, laid_points, total, value

STYLES = ("points", "hands", "cards", "named cards", "one line", "no suits", "claims")


@dataclass
class Game:
    names: tuple
    target: int = 121
    five_card: bool = False
    scores: list = field(default_factory=list)
    dealer: int = 0

    def __post_init__(self):
        self.scores = [0] * (3 if len(self.names) == 3 else 2)
        self.scores[1] = 3 if self.five_card else 0

    @property
    def over(self):
        return max(self.scores) >= self.target

    def deals(self, chance, styles=STYLES):
        """Each deal's typed lines. By then `scores` is as that deal leaves it."""
        for happenings in self.happenings(chance):
            yield self._typed(happenings, chance.choice(styles))

    def happenings(self, chance):
        """Each deal's, as far as the winning point."""
        while not self.over:
            happenings = []
            for happening in self._deal(chance):
                happenings.append(happening)
                _, seat, _, points = happening
                side = seat % len(self.scores)
                self.scores[side] = min(self.target, self.scores[side] + points)
                if self.over:
                    break
            yield happenings
            if not self.over:
                self.dealer = (self.dealer + 1) % len(self.names)

    def dealt(self, chance):
        """Each seat's hand after the throw, the crib, and the starter."""
        pack, kept = chance.sample(PACK, len(PACK)), 3 if self.five_card else 4
        hands = [[pack.pop() for _ in range(kept)] for _ in self.names]
        return hands, [pack.pop() for _ in range(4)], pack.pop()

    def _deal(self, chance):
        """Each happening as its kind, its seat, its cards and its points."""
        seats, (hands, crib, starter) = len(self.names), self.dealt(chance)
        yield "cut", self.dealer, [starter], 2 if starter[0] == "J" else 0
        yield from self._play([list(hand) for hand in hands], chance)
        for step in range(1, seats + 1):
            seat = (self.dealer + step) % seats
            yield "hand", seat, [*hands[seat], starter], total(hands[seat], starter)
        yield "crib", self.dealer, [*crib, starter], total(crib, starter, crib=True)

    def _play(self, held, chance):
        last = self.dealer
        while any(held):
            pile, passed, seat = [], set(), last
            while sum(map(value, pile)) < 31 and any(
                cards and other not in passed for other, cards in enumerate(held)
            ):
                seat = (seat + 1) % len(held)
                if seat in passed or not held[seat]:
                    continue
                room = 31 - sum(map(value, pile))
                if playable := [card for card in held[seat] if value(card) <= room]:
                    pile.append(chance.choice(playable))
                    held[seat].remove(pile[-1])
                    last = seat
                    yield "card", seat, pile[-1:], laid_points(pile)
                else:
                    passed.add(seat)
                    yield "go", seat, [], 0
            if sum(map(value, pile)) < 31:
                yield "last", last, [], 1
            if self.five_card:
                return

    def _typed(self, happenings, style):
        lines, play = [], []
        for kind, seat, cards, points in happenings:
            name = self.names[seat]
            typed = [card[0] for card in cards] if style == "no suits" else cards
            if style == "points" or (style == "hands" and kind in ("card", "go", "last")):
                lines += [f"{name} {points}"] * bool(points)
            elif kind == "cut":
                lines.append(f"cut {typed[0]}")
            elif kind in ("card", "go"):
                play.append(self._move(name, typed, style))
            elif kind != "last":
                lines += self._flush(play, style)
                lines.append(self._count(kind, name, cards, typed, points, style))
        lines += self._flush(play, style)
        return lines + ["next"] * (style == "points" and not self.over)

    def _move(self, name, typed, style):
        if style == "named cards" and not self.five_card and not self.over:
            return f"{name}: {typed[0]}" if typed else ""
        return typed[0] if typed else "go"

    @staticmethod
    def _flush(play, style):
        moves = [move for move in play if move]
        play.clear()
        return [" ".join(moves)] if style == "one line" and moves else moves

    def _count(self, kind, name, cards, typed, points, style):
        if style == "claims" and not self.five_card:
            # A bare number could be taken for a repeat of the last card's points.
            return f"{name} {points}" if points > 15 or kind == "crib" else f"{kind} {points or 19}"
        words = ""
        if style == "no suits":
            found = {each: worth for each, _, worth in items(cards[:-1], cards[-1], kind == "crib")}
            words = " nobs" * ("nobs" in found) + f" flush {found.get('flush')}" * (
                "flush" in found
            )
        known = kind == "hand" and style != "hands" and not self.five_card
        return f"{kind}{words}" if known else f"{kind} {' '.join(typed[:-1])}{words}"
