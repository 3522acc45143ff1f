"""Sorting the words of a sentence that could be cards: each is a card, or plainly something else.

Whatever is neither is a doubt, and a question that holds a doubt gets no score.
"""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Literal, NamedTuple

from crib_counter.cards import KING, TEN, Card, Cards
from crib_counter.errors import CribError
from crib_counter.notation import words
from crib_counter.notation.cards import read_cards
from crib_counter.notation.wordings import wording
from crib_counter.rules import BEST_HAND, THIRTY_ONE

# A "total" is someone's score for the cards, and a "count" is the play's running count. A "weak"
# total could be a card instead, as in "I had 8". A "plural" names a rank, and not how many.
MentionKind = Literal["cards", "go", "total", "weak", "count", "number", "plural", "doubt", "other"]

_END = r"(?![\w'♣♦♥♠])"
_UNNAMED = (
    r"(?:face|court|picture|ten)[ -]cards?"
    r"|(?:and|plus|with|then) (?:another|\w+ (?:more|other)) cards?"
)
_ATOM = (
    rf"(?<![\w'])(?:(?P<many>pair of|two|three|four|[234]) (?P<rank><rank>)(?:'s|e?s){_END}"
    rf"|<rank> (?:of )?(?=[a-z]{{3}}|[♣♦♥♠](?!\w))<suit>{_END}|(?:twenty|thirty)[ -]<spelt_rank>\b"
    rf"|{_UNNAMED}|[\w'♣♦♥♠♧♢♡♤❤]+)"
)
CARD = rf"(?!(?:a|as|one) [a-z]{{2}})<rank><suit>?{_END}"
_CARD_BEFORE = rf"(?<![\w']){CARD}"
_CARD_NEXT = rf"(?:[ /+-]|,(?! {CARD} {CARD}) ?|,? (?:and|then) (?:an? )?){CARD}(?! p(?:oin)?ts)"
_SUITED = rf"(?<![\w'])<rank>(?:[cdh♣♦♥♠]| of <suit>){_END}"
LAYS = (
    r"(?:plays?|played|playing|lays?|laid|laying|leads?|led|puts?|adds?|added|drops?|dropped"
    r"|(?:open|start|follow|answer|respond|counter)(?:s|ed)? (?:it )?(?:with|by)"
    r"|(?:repl(?:y|ies|ied)|c[ao]mes? back|leads?|led) with)(?: down| out)?"
)
CUTS = r"(?:<starter_word>|(?:fifth|5th|shared|common) card|cuts|turns|flips)(?: up| over)?"
SAYS = (
    r"(?:say|says|said|saying|counts?|counted|claim(?:s|ed)?|gets?|got|thinks?|thought|reckons?"
    r"|insists?|ma[dk]es? it|takes?|took|scored?|scores|peg|and peg(?:s|ged))"
)
_COMBINATION = (
    r"(?:(?:double |triple )?runs?|pairs?|flush|k?nobs?|heels|nibs|go|fifteens?|15s?|31"
    r"|three of|four of)\b"
)
_FOR_A_PART = rf"(?: points?)? for (?:the |a |his |each )?(?:last|{_COMBINATION})"
_UNIT = (
    r"[ -](?:holes?|cards?|players?|people|games?|deals|hands|handed|rounds|times|ways?|more|each"
    r"|short|behind|ahead|runs|pairs?(?! of)|fifteens|15s|of an?|of us|of them|out of)\b"
)
_NUMBERED = (
    rf"\b(?:(?:runs?|flush|best|out) of|player|holes?|game|deal|needs?|needed|{_COMBINATION} (?:is"
    r"|are|for|makes?))(?: only| just)? $"
)
_A_TOTAL = (
    rf"(?:\b{SAYS}|\b(?:worth|really|for|not)|\b(?:is|was|be|isn't) (?:it|that|this)"
    rf"|\b(?:it|that)(?:'s|s| is| was)|(?:total|score|answer|{_CARD_BEFORE}) (?:is|was)|=)"
    r"(?: just| only| really| still| me)? ?$"
)
_POINTS_OF_A_COUNT = r"(?:\([0-9]+|\b(?:15|31|fifteen))(?:[/-]| for )$|\b(?:fifteen|for 15) $"
_A_COUNT = (
    r"\b(?:(?<!\bI )(?<!we )(?:count|total)(?: is| was| of| to)?(?: now)?(?: at| on)?"
    r"|making|to make|at) $"
)
# These may be cards whose rank isn't given, or is mistyped: "a face card", "KX", "5z".
_VAGUE = (
    rf"(?:{_UNNAMED}|pictures?|x+|paired|matched|matches|same"
    r"|(?![0-9]+(?:st|nd|rd|th)$|15'?s$)\w*[0-9]\w*|(?-i:[AJQK][A-Z]))$"
)
_NO_ARTICLE = (
    r"[,;/+.?-]|\W*$| \w+:| (?:an?|and|then|with|of|in|is|was|for|how|what|i|we|he|she"
    r"|after|on|comes|came|has|to|so|but|be|scores)\b"
)
_AS_IN_ENGLISH = rf" (?:the|an?|my|well|{CUTS})\b"
_COURTS = ("ace", "jack", "queen", "king")
_REACH = 40  # characters before a word that can say what it is
_Test = Callable[[str], bool]


