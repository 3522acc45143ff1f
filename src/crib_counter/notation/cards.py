"""Reading a row of cards, as it is written (555J) or as it is said ("three fives and a jack")."""

import re

from crib_counter.cards import RANK_LETTERS, Card, Cards
from crib_counter.errors import Ambiguous, Unreadable
from crib_counter.notation import words
from crib_counter.notation.wordings import wording
from crib_counter.notation.words import RANK_SPELLINGS, SUIT_SPELLINGS
from crib_counter.text import in_words, pattern, quoted

_PART = pattern(words.any_of(words.CARD_PARTS))
# An apostrophe inside a word stays, so that "5's" is never the five of spades.
_BETWEEN = pattern(r"""(?:[\s,;:/+&()\[\]"-]|\.(?!\S)|(?<!\w)'|'(?!\w))+""")
_COURT_NUMBER = pattern(r"(?<![0-9])1[123](?![0-9])")
_JOINED_NUMBERS = pattern(r"\b[0-9]+(?:[/-][0-9]+)++\b")
# Most hands have no such word, and so never wait for the list of English words to load.
_MAY_BE_ENGLISH = pattern(r"(?<![a-z0-9])(?:[a-z]{3,}|at|ta|[0-9]+[st][th])(?![a-z0-9])")
_SPOKEN = pattern(r"[a-z]{3}|\b(?:an|is)\b|, ?a ")


def spaced(text: str) -> str:
    """Return the text with one space in place of any punctuation that people put between cards."""
    return _BETWEEN.sub(" ", text).strip()


def read_cards(text: str) -> Cards:
    """Return every card in tidy text, whether the cards are as said or as written."""
    return read_written(as_written(text))


def without_articles(text: str) -> str:
    """Return a tidy line that a player typed, without the article of "is a crib" or "and a go".

    "and a heart" is refused, as it gives no rank. A line of a saved game doesn't come here, because
    it must keep the meaning that it had.
    """
    if "a " not in text.lower():
        return text
    if found := wording("<a_and_a_suit>").search(text):
        raise _stray_suit(found[1])
    plain = wording("<article_before_a_term>").sub(r"\g<ace>\g<kept>", text)
    return text if plain == text else as_written(plain, is_sentence=True)


def as_written(text: str, is_sentence: bool = False) -> str:
    """Return tidy text with the article "a" taken out, and "two fives" put as two cards.

    `is_sentence` says that an article has been taken out already, so any other "a" may be one.
    """
    _check_only_cards(text)
    if not (is_sentence or _SPOKEN.search(text)):
        return text
    if " and " in text and (found := wording("<digit_and_plural>").search(text)):
        raise Ambiguous(
            f"{quoted(found[0])} could be {found[1]} of a rank, or a {found[1]} and a spade. "
            f"Write {in_words(int(found[1]))} {found[2]}s, or {found[1]} {found[2].upper()}S."
        )
    text = wording("<starter_apostrophe>").sub(r"\1 is ", text)
    plain = wording("<several>").sub(_each, wording("<article>").sub(r"\g<kept>", text))
    if not (is_sentence or plain != text or wording("<sentence>").search(text)):
        return text
    plain = wording("<listed_article>").sub(" ", plain).strip()
    if doubtful := wording("<doubtful_article>").search(plain):
        card = doubtful[0].partition(" ")[2]
        raise Ambiguous(
            f"{quoted(doubtful[0])} could be one card, or an ace and another. "
            f"Write {card}, or ace {card}."
        )
    return plain


def _check_only_cards(text: str) -> None:
    """Refuse a word whose letters spell cards, as "tenth" spells 10 10♥, and a date or a score."""
    for word in _MAY_BE_ENGLISH.findall(text):
        if word.lower() in words.english_words():
            mend = "If its letters are cards, put a space between them."
            raise Unreadable(f"{quoted(word)} is not a card. {mend}")
    for numbers in _JOINED_NUMBERS.findall(text):
        if not all(number in RANK_SPELLINGS for number in re.split("[/-]", numbers)):
            raise Ambiguous(
                f"{quoted(numbers)} looks like a date or a score. "
                "If it is cards, put a space between each: 3 4 2 6."
            )


def _each(several: re.Match[str]) -> str:
    """Return the rank once for each card that a phrase such as "three fives" stands for."""
    many = int(several["digit"] or words.QUANTITIES[several["word"].lower().replace("-", " ")])
    return ", ".join(several["rank"].upper() for _ in range(many)) + ","


