"""Splitting a question into words, and the rules for each word that is neither "a" nor a number."""

from difflib import get_close_matches

from crib_counter.cards import Card, Cards
from crib_counter.disputes.reading.ace_rules import ACE_RULES
from crib_counter.disputes.reading.mentions import Mention, Word, WordKind, cards_of
from crib_counter.disputes.reading.number_rules import NUMBER_RULES
from crib_counter.disputes.reading.rule_lists import RuleList
from crib_counter.disputes.reading.vocabulary import compiled
from crib_counter.errors import CribError
from crib_counter.notation.cards import read_cards
from crib_counter.notation.words import QUANTITIES, english_words, read_number

WORD_RULES = RuleList[Word, WordKind](otherwise="plain")
_rule = WORD_RULES.rule

_SEVERAL = r"(?P<many>pair of|two|three|four|[234]) (?P<rank><rank>)(?:'s|e?s)"
_PLURAL = r"(?P<rank><rank>)(?:'s|e?s)"
# These phrases are taken as one word: "two fives", "5 of hearts", "twenty one" and "a face card".
# "a heart" is two words, since its "a" is the article.
_WORD = (
    rf"(?<![\w'])(?:{_SEVERAL}<word_end>"
    r"|(?!(?-i:a) <suit_name>)<rank> (?:of )?(?=[a-z]{3}|[♣♦♥♠](?!\w))<suit><word_end>"
    r"|(?:twenty|thirty)[ -]<spelt_rank>\b"
    r"|<unnamed_cards>"
    r"|[\w'♣♦♥♠♧♢♡♤❤]+)"
)
_COURTS = ("ace", "jack", "queen", "king")
_HIGHEST_SCORE = 121
_YEARS = range(1901, 2100)


def mentions_in(question: str) -> list[Mention]:
    """Return each word of a tidy question that is, or could be, a card or a number."""
    if question.isupper():
        question = question.lower()  # so that a capital A isn't taken for an ace
    mentions: list[Mention] = []
    end_of_last = 0
    for found in compiled(_WORD).finditer(question):
        before, after = question[: found.start()], question[found.end() :]
        word = Word(found[0], before, after, tuple(mentions))
        kind = _rules_for(word).answer_for(word)
        if kind != "plain":
            cards = _cards_named(word) if kind in ("cards", "plural") else ()
            mentions.append(Mention(kind, word.text, before, after, before[end_of_last:], cards))
            end_of_last = found.end()
    return mentions


def _rules_for(word: Word) -> RuleList[Word, WordKind]:
    if word.matches("a"):
        return ACE_RULES
    number = read_number(word.text)
    # A longer number, such as 44556, is a row of cards.
    if number is not None and (number <= _HIGHEST_SCORE or number in _YEARS):
        return NUMBER_RULES
    return WORD_RULES


def _cards_named(word: Word) -> Cards:
    if several := compiled(_SEVERAL).fullmatch(word.text):
        many = QUANTITIES.get(several["many"].lower()) or int(several["many"])
        return _cards_spelt(several["rank"]) * many
    if word.matches("another"):
        return (Card(cards_of(word.earlier)[-1].rank),)
    if cards := _cards_spelt(word.text):
        return cards
    plural = compiled(_PLURAL).fullmatch(word.text)
    return _cards_spelt(plural["rank"]) if plural else ()


def _cards_spelt(text: str) -> Cards:
    try:
        return read_cards(text)
    except CribError:
        return ()


@_rule("doubt", "how much is 2h *3 5s* 9d")
def several_of_a_rank_or_a_card_and_a_spade(word: Word) -> bool:
    is_among_cards = word.follows("<one_card> ") or word.question_has("<suited_card>")
    return word.matches(f"(?=[234]){_SEVERAL}") and is_among_cards


@_rule("cards", "I have *3 5's* and 2 jacks")
def several_of_a_rank(word: Word) -> bool:
    return word.matches(_SEVERAL)


@_rule("aside", "I played an 8 for a *go*")
def the_point_for_a_go(word: Word) -> bool:
    return word.matches("go") and word.follows(r"\b(?:for|the|takes?|took)(?: a)? ")


@_rule("go", "we played K Q 5 *go* 6")
def a_go(word: Word) -> bool:
    return word.matches("go")


@_rule("cards", "she played a 7, and I played *another*")
def another_of_the_last_rank(word: Word) -> bool:
    stands_alone = word.precedes(r"\W*$|[,.?;]| (?:and|so|on|for|one)\b")
    return word.matches("another") and stands_alone and bool(cards_of(word.earlier))