class Mention(NamedTuple):
    """A word that could be a card, with the plain words on either side of it."""

    kind: MentionKind
    at: int  # its place in the sentence
    before: str  # back to the mention before it
    after: str  # to the end of the sentence
    cards: Cards
    number: int

    @property
    def is_for_a_part(self) -> bool:
        """Whether it is the points for one combination, as in "3 for the run"."""
        return bool(opens_with(_FOR_A_PART, self.after))


def holds(source: str, text: str) -> re.Match[str] | None:
    return wording(source).search(text)


def opens_with(source: str, text: str) -> re.Match[str] | None:
    return wording(source).match(text)


def mentions_in(text: str) -> list[Mention]:
    """Return each word of tidy text that could be a card or a total, in order."""
    found: list[Mention] = []
    text, end = text.lower() if text.isupper() else text, 0
    for atom in wording(_ATOM).finditer(text):
        before, after = text[: atom.start()], text[atom.end() :]
        if kind := _kind_of(atom, before, after, found):
            cards = _cards_of(atom, found) if kind in ("cards", "plural") else ()
            number = words.read_number(atom[0]) or 0
            found.append(Mention(kind, atom.start(), before[end:], after, cards, number))
            end = atom.end()
    return found


def _kind_of(
    atom: re.Match[str], before: str, after: str, earlier: list[Mention]
) -> MentionKind | None:
    """Return what a word is, or None if it is a plain word that could never be a card."""
    word, lower = atom[0], atom[0].lower()
    follows, next_is = _looking(before, after)
    beside = follows(rf"{_CARD_BEFORE}[ ,/+-]+$") or next_is(rf"[ ,/+-]+{CARD}")
    if atom["many"]:  # "3 5s" is three fives, unless other cards have suits
        suited = atom["many"].isdigit() and holds(_SUITED, atom.string)
        in_row = atom["many"].isdigit() and follows(rf"{_CARD_BEFORE} $")
        return "doubt" if suited or in_row else "cards"
    if lower == "go":
        return "other" if follows(r"\b(?:for|the|takes?|took)(?: a)? $") else "go"
    if lower == "a":
        return _ace_or_article(word, before, after, earlier)
    if lower == "another":  # "she played a 7, and I played another"
        return "cards" if earlier and next_is(r"\W*$|[,.?;]| (?:and|so|on|for|one)\b") else None
    if lower in ("one", "nothing", "none", "zero") and not beside:
        return "total" if follows(_A_TOTAL) and not next_is(f"{_FOR_A_PART}|{_UNIT}") else None
    if word == "Jack" and next_is(rf":| {SAYS}| {LAYS}"):
        return "other" if next_is(rf":| {SAYS}") else "doubt"
    if lower in ("as", "ah", "ad") and word[1].islower():
        if follows(rf"(?:\b(?:an|the|{LAYS}|{CUTS})|:) $") and not next_is(_AS_IN_ENGLISH):
            return "cards"
        if next_is(_AS_IN_ENGLISH) or not (
            beside or follows(r"\b(?:and|with|then) $") or lower == "ad"
        ):
            return None
        return "cards" if holds(rf"{_SUITED}|\b<rank>s\b", before + " " + after) else "doubt"
    if wording(r"<rank>(?:'s|e?s)").fullmatch(word) and not word.endswith("S"):
        spades = (follows(r"\b<rank>s[ ,-]+$") and not follows(r"s, $")) or next_is(r" <rank>s\b")
        suited = spades or holds(_SUITED, atom.string)
        return "cards" if suited and wording(r"(?:10|\w)s").fullmatch(word) else "plural"
    if wording(r"[345] (?:clubs|diamonds|hearts|spades)").fullmatch(word):  # perhaps a flush
        return "cards" if wording(r"\b<rank> <suit>\b").findall(atom.string)[2:] else "doubt"
    number = words.read_number(word) if len(word) < 13 else None
    after_digits = follows(r"[0-9JQK],? (?:and|with|plus) $") and not next_is(" of ")
    if word.isalpha() and number in (2, 3, 4) and after_digits:
        return "doubt"  # in "4 5 6 and two red ones", the word isn't written as the cards are
    if number is not None and (number <= 121 or 1900 < number < 2100):
        return _kind_of_number(number, before, after, earlier)
    if lower not in words.english_words() and lower != "15s" and _read(word):
        return "cards"
    misspelt = get_close_matches(lower, [c for c in _COURTS if c[0] == lower[0]], 1, 0.8)
    return "doubt" if opens_with(_VAGUE, word) or (beside and misspelt) else None


