"""Which numbers of a question are somebody's total for all of its cards.

A false verdict is the worst thing that a referee can say. So a number is judged only if none of the
first rules objects to it, and one of the last rules finds it plainly claimed.
"""

from collections.abc import Sequence
from typing import NamedTuple

from crib_counter.cards import JACK
from crib_counter.disputes.reading.card_rows import CardsInQuestion, RowsOfQuestion
from crib_counter.disputes.reading.hand_rules import HAND_AND_CRIB
from crib_counter.disputes.reading.mentions import Mention, Word
from crib_counter.disputes.reading.play_rules import MOST_FOR_A_CARD
from crib_counter.disputes.reading.rule_lists import RuleList
from crib_counter.disputes.reading.vocabulary import compiled, contains
from crib_counter.rules import ANY_CARD_FITS, CRIB_SIZE, GO_POINTS, HEELS_POINTS, THIRTY_ONE
from crib_counter.scoring.play import Laid
from crib_counter.scoring.show import HandScore

# People often leave out commas, so a clause may also start after a card or a number.
_CLAUSE_START = (
    r"(?:^|[,.;:?!(-] ?|\b(?:and|but|so|while|sure|<cuts>|hand|crib) "
    r"|<one_card> |<number><points>? )"
)
_PERSON = (
    r"(?:i|we|he|she|they|you|(?:my|his|her|our|your)(?: [a-z-]+){1,2}?"
    r"|the (?:dealer|pone|opponent))"
)
_ADVERB = r"(?: (?:only|just|still|really|also))?"
_IT_IS = r"(?:(?:it|that|this)(?:'s|s| is| was| should be)(?: worth)?|(?:hand|crib) \w+ worth)"
_OR = r",? (?:or|vs|not|and not)(?: just| only| is it)? "
# What may come straight after a total: another that it is set against, and "in all".
_REST_OF_A_TOTAL = (
    rf"<points>?(?:{_OR}<number><points>?)*(?: (?:in all|in total|total|altogether))?"
)
# What shows that a total's clause is over: the end, a new sentence, a new subject, or a question.
_NEXT_CLAUSE = (
    r"\W*$|[?!.] (?!(?:plus|that|just|only)\b)|[,;:]?(?: -)?(?: and| but| so| while)? (?:"
    rf"(?:i|we|he|she|they)\b|(?:{_PERSON}|[a-z]+)(?: is)?{_ADVERB} (?:<says>|<gets>)\b"
    r"|(?:is|isn't|was|am|are|do|does|can|who|whos|what|which|how|why|right|correct)\b"
    r"|(?:with )?(?:the |my |an? )?<cuts>\b|it'?s <number>|it is <number>)"
)
# The words between a total and the cards that it is for: "12 for 4 5 5 6 K".
_FOR = r",? (?:for|with|on|from|in) (?:(?:the|my|his|her|an?) )?(?:\w+ of |pegging |hand |crib )?"
# After any of the next three, a number may be for something other than all of these cards.
_A_PART = (
    r"\b(?:runs?|straights?|pairs?(?! of)|of a kind|fifteens|15'?s|heels|nibs|ways|combinations"
    r"|(?:a|the|for|one|each) (?:15|fifteen|31)|(?:15|fifteen)(?:[ /-]| for )<number>)\b"
)
_LEFT_OUT = (
    r"\b(?:without|except|excluding|ignoring|apart from|not (?:counting|including)|before|so far"
    r"|alone|on (?:its|their) own|by (?:itself|themselves))\b"
)
_ANOTHER_SCORE = (
    r"\b(?:(?:last|next|other|another|first) (?:hand|game|time|deal|round|week|night|turn)"
    r"|previous\w*|earlier|yesterday|already|once|usually|ever|best|highest|average|muggins"
    r"|need\w*|ahead|behind|difference|board|holes?|if|combined|together|plus)\b"
)
# A question that asks for the cards' total has only these words before it comes to a card.
_ASKS_FOR_A_TOTAL = (
    r"(?:is|was|are|it|it'?s|that|this|there|the|an?|my|his|her|our|i|we|you|he|she|they|do|does"
    r"|did|should|would|have|has|for|in|with|of|hand|crib|box|points?|worth|total|right|correct"
    r"|<says>(?<!count)|<gets>)\b"
)


