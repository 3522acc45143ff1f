"""`crib count` left open beside a wooden board, answering one line after another."""

from contextlib import suppress

from crib_counter.cards import Card
from crib_counter.display import output
from crib_counter.display.terminal import ask_until, input_lines
from crib_counter.disputes.counting import count_report
from crib_counter.disputes.questions import is_question, question_report
from crib_counter.errors import Unreadable
from crib_counter.notation.hands import CLAIM, read_card, take_words, with_claim_marked
from crib_counter.notation.words import FILLER, without, wording
from crib_counter.rules import Variant
from crib_counter.text import tidy

_HELP = (
    'Type a hand (7 8 8 9 K), a claim about it (claim 12) or a question. "cut 5" sets the starter '
    'for the hands that follow, and "cut" alone clears it. "quit" or Ctrl-D leaves.'
)


def stay_open(variant: Variant, cut: Card | None, crib: bool, explain: bool, as_json: bool) -> int:
    """Answer each hand, claim or question that is typed, until the player leaves."""
    last_hand, typed = "", input_lines()

    def answer(text: str) -> None:
        nonlocal cut, last_hand
        text = tidy(text)
        if text.lower() in ("quit", "exit", "q"):
            raise EOFError
        if text.lower() in ("", "help", "?"):
            raise Unreadable(_HELP)
        if found := wording("starter_alone").fullmatch(text):
            cut, last_hand = read_card(found[1]) if found[1] else None, ""
        elif is_question(text) or text.lower().split()[0] == "rules":
            question_report(text.removeprefix("rules"), output.width(), variant, cut).send(as_json)
        else:
            hand = with_claim_marked(text)
            if not without(FILLER, take_words(hand)[0]):  # just a claim, "nobs" or "flush"
                if not last_hand:
                    raise Unreadable("Type a hand first, and then what is said about it.")
                hand = f"{last_hand} {hand}"
            count_report(hand, variant, crib=crib, explain=explain, turned=cut).send(as_json)
            last_hand = CLAIM.sub("", hand)

    output.complain(_HELP)
    with suppress(EOFError):
        while True:
            output.complain("")
            ask_until(f"Starter {cut.face}. Hand> " if cut else "Hand> ", answer, typed)
    return output.DONE
