"""What a number is: a card, points, the running count, or something else."""

from crib_counter.cards import KING, TEN
from crib_counter.disputes.reading.mentions import Word, WordKind
from crib_counter.disputes.reading.rule_lists import RuleList
from crib_counter.rules import BEST_HAND, THIRTY_ONE

NUMBER_RULES = RuleList[Word, WordKind](otherwise="number")
_rule = NUMBER_RULES.rule

_NEXT_CARD = (
    r"(?:[ /+-]|,(?! <one_card> <one_card>) ?|,? (?:and|then) (?:an? )?)<one_card>(?!<points>)"
)
_UNIT = (
    r"[ -](?:holes?|cards?|players?|people|games?|deals|hands|handed|rounds|times|ways?|more|each"
    r"|short|behind|ahead|runs|pairs?(?! of)|fifteens|15s|of an?|of us|of them|out of"
    r"|less|fewer|extra|too many|too few|apart|to go|to win)\b"
)
_BEFORE_POINTS = (
    r"(?:\b(?:<says>|<gets>|worth|really|for|not)|\b(?:is|was|be|isn't) (?:it|that|this)"
    r"|\b(?:it|that)(?:'s|s| is| was)|(?:total|score|answer|<one_card>) (?:is|was)|=)"
    r"(?: just| only| really| still| me)? ?"
)
_BEFORE_A_COUNT = (
    r"\b(?:(?<!\bI )(?<!we )(?:count|total)(?: is| was| of| to)?(?: now)?(?: at| on)?"
    r"|making|to make|at) "
)
_HAD = r"\b(?:ha[ds]|have|pegs|pegged)(?: only| just)? "


@_rule("points", "7 8 9 K, he says *nothing*")
def one_or_nothing_as_points(word: Word) -> bool:
    is_said = word.follows(_BEFORE_POINTS) and not word.precedes(f"<for_a_part>|{_UNIT}")
    return _is_everyday_english(word) and is_said


@_rule("plain", "the next *one* was a 3")
def one_or_nothing_as_english(word: Word) -> bool:
    return _is_everyday_english(word)


@_rule("doubt", "I have 4 5 6 and *two* red ones")
def spelt_out_after_cards_in_figures(word: Word) -> bool:
    after_figures = word.follows(r"[0-9JQK],? (?:and|with|plus) ")
    return word.matches("two|three|four") and after_figures and not word.precedes(" of ")


@_rule("points or card", "3 3 3 6 *6* points?")
def the_last_card_or_its_points(word: Word) -> bool:
    return word.could_be_a_rank and word.follows("<one_card> ") and _is_called_points(word)


@_rule("points", "is 7 8 9, in the play, *3* points")
def called_points(word: Word) -> bool:
    return _is_called_points(word)


@_rule("aside", "I laid a 9 for 15-*2*")
def the_points_of_a_call(word: Word) -> bool:
    return word.follows(r"(?:\([0-9]+|\b(?:15|31|fifteen))(?:[/-]| for )|\b(?:fifteen|for 15) ")


@_rule("doubt", "3 4 5 K, 15 *2* and a run")
def a_call_or_a_card_after_the_count(word: Word) -> bool:
    return word.number == 2 and word.follows(r"\b(?:15|31) ")


@_rule("aside", "is 3 4 5 6 a run of *4*")
def the_size_or_number_of_something(word: Word) -> bool:
    return not word.precedes(_NEXT_CARD) and word.follows(
        r"\b(?:(?:runs?|flush|best|out) of|player|holes?|game|deal|needs?|needed"
        r"|<combination> (?:is|are|for|makes?))(?: only| just)? "
    )


@_rule("aside", "are J and K a pair, since they are both *ten*")
def the_value_of_two_cards(word: Word) -> bool:
    return word.number == TEN and word.follows(r"(?:\bare|'re|\bthere) both ")


@_rule("aside", "is 3 4 5 6 7 a *5* card run")
def the_length_of_a_combination(word: Word) -> bool:
    return word.precedes(r"[ -]card (?:run|flush|straight|crib)")


@_rule("doubt", "we played 4 5 *6* times")
def a_card_or_a_number_of_things(word: Word) -> bool:
    is_where_a_card_goes = word.follows_a_card or word.follows(r"\b<lays>(?: an?)? ")
    return word.could_be_a_rank and is_where_a_card_goes and _counts_things(word)


@_rule("aside", "he was *4* holes ahead")
def a_number_of_things(word: Word) -> bool:
    return _counts_things(word)


@_rule("count", "the count is *21* and I play a queen")
def the_running_count(word: Word) -> bool:
    if word.number > THIRTY_ONE or _opens_a_row(word):
        return False
    is_in_brackets = word.follows(r"\(") and word.precedes(r"(?:(?:[/-]| for )[0-9]+)?\)")
    return is_in_brackets or word.follows(_BEFORE_A_COUNT)