class _Number(NamedTuple):
    """A number in a question, beside the cards that it might be a total for."""

    mention: Mention
    question: RowsOfQuestion
    cards: list[Mention]  # the words that name those cards, in the question's order
    hand: HandScore | None
    laid: Sequence[Laid]  # empty if the cards are a hand
    claims: list[Mention]  # the earlier numbers that are claims

    @property
    def word(self) -> Word:
        return self.mention.word

    @property
    def value(self) -> int:
        return self.word.number

    @property
    def previous(self) -> Mention | None:
        at = self.question.mentions.index(self.mention)
        return self.question.mentions[at - 1] if at else None

    @property
    def since_the_cards(self) -> str:
        """The words between the number and the last of the cards before it, or all before it."""
        ends = [each.at + len(each.text) for each in self.cards if each.at < self.mention.at]
        return self.mention.before[max(ends, default=0) :]

    @property
    def is_taken(self) -> bool:
        """Whether somebody is said to get these points, rather than to count them."""
        return self.word.follows(rf"\b(?:<gets>|ha[ds]|have){_ADVERB} ")

    def leads_to_the_cards(self, words: str) -> bool:
        """Return whether the pattern fits all the words from the number to the first card."""
        if not self.cards or self.cards[0].at < self.mention.at:
            return False
        between = self.cards[0].before[self.mention.at + len(self.mention.text) :]
        return compiled(words).fullmatch(between) is not None


CLAIM_RULES = RuleList[_Number, bool](otherwise=False)
_rule = CLAIM_RULES.rule


def totals_claimed(
    question: RowsOfQuestion, cards: CardsInQuestion | None, score: HandScore | Sequence[Laid]
) -> list[int]:
    """Return each total that the question claims for the cards that have this score.

    `cards` is None if the question has none of its own, as when "I say 12" follows a count.
    """
    named = sorted([*cards.mentions, *question.starters], key=lambda m: m.at) if cards else []
    hand, laid = (score, ()) if isinstance(score, HandScore) else (None, score)
    claims: list[Mention] = []
    for each in question.mentions:
        could_be_points = each.kind in ("points", "points or card", "number")
        if could_be_points and CLAIM_RULES.answer_for(
            _Number(each, question, named, hand, laid, claims)
        ):
            claims.append(each)
    return list(dict.fromkeys(each.word.number for each in claims))


@_rule(False, "7 7 8 9 K, he says *95*")
def too_high_for_any_cards(number: _Number) -> bool:
    return number.value > (MOST_FOR_A_CARD if number.laid else THIRTY_ONE - 1)


@_rule(False, "7 7 8 9 K, I get *4* from fifteens")
def more_is_said_of_it(number: _Number) -> bool:
    """A total ends its clause, or leads to the cards. This rules out calls and differences."""
    to_the_cards = rf"{_REST_OF_A_TOTAL}(?:{_FOR}|[,;:] (?:(?:the|my) )?(?:hand|crib|cards)?\D*)"
    ends_its_clause = number.word.precedes(f"(?>{_REST_OF_A_TOTAL})(?:{_NEXT_CLAUSE})")
    return not ends_its_clause and not number.leads_to_the_cards(to_the_cards)


@_rule(False, "5 5 5 10 10. Counting the fifteens, I get *7*")
def a_part_of_the_score_has_been_named(number: _Number) -> bool:
    if number.laid and number.cards:  # what is said between the cards is about earlier ones
        return contains(f"{number.cards[0].before} {number.since_the_cards}", _A_PART)
    return contains(number.mention.before, _A_PART)


@_rule(False, "is the flush in 2h 4h 6h 9h cut kh worth *4*")
def it_could_be_for_a_flush_or_nobs(number: _Number) -> bool:
    is_named = contains(number.mention.before, r"\b(?:flush|k?nobs?)\b")
    return is_named and 0 < number.value <= CRIB_SIZE + 1