def read_written(text: str) -> Cards:
    """Return the cards in text that `as_written` has reworded, where "a" is always an ace."""
    text = spaced(text)
    found = wording("<all_of_a_suit>").search(text) if "all" in text.lower() else None
    if not found:
        return _read_row(text)
    before, after = _read_row(text[: found.start()]), read_written(text[found.end() :])
    suit, meant = SUIT_SPELLINGS[found[1].lower()], before or after
    if not meant or any(card.suit not in (None, suit) for card in meant):
        raise Ambiguous(
            f"{quoted(found[0])} doesn't fit the cards beside it. "
            "Put it straight after those of that suit: 2 4 6 8 all hearts, KS."
        )
    return (*(Card(card.rank, suit) for card in meant), *(after if before else ()))


def _read_row(text: str) -> Cards:
    """Return the cards of a row. A suit goes to the rank before it, or else to the one after."""
    cards: list[Card] = []
    waiting: str | None = None  # a suit that came before its rank
    takes_suit = False
    last_word = ""
    for word in text.split():
        if word.lower() in words.JOINING_WORDS:
            takes_suit = False
            continue
        parts = _parts(word)
        _check_one_reading(last_word, word, parts, takes_suit)
        for part in parts:
            if part in RANK_SPELLINGS:
                cards.append(Card(RANK_SPELLINGS[part], waiting))
                takes_suit, waiting = waiting is None, None
            elif part == "of":
                continue
            elif takes_suit:
                cards[-1] = Card(cards[-1].rank, SUIT_SPELLINGS[part])
                takes_suit = False
            elif waiting is None:
                waiting = SUIT_SPELLINGS[part]
            else:
                raise _stray_suit(word)
        if waiting and len(parts) > 1:
            raise _stray_suit(word)
        last_word = word
    if waiting:
        raise _stray_suit(last_word)
    if "of" in text.lower():
        said = (word for word in text.split() if word.lower() not in words.JOINING_WORDS)
        parts = ["", *(part for word in said for part in _parts(word)), ""]
        for before, part, after in zip(parts, parts[1:], parts[2:], strict=False):
            if part == "of" and not (before in RANK_SPELLINGS and after in SUIT_SPELLINGS):
                raise Unreadable('"of" goes between a rank and its suit: five of hearts.')
    return tuple(cards)


def _parts(word: str) -> list[str]:
    """Return the ranks and suits that a word is made of, or refuse it if anything is left over."""
    parts: list[str] = _PART.findall(word.lower())
    if sum(map(len, parts)) != len(word):
        if re.fullmatch("x+", word.lower()):
            raise Ambiguous(
                f"{quoted(word)} could be 10, J, Q or K, and pairs and runs depend on which. "
                "Write its rank."
            )
        raise Unreadable(
            f"{quoted(word)} is not a card. Write a rank (A, 2-10, J, Q, K) and, if you like, "
            "a suit (C, D, H, S): 5H, 10D, K."
        )
    if number := _COURT_NUMBER.search(word):
        court, second = RANK_LETTERS[int(number[0])], RANK_LETTERS[int(number[0][1])]
        raise Ambiguous(f"{quoted(word)}: {number[0]} isn't a rank. Write {court}, or A {second}.")
    return parts


def _check_one_reading(last_word: str, word: str, parts: list[str], takes_suit: bool) -> None:
    """Refuse "fives", which may be several cards, and "5 H6", whose suit has two owners."""
    plural = parts[1:] == ["s"] and parts[0] in RANK_SPELLINGS
    if plural and (parts[0] in words.RANK_WORDS or last_word.lower() in words.QUANTITIES):
        rank = RANK_LETTERS[RANK_SPELLINGS[parts[0]]]
        raise Ambiguous(
            f"{quoted(word)} may mean several of a rank. Say how many (two {word}), "
            f"or write each card ({rank} {rank}). {rank}S is the spade."
        )
    if takes_suit and len(parts) > 1 and parts[0] in SUIT_SPELLINGS and parts[1] in RANK_SPELLINGS:
        raise Ambiguous(
            f"The suit in {quoted(word)} could also belong to {quoted(last_word)}. "
            "Write each suit straight after its rank: 5H."
        )


def _stray_suit(word: str) -> Unreadable:
    return Unreadable(f"{quoted(word)} has a suit with no rank. Give each card a rank: 5H.")
