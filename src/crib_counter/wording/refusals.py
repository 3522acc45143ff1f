"""The words for every refusal: its cause, and a mend that suits whoever is reading."""

from typing import Literal, NamedTuple

from crib_counter.cards import Card, FifthOfRank, Seen, SeenTwice, faces
from crib_counter.errors import CribError, Refusal
from crib_counter.game import refusals as game
from crib_counter.record.grammar import write_entry
from crib_counter.rules import SIX_CARD, VARIANTS
from crib_counter.scoring import refusals as scoring
from crib_counter.scoring.suits import SuitsRuledOut
from crib_counter.text import in_words
from crib_counter.wording.claims import impossible
from crib_counter.wording.game import count_name, sample_hand

MISDEAL = "If the wrong number was dealt, type redeal; rules misdeal has the rule."


class Words(NamedTuple):
    cause: str
    mend: str  # true anywhere: in a record, or for a program
    table: str = ""  # in its place, what to type at the table
    command: str = ""  # or on the command line


def worded(error: CribError, reader: Literal["table", "command"] | None = None) -> str:
    if not isinstance(error, Refusal):
        return str(error)
    words = words_for(error)
    own = {"table": words.table, "command": words.command, None: ""}[reader]
    return f"{words.cause} {own or words.mend}"


def words_for(refusal: Refusal) -> Words:
    words = _about_cards(refusal) or _about_the_play(refusal) or _about_the_show(refusal)
    return words or _about_the_game(refusal)


def _about_cards(refusal: Refusal) -> Words | None:
    match refusal:
        case SeenTwice(first=first):
            where = _where(first)
            fault = f"was already seen in this deal, {where}" if where else "is given twice"
            return Words(f"{first.card} {fault}.", "A pack has only one: check the suits.")
        case FifthOfRank(four=four):
            places = ", ".join(dict.fromkeys(filter(None, map(_where, four))))
            seen, rank = f" (seen {places})" if places else "", Card(four[0].card.rank).face
            return Words(f"A pack has four {rank}s{seen}; this is a fifth.", "Check the ranks.")
        case scoring.NotCards():
            example = '*hand, starter = parse_cards("2H 3S KD KC QH")'
            return Words("Those are not cards.", f"Pass cards from parse_cards: {example}.")
        case scoring.WrongSize():
            return _wrong_size(refusal)
        case SuitsRuledOut():
            return _suits_ruled_out(refusal)
    return None


def _where(seen: Seen) -> str:
    places = {"play": f"laid by {seen.player}", "hand": f"in {count_name(seen.player)}"}
    return {**places, "starter": "as the starter", "given": ""}[seen.where]


def _wrong_size(refusal: scoring.WrongSize) -> Words:
    given, mend = len(refusal.cards), f"Give {in_words(refusal.size)} cards and the starter"
    if not given:
        return Words("No cards were given.", f"{mend}.")
    many = "one card is" if given == 1 else f"{in_words(given)} cards are"
    cause = f"{faces(refusal.cards)}: {many} not a {'crib' if refusal.crib else 'hand'}."
    fitting = [each for each in VARIANTS[1:] if each.kept == given and not refusal.crib]
    other = ""
    if given == SIX_CARD.kept + SIX_CARD.thrown(2) and not refusal.starter:
        other = "; to choose a throw from six, use crib discard"
    elif fitting:
        other = f"; a hand of {in_words(given)} needs --{fitting[0].name}"
    return Words(cause, f"{mend}.", f"{mend}. {MISDEAL}", f"{mend}{other}.")


def _suits_ruled_out(refusal: SuitsRuledOut) -> Words:
    words, size, needs = refusal.words, len(refusal.hand), []
    if words.flush is not None:
        needs.append(
            "a crib's flush is all five cards in one suit"
            if refusal.crib
            else f"a flush is all {size} in hand of one suit, or {size + 1} with the starter"
        )
    if words.nobs is not None:
        needs.append("nobs is the jack of the starter's suit, held in the hand")
    starter = f" with the starter {refusal.starter.face}" if refusal.starter else ""
    return Words(
        f'"{words}" doesn\'t fit {faces(refusal.hand)}{starter}: {", and ".join(needs)}.',
        "Check the cards, or leave the word out.",
    )


