"""The words for a play in which a card is in doubt. They say only what every reading agrees on."""

from dataclasses import replace

from crib_counter.display.calls import spoken_card
from crib_counter.display.hand import item_name
from crib_counter.display.lines import Line, line
from crib_counter.game.apply import Step
from crib_counter.game.doubts import Standing
from crib_counter.game.events import Pegged, PegSet, Redealt
from crib_counter.scoring.play import Go, GoPoint, Laid, Restart
from crib_counter.text import listed, sentence

_UNKNOWN = "Someone"
_MOST_NAMED = 3  # of the cards that are settled at once


def certain_call(standing: Standing, place: int) -> str:
    """Return the call of the card at this place, such as "Someone: 6, thirty-one for two"."""
    laid = standing.plays[0].laid[place]
    call = spoken_card(laid.count, standing.items_of(place))
    return f"{standing.player_of(place) or _UNKNOWN}: {laid.card.face}, {call}"


def certain_calls(was: Standing, now: Standing) -> list[Line]:
    """Return the call of each card laid since `was`, after any go that has become certain."""
    called, lines = cards_surely_laid(was), []
    for place in range(cards_surely_laid(now)):
        if place >= called:
            lines.append(line(certain_call(now, place)))
            continue
        for item in now.items_of(place):
            if item not in was.items_of(place):
                lines.append(line(f"{now.player_of(place) or _UNKNOWN}: {item_name(item)}"))
    if lines and all(play.count == 0 and not play.over for play in now.plays):
        lines.append(line("The count restarts."))
    return lines


def cards_surely_laid(standing: Standing) -> int:
    """Return how many cards were laid. In five-card, readings may differ even in that."""
    return min(len(play.laid) for play in standing.plays)


def without_guesses(step: Step) -> Step:
    """Return a step without the events that name a card's player or give a running score."""
    guessed = (Laid, Go, GoPoint, Restart, Pegged, PegSet)
    return replace(step, events=tuple(e for e in step.events if not isinstance(e, guessed)))


def redealt_from(was: Standing, step: Step) -> Step:
    """Return a step in which any redeal takes the pegs back from where they were shown."""
    if not was.readings:
        return step
    events = (Redealt(was.state.pegs) if isinstance(e, Redealt) else e for e in step.events)
    return replace(step, events=tuple(events))


def settled_cards(was: Standing, now: Standing) -> str:
    """Return a sentence on the cards whose player has become known or has changed, if any has."""
    settled = []
    for place in range(min(cards_surely_laid(was), cards_surely_laid(now))):
        player = now.player_of(place)
        if player is not None and player != was.player_of(place):
            settled.append(f"the {now.plays[0].laid[place].card.face} was {player}'s")
    if len(settled) > _MOST_NAMED:
        settled[_MOST_NAMED - 1 :] = ["so on"]
    return sentence(listed(settled)) if settled else ""
