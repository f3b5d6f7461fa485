"""Read cards as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from stecq.engine.cards import (
    FULL_PACK,
    SUIT_NAMES,
    WHOLE_PACKS,
    Card,
    Cards,
    Pack,
    rank_name,
    suit_name,
)
from stecq.engine.errors import CardError, quoted

MAX_TEXT = 2_000

# Look-alikes are never folded: Cyrillic т is the ace (or clubs), Latin t the ten.
_RANKS = {"A": "т туз", "K": "к король", "Q": "д дама", "J": "в валет", "10": "t"}
_SUITS = {
    "♠": "s ♤ spade п пик пики",
    "♥": "h ♡ ❤ heart ч червей черви",
    "♦": "d ♢ diamond б бубен бубны",
    "♣": "c ♧ club т треф трефы",
}
_FIGURES = {
    "king": "король", "queen": "королева", "knight": "рыцарь", "lady": "дама",
    "maid": "камеристка", "valet": "камердинер", "knave": "валет", "housemaid": "горничная",
    "page": "паж", "lackey": "лакей",
}  # fmt: skip
_TINCTURES = {
    "or": "gold yellow золото",
    "argent": "silver white серебро",
    "azure": "blue лазурь",
    "gules": "red gueules жёрла жерла",
    "sable": "black песок",
    "vert": "green plain простая",
}
_PHRASES = {r"lady['’]?s[\s-]*maid": "maid", r"valet[\s-]*de[\s-]*chambre": "valet", r"\bof\b": " "}
_UNICODE_RANKS = "- A 2 3 4 5 6 7 8 9 10 J - Q K -"  # The gap after the jack is the tarot's knight.


class _Vocabulary(NamedTuple):
    ranks: dict[str, str]
    suits: dict[str, str]
    word: re.Pattern[str]
    cards: dict[tuple[str, str], Card]


def card(text: str) -> Card:
    """Read one card of any pack.

    >>> card("♠q")
    Q♠
    """
    found = cards(text)
    if len(found) != 1:
        raise CardError(f"{quoted(text)} is not one card.")
    return found[0]


def cards(text: str) -> Cards:
    """Read cards of any pack, which may be named more than once.

    >>> cards("ks, 10♥ Td Тп Ks")
    (K♠, 10♥, 10♦, A♠, K♠)
    """
    named = (
        pack
        for suit, pack in WHOLE_PACKS.items()
        for word in {suit, suit_name(suit)} - {*SUIT_NAMES, *SUIT_NAMES.values()}
        if word in text.lower()
    )
    return tuple(found for _, found in _scan(text, next(named, FULL_PACK)))


def read_cards(text: str | Iterable[str], pack: Pack) -> Cards:
    """Read cards that this pack holds, or raise a `CardError` that names the one at fault."""
    if not isinstance(text, Iterable) or isinstance(text, bytes):
        raise CardError(f"Cards are given as text, not as {quoted(text)}.")
    typed = text if isinstance(text, str) else " ".join(map(str, islice(text, MAX_TEXT)))
    if len(typed) > MAX_TEXT:
        raise CardError(f"That is too long for a hand: the limit is {MAX_TEXT:,} characters.")
    return _read(typed, pack)


@lru_cache(maxsize=256)  # A staged deal reads the same hands again for each card that it deals.
def _read(typed: str, pack: Pack) -> Cards:
    hand: list[Card] = []
    for token, found in _scan(typed, pack):
        if found not in pack.cards:
            raise CardError(f"{quoted(token)}: the {found.name} is not in the {pack.name}.")
        if (copies := hand.count(found)) == pack.cards.count(found):
            times = f"{copies + 1} times" if copies > 1 else "twice"
            raise CardError(f"{quoted(token)}: the {found.name} ({found}) is named {times}.")
        hand.append(found)
    return tuple(hand)


def _scan(text: str, pack: Pack) -> Iterator[tuple[str, Card]]:
    vocabulary = _vocabulary(pack.whole)
    tokens = _tokens(text)
    while tokens:
        token = tokens.pop(0)
        words = _words(token, vocabulary)
        # A rank or a suit that stands alone takes its other half from the next token.
        rest = _words(tokens[0], vocabulary) if tokens else []
        if len(words) == len(rest) == 1 and _pair(words[0], rest[0], vocabulary):
            token, words = f"{token} {tokens.pop(0)}", words + rest
        found = _in_pairs(words, vocabulary) or _in_one_suit(words, vocabulary)
        if not found:
            raise CardError(_unknown(token, pack))
        yield from ((token, each) for each in found)


def _tokens(text: str) -> list[str]:
    visible = "".join(map(_spelt_out, unicodedata.normalize("NFKC", text)))
    for phrase, word in _PHRASES.items():
        visible = re.sub(phrase, word, visible, flags=re.IGNORECASE)
    return re.findall(r"[^\s,;.:/+_()\[\]\"'“”‘’«»–—-]+", visible)


def _spelt_out(sign: str) -> str:
    """Drop invisible signs, and write a Unicode playing card as rank and suit."""
    if sign in "\ufe0e\ufe0f" or unicodedata.category(sign) == "Cf":
        return ""
    suit, place = divmod(ord(sign) - 0x1F0A0, 16)
    rank = _UNICODE_RANKS.split()[place] if 0 <= suit < len(SUIT_NAMES) else "-"
    return sign if rank == "-" else f" {rank}{list(SUIT_NAMES)[suit]} "


def _words(token: str, vocabulary: _Vocabulary) -> list[str]:
    words = vocabulary.word.findall(token.lower())
    return words if "".join(words) == token.lower() else []


def _pair(one: str, other: str, vocabulary: _Vocabulary) -> Card | None:
    for rank, suit in ((one, other), (other, one)):
        if rank in vocabulary.ranks and suit in vocabulary.suits:
            return vocabulary.cards.get((vocabulary.ranks[rank], vocabulary.suits[suit]))
    return None


def _all_or_none(found: list[Card | None]) -> list[Card]:
    return [each for each in found if each] if all(found) else []


def _in_pairs(words: list[str], vocabulary: _Vocabulary) -> list[Card]:
    if len(words) % 2:
        return []
    pairs = zip(words[::2], words[1::2], strict=True)
    return _all_or_none([_pair(one, other, vocabulary) for one, other in pairs])


def _in_one_suit(words: list[str], vocabulary: _Vocabulary) -> list[Card]:
    """Read a suit's sign followed by its ranks, as in ♠AKQ."""
    if not words or words[0].isalnum():
        return []
    return _all_or_none([_pair(rank, words[0], vocabulary) for rank in words[1:]])