@_rule(False, "7 7 8 9 cut K. Without the cut, I say *12*")
def something_is_left_out(number: _Number) -> bool:
    return contains(number.mention.before, _LEFT_OUT)


@_rule(False, "7 7 8 9 K. Last game, I counted *20*")
def another_score_has_been_named(number: _Number) -> bool:
    said = number.since_the_cards
    is_from_the_play = number.hand is not None and contains(said, r"\b(?:pegging|play)\b")
    return is_from_the_play or contains(said, _ANOTHER_SCORE)


@_rule(False, "7 7 8 9 K. How many did I miss? I say *2*")
def something_else_has_been_asked(number: _Number) -> bool:
    asking = rf"\b(?:how many|how much|what(?:'?s)?)(?: {_ASKS_FOR_A_TOTAL})*+"
    return contains(number.mention.before, rf"{asking} (?!<one_card>|<number>)[a-z]")


@_rule(False, "7 7 8 9 K, nobody says *14*")
def nobody_claims_it(number: _Number) -> bool:
    return number.word.follows(r"\b(?:nobody|noone|neither|none)\b[a-z' ]*")


@_rule(False, "I have 7 8 9 9 K. As for the 9s, I say *2*")
def some_of_the_cards_have_been_named_again(number: _Number) -> bool:
    for each in number.question.mentions:
        if each.at < number.mention.at and each.cards and each not in number.cards:
            is_last_laid = bool(number.laid) and each.cards[0].rank == number.laid[-1].card.rank
            if not is_last_laid:
                return True
    return False


@_rule(False, "I got *6*. Then I had 4 5 6 6 K")
def points_taken_before_the_cards_came(number: _Number) -> bool:
    is_first = bool(number.cards) and number.mention.at < number.cards[0].at
    return is_first and number.is_taken and not number.leads_to_the_cards(f".*{_FOR}")


@_rule(False, "my hand was 4 5 6 6 K, and his crib? He says *8*")
def it_could_be_for_a_hand_or_a_crib(number: _Number) -> bool:
    return contains(number.question.text, HAND_AND_CRIB)


@_rule(False, "I had 5 5 J Q and a good cut, I say *16*")
def the_starter_is_not_given(number: _Number) -> bool:
    lacks_starter = number.hand is not None and number.hand.starter is None
    return lacks_starter and contains(number.question.text, r"\b<cuts>\b")


@_rule(False, "I had 5 5 10 K, cut 4, and he got *12*")
def it_could_be_for_another_players_hand(number: _Number) -> bool:
    """One of us held the cards, and the question's only total is one that the other got."""
    got_it = number.word.follows(r"\b(?!and )\w+ (?:got|scored|took) ")
    is_the_only_total = len(number.question.of_kind("points")) == 1
    if not (number.hand and number.cards and got_it and is_the_only_total):
        return False
    held = compiled(r"\b(\w+) (?:had|has|have|held|holds?|hand|crib)\b").search(
        number.cards[0].before
    )
    if not held:
        return False
    i_held_them, i_got_it = held[1].lower() in ("i", "my"), number.word.follows(r"\bi \w+ ")
    return i_held_them != i_got_it


@_rule(False, "6 7 8 8 9, he said 12, do I get *4*?")
def the_points_that_another_claim_missed(number: _Number) -> bool:
    if not number.hand or not number.word.follows(rf"\b(?:<gets>|claim\w*){_ADVERB} "):
        return False
    gaps = [abs(number.hand.total - each.word.number) for each in number.claims]
    return number.value > 0 and number.value in gaps


@_rule(False, "5 5 6 7 cut J, does the dealer get *2*?")
def it_could_be_for_a_jack(number: _Number) -> bool:
    has_a_jack = number.hand is not None and any(card.rank == JACK for card in number.hand.cards)
    return has_a_jack and number.is_taken and 0 < number.value <= HEELS_POINTS


@_rule(False, "he led 4, I played 4, he says *3* and he played 5")
def said_in_the_middle_of_a_play(number: _Number) -> bool:
    places = [each.at for each in number.cards]
    return bool(number.laid and places) and places[0] < number.mention.at < places[-1]