def _kind_of_number(number: int, before: str, after: str, earlier: list[Mention]) -> MentionKind:
    follows, next_is = _looking(before, after)
    is_rank, in_row = 0 < number <= TEN, follows(rf"{_CARD_BEFORE}[ ,/+-]+$")
    if next_is(r"[ -](?:points?|pts?)\b") and not next_is(_FOR_A_PART):
        return "weak" if is_rank and follows(rf"{_CARD_BEFORE} $") else "total"
    if follows(_POINTS_OF_A_COUNT) or (follows(_NUMBERED) and not next_is(_CARD_NEXT)):
        return "other"
    if next_is(r"[ -]card (?:run|flush|straight|crib)"):
        return "other"
    names_a_card = next_is(" card") and follows(r"\b(?:the|an?) $")
    if next_is(rf"(?: or [0-9]+)?{_UNIT}") and not names_a_card:
        return "doubt" if is_rank and (in_row or follows(rf"\b{LAYS}(?: an?)? $")) else "other"
    in_brackets = follows(r"\($") and next_is(r"(?:(?:[/-]| for )[0-9]+)?\)")
    goes_on = is_rank and next_is(_CARD_NEXT)
    if number <= THIRTY_ONE and (in_brackets or follows(_A_COUNT)) and not goes_on:
        return "count"
    if is_rank and follows(rf"\b(?:an?|the|another|{LAYS}|{CUTS}(?: is| was)?):? $"):
        return "cards"
    is_listed = follows(r"\b(?:holes|scored|scores(?: of| are| were)?|(?:are|were) (?:at|worth)) $")
    if goes_on:
        return "doubt" if is_listed and next_is(",| and") else "cards"
    if TEN < number <= BEST_HAND and next_is(" or [0-9]"):
        return "total"
    if is_rank and (next_is(" or [0-9]") or follows(r"[0-9] or $")) and not follows(_A_TOTAL):
        return "total" if earlier and earlier[-1].kind == "total" else "weak"
    if next_is(_FOR_A_PART) and not (number > 2 and follows(rf"{_CARD_BEFORE} $")):
        said = follows(_A_TOTAL) or next_is(" point") or not is_rank
        return "other" if said or (number <= 2 and not in_row) else "weak"
    after_a_total = earlier and earlier[-1].kind == "total" and follows(r"\b(?:or|vs)(?: \w+)? $")
    if number <= THIRTY_ONE and (after_a_total or follows(_A_TOTAL)):
        return "total"
    if number <= BEST_HAND and follows(r"\b(?:ha[ds]|have|pegs|pegged)(?: only| just)? $"):
        return "weak" if is_rank else "total"
    if is_rank:
        return "cards"
    # Beside a card, 55 may be two fives, and 12 a queen.
    in_doubt = not KING < number <= THIRTY_ONE if in_row else next_is(rf"[ /]{CARD}")
    return "doubt" if in_doubt else "number"