def _unknown(token: str, pack: Pack) -> str:
    twin = next((sign for sign in token if sign in "АаСсНн"), None)
    hint = f" Its {twin} is a Cyrillic letter." if twin and not token.isascii() else ""
    examples = f"{pack.cards[0]} or {pack.cards[-2]}"
    return (
        f"{quoted(token)} is not a card of the {pack.name}.{hint}"
        f" Give each card a rank and a suit, as in {examples}."
    )


@cache
def _vocabulary(pack: Pack) -> _Vocabulary:
    ranks = _meanings({each.rank: rank_name(each.rank) for each in pack.cards}, _RANKS | _FIGURES)
    suits = _meanings({each.suit: suit_name(each.suit) for each in pack.cards}, _SUITS | _TINCTURES)
    longest_first = sorted(ranks | suits, key=len, reverse=True)
    by_parts = {(each.rank, each.suit): each for each in pack.cards}
    return _Vocabulary(ranks, suits, re.compile("|".join(map(re.escape, longest_first))), by_parts)


def _meanings(names: dict[str, str], others: dict[str, str]) -> dict[str, str]:
    """Map each word for a rank or a suit to its code."""
    return {
        word.lower(): code
        for code, name in names.items()
        for word in (code, name, *others.get(code, "").split())
    }