@_rule(False, "he led a 4, I played a 5 and said *9*")
def the_count_said_aloud(number: _Number) -> bool:
    is_the_count = bool(number.laid) and number.value == number.laid[-1].count
    return is_the_count and not number.word.precedes("<points>")


@_rule(False, "we played 7 8 9 and I got *2*")
def points_taken_earlier_in_the_play(number: _Number) -> bool:
    if not number.laid or not number.is_taken or number.value == number.laid[-1].points:
        return False
    by_player = [
        sum(each.points for each in number.laid if each.seat == seat)
        for seat in {each.seat for each in number.laid}
    ]
    return number.value in by_player or any(each.points == number.value for each in number.laid)


@_rule(False, "we played 7 7 7, I say *8* in total")
def it_could_be_for_the_whole_play(number: _Number) -> bool:
    has_earlier_points = any(each.points for each in number.laid[:-1])
    of_them_all = r"\b(?:in all|total|(?:al)?together|overall)\b"
    return has_earlier_points and contains(number.question.text, of_them_all)


@_rule(False, "we played K Q 9, I say *1*")
def it_could_include_the_go(number: _Number) -> bool:
    if not number.laid or number.laid[-1].count == THIRTY_ONE:
        return False
    last = number.laid[-1]
    may_be_last = last.count > ANY_CARD_FITS or contains(number.question.text, r"\b(?:go|last)\b")
    return may_be_last and number.value == last.points + GO_POINTS


@_rule(True, "7 7 8 9 K, my wife says *14*")
def somebody_says_it(number: _Number) -> bool:
    who = rf"(?:\b{_PERSON}|{_CLAUSE_START}[a-z]+|\band|\bbut)(?:'m|'s| am| is)?{_ADVERB}"
    return number.word.follows(rf"{who} <says>(?: {_IT_IS})?{_ADVERB} ")


@_rule(True, "we played 2 3 4, do I get *3*?")
def somebody_gets_it(number: _Number) -> bool:
    asking = r"(?:(?:do|does|did|should|<says>) )?"
    who = rf"(?:(?:{_CLAUSE_START}|\b(?=<says>)){asking}(?:{_PERSON}|[a-z]+)|\band|\bbut)"
    return number.word.follows(rf"{who}{_ADVERB} <gets>{_ADVERB} ")


@_rule(True, "I had *12* with 7 7 8 9 K")
def somebody_had_it_with_the_cards(number: _Number) -> bool:
    return number.is_taken and number.leads_to_the_cards(f"<points>?{_FOR}")


@_rule(True, "K K Q Q J, is that *16*?")
def it_is_said_to_be(number: _Number) -> bool:
    asked = r"\b(?:is|was|isn't|wasn't) (?:it|that|this)(?: really)?(?: worth)?"
    return number.word.follows(rf"(?:{asked}|{_CLAUSE_START}(?:my |the )?{_IT_IS}){_ADVERB} ")


@_rule(True, "is 2 2 2 2 9 really *20*")
def the_cards_are_said_to_be_worth_it(number: _Number) -> bool:
    if number.previous is None or not number.previous.cards:
        return False
    where = r"(?: (?:on the |as the )?<cuts>| in \w+ (?:hand|crib))?"
    worth = r"(?:(?: is| was| are)?(?: really)? worth| really| gets?| scores?)"
    if contains(number.mention.lead_in, f"^{where}{worth} $"):
        return True
    is_points = bool(number.hand) or number.word.precedes("<points>")  # and not the count
    return is_points and contains(number.mention.lead_in, f"^{where}(?: is| was| for| ?=)? ?$")


@_rule(True, "7 7 8 9 K, *12* or 14?")
def the_first_of_two(number: _Number) -> bool:
    return number.word.follows(r"^|[,.;:?!-] ?") and number.word.precedes(f"<points>?{_OR}<number>")


@_rule(True, "7 7 8 9 K, is it 12 or *14*?")
def set_against_a_claim(number: _Number) -> bool:
    follows_a_claim = number.previous in number.claims
    return follows_a_claim and contains(number.mention.lead_in, f"^<points>?{_OR}$")
