"""Where a game stands: its pegs, the deal in hand, and the match. Every value is frozen."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, NamedTuple

from crib_counter.cards import Card, Cards, Seen
from crib_counter.game.chain import Chain
from crib_counter.game.claims import Claim
from crib_counter.game.entries import Entry
from crib_counter.rules import Rules
from crib_counter.scoring.play import Play
from crib_counter.scoring.show import HandScore

# What some points were for. The source "points" means that nobody said.
Source = Literal["play", "heels", "hand", "crib", "points", "muggins", "overclaim", "false_game"]


class Pegs(NamedTuple):
    """The holes that a side's front and back pegs stand in."""

    score: int = 0
    back: int = 0

    def moved_to(self, hole: int) -> "Pegs":
        """Return the pegs at a new score. Going forward, the back peg leaps the front one."""
        return Pegs(hole, self.score if hole > self.score else min(self.back, hole))


class Award(NamedTuple):
    """Some points for a player, and what they were for."""

    seat: int
    points: int
    source: Source


class Count(NamedTuple):
    """A hand or crib that has been counted."""

    seat: int
    crib: bool
    points: int  # what it was worth, even if a wrong claim pegged something else
    score: HandScore | None  # None if only its points were given


@dataclass(frozen=True, slots=True)
class Deal:
    """All that is known of one deal."""

    number: int
    dealer: int
    start: tuple[Pegs, ...]  # where the deal before left the pegs
    redeal_to: tuple[Pegs, ...]  # where a redeal puts them: the same, unless one was set since
    play: Play
    starter: Card | None = None
    counts: tuple[Count, ...] = ()
    awards: tuple[Award, ...] = ()  # the holes moved, summed for each seat and source
    claims: tuple[tuple[int, Claim], ...] = ()  # each with its seat
    skipped: bool = False  # whether the rest of its play was left out

    @property
    def phase(self) -> Literal["cut", "play", "show"]:
        """How far the deal has got, going by the cards that were entered."""
        if self.play.over or self.counts or self.skipped:
            return "show"
        return "play" if self.play.laid else "cut"

    @property
    def untouched(self) -> bool:
        return not (self.starter or self.play.laid or self.counts or self.awards)

    @property
    def has_plain_points(self) -> bool:
        """Whether points were pegged in this deal with no cards to say what for."""
        return any(award.source == "points" for award in self.awards)

    def known_hand(self, seat: int) -> Cards:
        """Return a player's hand once all of it has been laid, and until then no cards."""
        return () if self.play.holds_cards(seat) else self.play.laid_by(seat)

    def with_award(self, award: Award) -> "Deal":
        """Return the deal with these points added to its totals."""
        others = []
        for each in self.awards:
            if (each.seat, each.source) == (award.seat, award.source):
                award = Award(award.seat, award.points + each.points, award.source)
            else:
                others.append(each)
        return replace(self, awards=(*others, award))


class Match(NamedTuple):
    """The tally of a match. Without --best-of, it runs over all the games in a record."""

    games: int  # those finished
    wins: tuple[int, ...]  # by side
    game_points: tuple[int, ...]
    winner: int | None = None


@dataclass(frozen=True, slots=True)
class State:
    """One game at one moment."""

    rules: Rules
    date: datetime | None
    pegs: tuple[Pegs, ...]  # by side
    deal: Deal
    deals: Chain[Deal]  # those of this game that are over
    match: Match  # as it stood before this game
    number: int = 1  # of this game, within its record
    winner: int | None = None  # a side
    scores_known: bool = True  # False where only the winner was entered
    skunk_said: int = 0  # the losers' skunk, in a game whose scores aren't known
    last_entry: Entry | None = None

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's score."""
        return tuple([pegs.score for pegs in self.pegs])

    def score_of(self, seat: int) -> int:
        return self.pegs[self.rules.side_of(seat)].score

    @property
    def in_match(self) -> bool:
        return self.number > 1 or self.rules.best_of > 1

    @property
    def all_deals(self) -> tuple[Deal, ...]:
        return (*self.deals, self.deal)

    @property
    def uncounted(self) -> tuple[int, ...]:
        """The seats whose hands are still to be counted, in the order of the show."""
        return self.rules.round_from(self.deal.dealer)[len(self.deal.counts) :]

    @property
    def known_uncounted(self) -> list[int]:
        """The seats whose hands are still to be counted, and are known from the play."""
        return [seat for seat in self.uncounted if self.deal.known_hand(seat)]

    @property
    def next_count(self) -> tuple[int, bool]:
        """The seat whose count is next in the show, and whether that count is the crib."""
        return (self.uncounted[0], False) if self.uncounted else (self.deal.dealer, True)

    def seen(self, but_for: int | None = None) -> list[Seen]:
        """Return this deal's cards so far, the starter first, but not those laid by `but_for`."""
        deal = self.deal
        shown = {count.seat: count.score.hand for count in deal.counts if count.score}
        seen = [Seen(deal.starter, "as the starter")] if deal.starter else []
        for seat, name in enumerate(self.rules.players):
            if seat in shown:
                seen += [Seen(card, f"in {count_name(name)}") for card in shown[seat]]
            elif seat != but_for:
                seen += [Seen(card, f"laid by {name}") for card in deal.play.laid_by(seat)]
        return seen


def fresh_deal(rules: Rules, number: int, dealer: int, pegs: tuple[Pegs, ...]) -> Deal:
    play = Play(rules.players, rules.variant, turn=rules.round_from(dealer)[0])
    return Deal(number, dealer, pegs, pegs, play)


def new_game(rules: Rules, date: datetime | None, dealer: int) -> State:
    """Return a game's first state. In five-card, pone has pegged the opening points already."""
    pone = rules.side_of(rules.round_from(dealer)[0])
    pegs = tuple(Pegs(rules.variant.opening if side == pone else 0) for side in rules.sides)
    nothing = (0,) * len(pegs)
    deal = fresh_deal(rules, 1, dealer, pegs)
    return State(rules, date, pegs, deal, Chain(), Match(0, nothing, nothing))


def count_name(player: str, crib: bool = False) -> str:
    """Return a count's name, such as "Ann's hand" or "Ann's crib"."""
    return f"{player}'s {'crib' if crib else 'hand'}"


def whose(state: State, seat: int, crib: bool = False) -> str:
    return count_name(state.rules.players[seat], crib)
