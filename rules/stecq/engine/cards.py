"""Cards and packs."""

from collections.abc import Iterable
from typing import Any, NamedTuple

RANK_NAMES = {
    "A": "ace", "K": "king", "Q": "queen", "J": "jack", "10": "ten", "9": "nine", "8": "eight",
    "7": "seven", "6": "six", "5": "five", "4": "four", "3": "three", "2": "two",
}  # fmt: skip
SUIT_NAMES = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
SUIT_LETTERS = {"♠": "s", "♥": "h", "♦": "d", "♣": "c"}

FIGURE_NAMES = {
    "king": "king", "queen": "queen", "knight": "knight", "lady": "lady", "maid": "lady's maid",
    "valet": "valet de chambre", "knave": "knave", "housemaid": "housemaid", "page": "page",
    "lackey": "lackey",
}  # fmt: skip
TINCTURE_NAMES = {
    "or": "gold", "argent": "silver", "azure": "azure", "gules": "gules", "sable": "sable",
    "vert": "green",
}  # fmt: skip


class Card(str):
    """A card. As a string it is its code, which is also the move that plays it.

    >>> queen = CARDS["Qs"]
    >>> queen, queen.rank, queen.suit, queen.name, str(queen)
    (Q♠, 'Q', '♠', 'queen of spades', 'Qs')
    """

    __slots__ = ("name", "rank", "suit")
    name: str
    rank: str
    suit: str

    def __new__(cls, code: str = "") -> "Card":
        """Give the one card that has this code."""
        return CARDS.get(code) or super().__new__(cls, code)

    def __repr__(self) -> str:
        """Show the card as a player writes it."""
        return self.rank + self.suit if self.suit in SUIT_NAMES else str(self)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """Keep one object for each card, in copies and in other processes."""
        return _by_code, (str(self),)


Cards = tuple[Card, ...]


class Pack(NamedTuple):
    """The cards that a game is played with, suit by suit."""

    name: str
    cards: Cards

    def only(self, cards: Iterable[Card]) -> "Pack":
        """Strip the pack down to these cards."""
        kept = tuple(cards)
        return Pack(f"{len(kept)}-card pack", kept)


def suit_name(suit: str) -> str:
    """Name a suit in words."""
    return SUIT_NAMES.get(suit) or TINCTURE_NAMES[suit]


def rank_name(rank: str) -> str:
    """Name a rank in words."""
    return RANK_NAMES.get(rank) or FIGURE_NAMES[rank]


def without(cards: Cards, card: str) -> Cards:
    """Take one card out, keeping the others in order."""
    rest: list[Any] = [*cards]
    rest.remove(card)
    return tuple(rest)


def _make(code: str, rank: str, suit: str) -> Card:
    card = str.__new__(Card, code)
    card.rank, card.suit, card.name = rank, suit, f"{rank_name(rank)} of {suit_name(suit)}"
    return card


def _by_code(code: str) -> Card:
    return CARDS[code]


FULL_PACK = Pack(
    "52-card pack",
    tuple(_make(r + SUIT_LETTERS[s], r, s) for s in SUIT_NAMES for r in RANK_NAMES),
)
HERALDIC_PACK = Pack(
    "60-card heraldic pack",
    tuple(_make(f"{r}-{s}", r, s) for s in TINCTURE_NAMES for r in FIGURE_NAMES),
)
CARDS: dict[str, Card] = {card: card for card in FULL_PACK.cards + HERALDIC_PACK.cards}
