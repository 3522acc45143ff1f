"""The words for what is due: with the real cards, at the prompt, and how to enter it."""

from crib_counter.coach.chances import has_review
from crib_counter.display.lines import clipped
from crib_counter.game.due import deals_are_kept, what_is_due
from crib_counter.rules import ANY_CARD_FITS, CRIB_SIZE
from crib_counter.table.questions import NAME_IN_PROMPT
from crib_counter.table.table import Table
from crib_counter.text import in_words


def what_happens_next(table: Table) -> str:
    state, rules, deal = table.state, table.state.rules, table.state.deal
    what, seat = what_is_due(state, table.by_keys)
    name, dealer = rules.players[seat], rules.players[deal.dealer]
    match what:
        case "cut":
            thrown = rules.variant.thrown(len(rules.players))
            spare = CRIB_SIZE - thrown * len(rules.players)
            more = f" and {in_words(spare)} to the crib" if spare else ""
            dealt = f"{dealer} deals {in_words(rules.variant.kept + thrown)} each{more}."
            return f"{dealt} Throw {in_words(thrown)} to {dealer}'s crib, then {name} cuts."
        case "starter":
            return "Which card was cut? The hands need it."
        case "card":
            is_lead = table.standing.turn_is_known and not table.standing.state.deal.play.count
            return f"{name} leads: lay any card." if is_lead else prompt_text(table)
        case "points" if deals_are_kept(state):
            return f"Peg the play, the hands, then {dealer}'s crib."
        case "points":
            return "Type a player's name and their points each time they peg."
        case "hand" if deal.phase == "cut":
            return f"Peg the play. Then {name} counts first."
        case "hand":
            return f"{name} counts the hand with the starter."
        case "crib":
            return f"{name} turns up the crib and counts it."
    review = ' Type "review" to see who played better.' if has_review(state) else ""
    return f"The game is over, and the loser deals next.{review}"


def prompt_text(table: Table) -> str:
    deal, (what, seat) = table.state.deal, what_is_due(table.state, table.by_keys)
    name = clipped(table.state.rules.players[seat], NAME_IN_PROMPT)
    match what:
        case "cut" | "starter":
            return "The cut>" if table.by_keys or what == "starter" else "Points or cards>"
        case "card":
            return _card_prompt(table, name)
        case "hand" if deal.phase == "cut":
            return f"Points, or {name}'s hand>"
        case "hand" | "crib":
            return f"{name}'s {what}>"
    return "Points>" if what == "points" else "Game over>"


def _card_prompt(table: Table, name: str) -> str:
    """Return the prompt for the next card. It names no player if a doubt leaves that open."""
    count, is_known = table.standing.state.deal.play.count, table.standing.turn_is_known
    if not count:
        return f"{name} leads>" if is_known else "Next lead>"
    card = f"{name}'s card" if is_known else "Next card"
    return f"Count {count}. {card}{', or go' if count > ANY_CARD_FITS else ''}?"


def how_to_enter(table: Table) -> str:
    """Return how to enter what is due, for someone whose line wasn't understood."""
    deal, (what, seat) = table.state.deal, what_is_due(table.state, table.by_keys)
    name, count = table.state.rules.players[seat], table.standing.state.deal.play.count
    match what:
        case "cut" | "starter" if table.by_keys:
            return "Key the card that was cut."
        case "cut" | "starter":
            return 'Type "cut" and the card that was cut, or a player\'s name and their points.'
        case "card":
            go = ', or "go"' if count > ANY_CARD_FITS and not table.by_keys else ""
            verb = "Key" if table.by_keys else "Type"
            card = f"{name}'s card" if table.standing.turn_is_known else "the next card"
            return f"The count is {count}. {verb} {card}{go}, and crib scores it."
        case "points":
            return 'Type a player\'s name and their points, or "next" to end the deal.'
        case "hand" if deal.known_hand(seat) and not table.hand_is_in_doubt:
            how = "Press Enter" if table.at_terminal else 'Type "hand"'
            return f"{how} to count {name}'s hand."
        case "hand" | "crib" if table.by_keys:
            return f"Key the cards of {name}'s {what}, and press Enter."
        case "hand" | "crib":
            return f'To count {name}\'s {what}, type "{what}" and its cards or its points.'
    return 'The game is over. Type "rematch" to play again.'