@_rule("cards", "he played a *2* for a pair")
def named_as_a_card(word: Word) -> bool:
    return word.could_be_a_rank and word.follows(
        r"\b(?:an?|the|another|<lays>|<cuts>(?: is| was)?):? "
    )


@_rule("doubt", "I scored *2*, 4 and 6")
def a_list_of_cards_or_of_scores(word: Word) -> bool:
    after_scores = word.follows(
        r"\b(?:holes|scored|scores(?: of| are| were)?|(?:are|were) (?:at|worth)) "
    )
    return after_scores and _opens_a_row(word) and word.precedes(",| and")


@_rule("doubt", "she says *8* and 5 5 J Q")
def points_or_a_card_set_apart_from_its_row(word: Word) -> bool:
    is_said = word.follows(f"{_BEFORE_POINTS}|<number> or ")
    is_set_apart = word.precedes("(?:,|,? and) (?><card>)(?!,| and| then)")
    return is_said and is_set_apart and _opens_a_row(word)


@_rule("doubt", "I say 12 he says *8* 5 5 J Q")
def a_second_total_or_the_start_of_a_row(word: Word) -> bool:
    after_a_total = word.previous_is("points") or word.previous_is("points or card")
    return after_a_total and word.follows(r"\b(?:<says>|<gets>|or) ") and _opens_a_row(word)


@_rule("cards", "I got *7* 8 9 9")
def before_another_card(word: Word) -> bool:
    return _opens_a_row(word)


@_rule("points", "7 7 8 9 K, *12* or 14?")
def the_first_of_two_totals(word: Word) -> bool:
    return TEN < word.number <= BEST_HAND and word.precedes(" or [0-9]")


@_rule("points or card", "2 3 K K Q: *8* or 10?")
def one_of_two_cards_or_totals(word: Word) -> bool:
    is_one_of_two = word.precedes(" or [0-9]") or word.follows("[0-9] or ")
    is_points = word.follows(_BEFORE_POINTS) or word.previous_is("points")
    return word.could_be_a_rank and is_one_of_two and not is_points


@_rule("aside", "he took *3* for the run")
def the_points_for_one_part(word: Word) -> bool:
    is_said = word.follows(_BEFORE_POINTS) or word.precedes(" point")
    is_a_small_call = word.number <= 2 and not word.follows_a_card  # "and 1 for the go"
    return _is_for_a_part(word) and (is_said or is_a_small_call or not word.could_be_a_rank)


@_rule("points or card", "he played a 7, *2* for the pair")
def a_card_or_the_points_for_one_part(word: Word) -> bool:
    return _is_for_a_part(word)


@_rule("points", "2 3 K K Q, he says *8*")
def said_as_points(word: Word) -> bool:
    is_an_alternative = word.previous_is("points") and word.follows(r"\b(?:or|vs)(?: \w+)? ")
    return word.number <= THIRTY_ONE and (is_an_alternative or word.follows(_BEFORE_POINTS))


@_rule("points or card", "I had *8* with 2 3 K K Q")
def a_card_or_points_that_someone_had(word: Word) -> bool:
    return word.could_be_a_rank and word.follows(_HAD)


@_rule("points", "I had *12* with 7 7 8 9 K")
def points_that_someone_had(word: Word) -> bool:
    return word.number <= BEST_HAND and word.follows(_HAD)


@_rule("cards", "how much is 2 3 K K *9*")
def any_other_rank(word: Word) -> bool:
    return word.could_be_a_rank


@_rule("doubt", "how much is 5 5 10 *12*")
def a_mistyped_card_inside_a_row(word: Word) -> bool:
    """After a card, 12 may be a queen and 55 two fives. From 14 to 31 it is a count or points."""
    return word.follows_a_card and not KING < word.number <= THIRTY_ONE


@_rule("doubt", "how much is *55* J Q K")
def a_mistyped_card_before_a_row(word: Word) -> bool:
    return not word.follows_a_card and word.precedes("[ /]<one_card>")


def _is_everyday_english(word: Word) -> bool:
    return word.matches("one|nothing|none|zero") and not word.is_beside_a_card


def _is_called_points(word: Word) -> bool:
    return word.precedes("<points>") and not word.precedes("<for_a_part>")


def _counts_things(word: Word) -> bool:
    names_a_card = word.follows(r"\b(?:the|an?) ") and word.precedes(" card")  # "the 5 card"
    return word.precedes(f"(?: or [0-9]+)?{_UNIT}") and not names_a_card


def _opens_a_row(word: Word) -> bool:
    return word.could_be_a_rank and word.precedes(_NEXT_CARD)


def _is_for_a_part(word: Word) -> bool:
    ends_a_row = word.number > 2 and word.follows("<one_card> ")  # "4 5 6 for a run"
    return word.precedes("<for_a_part>") and not ends_a_row