def _ace_or_article(
    word: str, before: str, after: str, earlier: list[Mention]
) -> MentionKind | None:
    """Return what an "a" is. It is an ace in "3 2 a 4", and in doubt in "is a 4 5 6 a run"."""
    follows, next_is = _looking(before, after)
    if follows(r"\b(?:player|team) $") or next_is(r":| (?:plays|lays|leads|says)\b"):
        return None
    if follows(r"\b(?:an|the) $") or (word == "A" and not follows(r"(?:^|[.?!] )$")):
        return "cards"
    if not next_is(rf" {CARD}"):
        if next_is(_NO_ARTICLE):
            return "cards"
        if not follows(rf"{_CARD_BEFORE} $"):
            return None
        if next_is(" (?:cut [^o]|worth|down)"):
            return "cards"
        return "doubt" if next_is(" [0-9]") else None
    after_a_card = earlier and earlier[-1].kind == "cards" and follows(rf"{_CARD_BEFORE} $")
    if after_a_card and not holds(r"\b(?:an?|the) $", earlier[-1].before):
        return "cards"
    if next_is(rf" {CARD} a {CARD}(?! a | and a )") and not follows(rf"\ba {CARD} $"):
        return "doubt"
    row = opens_with(rf"(?: a)*(?: (?!a ){CARD})*", after)
    size, has_cut = len(row[0].split()) if row else 0, holds(rf"\b{CUTS}\b", before + after)
    if size > 4:
        return "doubt"
    if size < 2 or size + bool(has_cut) > 4 or (word == "a" and row and re.search("[JQK]", row[0])):
        return "cards" if word == "A" and size > 1 else None
    is_ace = word == "A" or next_is(" [2a] ") or (size == 3 and has_cut)
    return "cards" if is_ace else "doubt"


def _cards_of(atom: re.Match[str], earlier: list[Mention]) -> Cards:
    if atom["many"]:
        many = words.QUANTITIES.get(atom["many"].lower()) or int(atom["many"])
        return _read(atom["rank"]) * many
    if atom[0].lower() == "another":
        return tuple(Card(card.rank) for each in earlier for card in each.cards)[-1:]
    plural = wording(r"(<rank>)(?:'s|e?s)").fullmatch(atom[0])
    return _read(atom[0]) or _read(plural[1] if plural else "")


def _read(word: str) -> Cards:
    try:
        return read_cards(word)
    except CribError:
        return ()


def _looking(before: str, after: str) -> tuple[_Test, _Test]:
    """Return tests of whether a pattern fits the text before a word, and the text after it."""
    return (
        lambda source: bool(wording(source).search(before, max(0, len(before) - _REACH))),
        lambda source: bool(wording(source).match(after)),
    )
