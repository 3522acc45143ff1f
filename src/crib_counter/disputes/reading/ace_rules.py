"""Whether the word "a" is an ace or the article."""

from crib_counter.disputes.reading.mentions import Word, WordKind
from crib_counter.disputes.reading.rule_lists import RuleList
from crib_counter.disputes.reading.vocabulary import compiled, contains
from crib_counter.rules import CRIB_SIZE

ACE_RULES = RuleList[Word, WordKind](otherwise="doubt")  # as in "is a 4 5 6 a run"
_rule = ACE_RULES.rule


@_rule("plain", "player *A* plays 2, player B plays 3")
def a_players_letter(word: Word) -> bool:
    return word.follows(r"\b(?:player|team) ") or word.precedes(r":| (?:plays|lays|leads|says)\b")


@_rule("cards", "he played an *a* next")
def after_an_article(word: Word) -> bool:
    return word.follows(r"\b(?:an|the) ")


@_rule("plain", "5 5 10 J and *A* nob")
def before_a_term_of_the_game(word: Word) -> bool:
    is_before_a_term = word.precedes(r" (?:<combination>|crib\b|hand\b)")
    return is_before_a_term and word.follows(r"\b(?:is|was|and|with|for|it|that) ")


@_rule("cards", "he played *A* next")
def a_capital_inside_a_sentence(word: Word) -> bool:
    return word.text == "A" and not word.follows(r"^|[.?!] ")


@_rule("cards", "how much is 9 9 3 3 *a*")
def where_no_article_could_stand(word: Word) -> bool:
    return not word.precedes(" <one_card>") and word.precedes(
        r"[,;/+.?-]|\W*$| \w+:| (?:an?|and|then|with|of|in|is|was|for|how|what|i|we|he|she"
        r"|they|my|who|after|on|comes|came|has|to|so|but|be|scores)\b"
    )


@_rule("cards", "how much is 2 3 4 *a* cut 5")
def the_end_of_a_row(word: Word) -> bool:
    return word.follows_a_card and word.precedes(" (?:cut [^o]|worth|down)")


@_rule("doubt", "is 4 5 6 6 *a* 12 point hand")
def between_a_card_and_a_number(word: Word) -> bool:
    return word.follows("<one_card> ") and word.precedes(" (?!<one_card>)[0-9]")


@_rule("plain", "is 7 8 9 *a* run")
def before_a_word_that_is_no_card(word: Word) -> bool:
    return not word.precedes(" <one_card>")


@_rule("cards", "we played 3 2 *a* 4")
def among_cards_that_have_no_articles(word: Word) -> bool:
    if not (word.previous_is("cards") and word.follows("<one_card>[ /+-]")):
        return False
    return not contains(word.earlier[-1].lead_in, r"\b(?:an?|the) $")


@_rule("doubt", "we played *a* 4 a 5")
def before_each_of_just_two_cards(word: Word) -> bool:
    is_first = not word.follows(r"\ba <one_card> ")
    return is_first and word.precedes(" <one_card> a <one_card>(?! a | and a )")


@_rule("doubt", "I had *a* 5 a a and the cut was a 6")
def before_a_card_and_two_more_like_it(word: Word) -> bool:
    return word.precedes(r" <one_card> a a\b")


@_rule("plain", "he led *a* 4")
def before_a_single_card(word: Word) -> bool:
    return len(_row_after(word)) < 2


@_rule("doubt", "we played *a* 2 3 4 5 6")
def before_more_cards_than_a_hand(word: Word) -> bool:
    return len(_row_after(word)) > CRIB_SIZE


@_rule("cards", "*A* 5 5 9 K, how many")
def a_capital_before_a_row(word: Word) -> bool:
    return word.text == "A"


@_rule("plain", "I had *a* 4 5 6 6 with a 9 cut")
def before_a_whole_hand(word: Word) -> bool:
    return len(_row_after(word)) == CRIB_SIZE and word.question_has(r"\b<cuts>\b")


@_rule("plain", "is *a* J Q K a run")
def a_small_letter_before_capital_cards(word: Word) -> bool:
    return any(contains(card, "(?-i:[JQK])") for card in _row_after(word))


@_rule("cards", "how do you count *a* 2 3 4 5")
def before_an_ace_or_a_two(word: Word) -> bool:
    return word.precedes(" [2a] ")


@_rule("cards", "how much is *a* 5 5 9 cut 10")
def the_card_that_a_hand_lacks(word: Word) -> bool:
    return len(_row_after(word)) == CRIB_SIZE - 1 and word.question_has(r"\b<cuts>\b")


def _row_after(word: Word) -> list[str]:
    """Return the cards that come straight after the word, with only spaces between them."""
    row = compiled("(?: a)*(?: (?!(?-i:a) )<one_card>)*").match(word.after)
    return row[0].split() if row else []