@_rule("aside", "*Jack* says 12 for 7 7 8 9 K")
def a_player_called_jack(word: Word) -> bool:
    return word.text == "Jack" and word.precedes(":| <says>| <gets>")


@_rule("doubt", "*Jack* played, then a 5 and a 6")
def a_jack_or_a_player_called_jack(word: Word) -> bool:
    return word.text == "Jack" and word.precedes(" <lays>")


@_rule("plain", "5h 5c 5d js with 5s *as* the cut")
def as_in_a_phrase_of_english(word: Word) -> bool:
    is_a_phrase = word.precedes(r" (?:the|well)\b| (?:an? |my )?<cuts>\b(?! (?:an? )?<one_card>)")
    return word.matches("a(?-i:s)") and is_a_phrase and not word.follows(r"\b(?:an?|the) ")


@_rule("doubt", "2h 3h 4h 5h *as* my wife says")
def as_or_ah_between_a_card_and_english(word: Word) -> bool:
    return _is_an_ace_or_english(word) and word.follows_a_card and word.precedes(r" (?:an?|my)\b")


@_rule("cards", "she led the *as*")
def as_or_ah_named_as_a_card(word: Word) -> bool:
    return _is_an_ace_or_english(word) and word.follows(r"(?:\b(?:an?|the|<lays>|<cuts>)|:) ")


@_rule("plain", "does 3 4 5 count *as* one run")
def as_or_ah_away_from_cards(word: Word) -> bool:
    is_among_cards = word.is_beside_a_card or word.follows(r"\b(?:and|with|then) ")
    return _is_an_ace_or_english(word) and not is_among_cards and not word.matches("ad")


@_rule("cards", "how do you count *ah* 2h 3h 4c 9d")
def as_or_ah_among_cards_with_suits(word: Word) -> bool:
    return _is_an_ace_or_english(word) and word.question_has(r"<suited_card>|\b<rank>s\b")


@_rule("doubt", "is 7 8 9 K *as* good")
def as_or_ah_among_cards_without_suits(word: Word) -> bool:
    return _is_an_ace_or_english(word)


@_rule("cards", "score *5s* 6s 7s 8s with a 9 cut")
def a_spade_among_cards_with_suits(word: Word) -> bool:
    if not word.matches(r"(?=(?:10|\w)s$)<rank>s"):
        return False
    after_a_spade = word.follows(r"\b<rank>s[ ,-]+") and not word.follows("s, ")
    return after_a_spade or word.precedes(r" <rank>s\b") or word.question_has("<suited_card>")


@_rule("plural", "I have 5 5 J and some *kings*")
def a_rank_in_the_plural(word: Word) -> bool:
    return word.matches(_PLURAL) and not word.text.endswith("S")


@_rule("doubt", "I have 2 4 6 8, *4 hearts*, cut king")
def a_card_or_how_many_are_of_a_suit(word: Word) -> bool:
    cards_written_so = compiled(r"\b<rank> <suit>\b").findall(word.question)
    return (
        word.matches("(?:[1-5]|one|two|three|four|five) <suit_name>") and len(cards_written_so) < 3
    )


@_rule("cards", "what is *55J55* worth")
def cards_in_the_notation(word: Word) -> bool:
    is_english = word.text.lower() in english_words() or word.matches("15s")
    return not is_english and bool(_cards_spelt(word.text))


@_rule("doubt", "I have two *face cards* and 5 5 5")
def a_card_whose_rank_is_not_given(word: Word) -> bool:
    return word.matches("<unnamed_cards>|pictures?|x+|paired")


@_rule("doubt", "we played 7 7 and he laid the *same* card")
def a_card_like_another(word: Word) -> bool:
    is_about_suits = word.precedes(r" (?:the )?(?:suit|colou?r|<cuts>)")
    return word.matches("matched|matches|same") and not is_about_suits


@_rule("doubt", "how much is 2H 3S KD *KX* QH")
def a_mistyped_card(word: Word) -> bool:
    is_english = word.matches("[0-9]+(?:st|nd|rd|th)|15'?s")
    return word.matches(r"\w*[0-9]\w*|(?-i:[AJQK][A-Z])") and not is_english


@_rule("doubt", "5 5 10 *quen* king, how many")
def a_misspelt_court_card(word: Word) -> bool:
    typed = word.text.lower()
    courts = [court for court in _COURTS if court[0] == typed[0]]
    return bool(get_close_matches(typed, courts, 1, 0.8)) and word.is_beside_a_card


def _is_an_ace_or_english(word: Word) -> bool:
    """Return whether the word is "as", "ah" or "ad". With a capital suit it is always an ace."""
    return word.matches("a(?-i:[shd])")