def _about_the_play(refusal: Refusal) -> Words | None:
    match refusal:
        case scoring.NothingLed(move=move):
            return Words(f'No card has been laid, so "{move}" is too soon.', "Lead one first.")
        case scoring.NoGo(player=player, count=count):
            return Words(f"There is no go at {count}: any card fits.", f"Give {player}'s card.")
        case scoring.OutOfTurn(player=player, due=due, count=count):
            when = f"turn, and any card fits at {count}" if count else "lead"
            return Words(f"It is {due}'s {when}.", f"Give {due}'s card before {player}'s.")
        case scoring.HandEmpty(player=player, card=card, kept=kept):
            cause = f"{player} has already laid all {kept} cards."
            mend = f"Check who laid {card.face}."
            return Words(cause, mend, f"{mend} {MISDEAL}")
        case scoring.PlayOver(card=card, one_count=True):
            cause = f"{card.face} can't be laid: this game's play ends with its first count."
            return Words(cause, "End it with go.")
        case scoring.PlayOver(card=card, laid=laid):
            cause = f"{card.face} can't be laid: all {laid} cards are laid."
            return Words(
                cause, "Check for one typed twice.", f"Check for one typed twice. {MISDEAL}"
            )
        case game.ShowBegun():
            cause = "The show has begun, so no more cards are laid."
            return Words(cause, "Put hand or crib before them.", "Type hand or crib first.")
        case game.PlayUnfinished(player=player, kept=kept):
            return Words(
                f"The play isn't finished: it is {player}'s turn.",
                f"Lay the rest, or give the hand's cards: hand {sample_hand(kept)}.",
            )
    return None


def _about_the_show(refusal: Refusal) -> Words | None:
    match refusal:
        case game.WrongStarter(starter=starter, given=given):
            cause, mend = (
                f"The starter is {starter.face}, not {given.face}.",
                "Leave it out of the hand.",
            )
            return Words(cause, mend, f"{mend} {MISDEAL}")
        case game.HandUncounted(player=player):
            cause = f"{count_name(player)} is known and hasn't been counted."
            return Words(cause, "Count it first: hand.")
        case game.HandsAllCounted(dealer=dealer):
            cause = f"Every hand has been counted. {count_name(dealer, crib=True)} is next:"
            return Words(cause, "write crib and its cards.", "type crib and its cards.")
        case game.NoStarter(player=player, crib=crib):
            cause = f"{count_name(player, crib)} needs the starter."
            return Words(cause, "Put the cut before it: cut 5H.", "Type the cut first: cut 5H.")
        case game.CardsUnknown(player=player, crib=crib, size=size):
            word = "crib" if crib else "hand"
            return Words(
                f"{count_name(player, crib)} isn't known.",
                f"Give its cards ({word} {sample_hand(size, crib)}) or its points ({word} 8).",
            )
        case game.NotTheCardsLaid(player=player, shown=shown, laid=laid):
            return Words(
                f"{count_name(player)} is next, and {faces(shown)} doesn't match the "
                f"{faces(laid)} laid from it.",
                "Check the play for a card mistyped or a go left out.",
                "Mend the play with log and fix; or, for the crib, type crib first.",
            )
        case game.NoSuchScore(points=points, best=best):
            return Words(impossible(points, best), "Count again, or give the cards alone.")
    return None


def _about_the_game(refusal: Refusal) -> Words:
    match refusal:
        case game.GameOver(winner=winner):
            return Words(
                f"The game is over: {winner} won.",
                "Only rematch can follow.",
                "Type rematch, or undo to go back.",
            )
        case game.GameNotOver():
            return Words(
                "This game isn't over.",
                "A rematch follows a win.",
                "Finish it, or quit and start another with crib game.",
            )
        case game.BelowZero(player=player, score=score, back=back):
            return Words(f"{player} is on {score}, and can't go back {back}.", "Check the number.")
        case game.NoSuchHole(hole=hole, target=target):
            return Words(f"There is no hole {hole}.", f"Give one from 0 to {target}.")
        case game.DealUnderWay(dealer=dealer):
            return Words(
                f"This deal's cards have been scored with {dealer} as dealer.",
                "Name the dealer before them.",
                "Undo them first, or type redeal.",
            )
        case game.CutTwice(starter=starter):
            cause = f"The starter is already {starter.face}."
            return Words(cause, "Keep one cut.", "If that was wrong, type undo.")
        case game.NoSuchEntry(number=number, entries=entries):
            known = f"they run from 1 to {entries}" if entries else "there are none yet"
            return Words(f"There is no entry {number}: {known}.", "Type log to see them.")
        case game.NoLongerFits(number=number, entry=entry, players=players, cause=later):
            return Words(
                f"Nothing is changed, because entry {number} ({write_entry(entry, players)}) "
                f"would no longer fit: {later}",
                f"Fix or drop entry {number} first.",
            )
    raise NotImplementedError(type(refusal))
