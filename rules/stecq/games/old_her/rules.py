"""Old Her, in the entry's order."""

from collections.abc import Sequence

from stecq.engine.cards import Card, Cards
from stecq.engine.notation import card as card  # For the doctests.
from stecq.engine.notation import cards as cards
from stecq.engine.protocol import Combination
from stecq.engine.rulebook import rule

FIGURES = (
    "king", "queen", "knight", "lady", "maid", "valet", "knave", "housemaid", "page", "lackey",
)  # fmt: skip


@rule("her.heraldic-pack")
def heraldic_suits() -> tuple[str, ...]:
    """There are six suits, from gold, the highest, to green, the lowest.

    >>> heraldic_suits()[0], heraldic_suits()[-1]
    ('or', 'vert')
    """
    return ("or", "argent", "azure", "gules", "sable", "vert")


@rule("her.heraldic-pack")
def is_heraldic_her(card: Card) -> bool:
    """With this pack the lackey is the her.

    >>> is_heraldic_her(card("lackey-or")), is_heraldic_her(card("king-or"))
    (True, False)
    """
    return card.rank == "lackey"


@rule("her.heraldic-pack", decision="old-her-figures")
def heraldic_value(card: Card, figures: str = "lackey-high") -> int:
    """The her counts 20, and the other figures 19 down to 11 as the entry lists them.

    >>> [heraldic_value(c) for c in cards("lackey-or king-or page-or")]
    [20, 19, 11]
    """
    if figures == "lackey-low":
        return 20 - FIGURES.index(card.rank)
    return 20 if is_heraldic_her(card) else 19 - FIGURES.index(card.rank)


@rule("her.old-cards")
def in_pack(card: Card) -> bool:
    """The court cards are thrown out, which leaves forty.

    >>> in_pack(card("10♠")), in_pack(card("J♠"))
    (True, False)
    """
    return card.rank not in ("K", "Q", "J")


@rule("her.old-cards")
def value(card: Card, figures: str = "lackey-high") -> int:
    """The ace counts 20, the two 19, and so on down to the ten, which counts 11.

    >>> [value(c) for c in cards("A♠ 2♠ 7♠ 10♠")]
    [20, 19, 14, 11]
    """
    if card.rank in FIGURES:
        return heraldic_value(card, figures)
    return 20 if card.rank == "A" else 21 - int(card.rank)


@rule("her.old-cards")
def is_her(card: Card) -> bool:
    """The ace is called the her.

    >>> is_her(card("A♦")), is_her(card("2♦"))
    (True, False)
    """
    return card.rank == "A" or is_heraldic_her(card)


@rule("her.old-deal")
def is_dealt(hand: Cards) -> bool:
    """Each player is dealt four cards.

    >>> is_dealt(cards("A♠ 5♠ 9♠")), is_dealt(cards("A♠ 5♠ 9♠ 3♥"))
    (False, True)
    """
    return len(hand) >= 4


@rule("her.old-aim")
def is_stronger(
    mine: Combination | None,
    theirs: Combination | None,
    suits: Sequence[str] = "♠♥♦♣",
    mixed: str = "points",
) -> bool:
    """Each player tries for the stronger combination, and any is stronger than none.

    >>> poor, rich = cards("8♣ 9♣ 10♣ 7♥"), cards("A♠ A♥ 2♦ 2♣")
    >>> is_stronger(combination(poor), combination(rich))
    True
    """
    if mine is None or theirs is None:
        return mine is not None
    return beats(mine, theirs, suits, mixed)


@rule("her.old-exchange")
def card_taken(received: Card, turned: Card) -> Card:
    """The dealer may change the card received for the top of the stock, unless that is a her.

    >>> card_taken(received=card("9♦"), turned=card("4♠"))
    4♠
    >>> card_taken(received=card("9♦"), turned=card("A♥"))
    9♦
    """
    return received if is_her(turned) else turned


@rule("her.old-exchange")
def closes_stock(turned: Card, suits: Sequence[str] = "♠♥♦♣") -> bool:
    """Once he turns a card of the lowest suit, he may not use the stock again.

    >>> closes_stock(card("6♣")), closes_stock(card("6♦"))
    (True, False)
    """
    return turned.suit == suits[-1]


@rule("her.old-combinations")
def matching(hand: Cards) -> list[Cards]:
    """Cards go together by suit and by rank.

    >>> matching(cards("A♠ 5♠ 5♥ 9♠"))
    [(A♠, 5♠, 9♠), (5♠, 5♥)]
    """
    groups: dict[str, Cards] = {}
    for held in hand:
        for likeness in (held.suit, held.rank):
            groups[likeness] = (*groups.get(likeness, ()), held)
    return [group for group in groups.values() if len(group) > 1]


@rule("her.old-sequence")
def combination(hand: Cards, figures: str = "lackey-high") -> Combination | None:
    """Three or four of a suit are a sequence; of a rank, a set. Each counts its cards' values.

    >>> found = combination(cards("A♠ 5♠ 9♠ 3♥"))
    >>> found.name, found.points
    ('sequence', 48)
    """
    for group in matching(hand):
        if len(group) >= 3:
            name = "sequence" if group[0].suit == group[1].suit else "set"
            points = sum(value(card, figures) for card in group)
            return Combination(name, group, points, "her.old-sequence")
    return None


@rule("her.old-sequence")
def beats(
    one: Combination, other: Combination, suits: Sequence[str] = "♠♥♦♣", mixed: str = "points"
) -> bool:
    """Of two sequences the longer wins, then the richer, then the higher suit. Sets go by points.

    >>> beats(combination(cards("7♦ 8♦ 9♦ 10♦")), combination(cards("A♠ 2♠ 3♠")))
    True
    """

    def merit(sequence: Combination) -> tuple[int, int, int]:
        return len(sequence.cards), sequence.points, -suits.index(sequence.cards[0].suit)

    if one.name != other.name:
        return beats_other_kind(one, other, mixed)
    return merit(one) > merit(other) if one.name == "sequence" else one.points > other.points


@rule("her.old-sequence", decision="old-her-mixed")
def beats_other_kind(one: Combination, other: Combination, mixed: str = "points") -> bool:
    """A set and a sequence are compared by points.

    >>> beats_other_kind(combination(cards("4♠ 4♥ 4♣")), combination(cards("7♦ 8♦ 9♦ 10♦")))
    True
    """
    if mixed == "set":
        return one.name == "set"
    if mixed == "length" and len(one.cards) != len(other.cards):
        return len(one.cards) > len(other.cards)
    return one.points > other.points


@rule("her.old-winner")
def may_show(player: str, exchanges: int, stopping: str = "either") -> bool:
    """The exchanging ends when the dealer is satisfied, or when his opponent proposes no more.

    >>> may_show("dealer", exchanges=0), may_show("dealer", exchanges=1)
    (False, True)
    """
    if exchanges == 0:
        return player == "non-dealer"
    return stopping in (player, "either")


@rule("her.old-winner", decision="old-her-exchanges")
def must_show(exchanges: int, limit: int = 12) -> bool:
    """After twelve exchanges the cards are shown, whatever the players wish.

    >>> must_show(11), must_show(12)
    (False, True)
    """
    return exchanges >= limit


@rule("her.old-winner", decision="old-her-blanks")
def blank_worth(hand: Cards, blanks: str = "draw", figures: str = "lackey-high") -> int:
    """Two hands without a combination are worth nothing, and so draw.

    >>> blank_worth(cards("2♠ 3♥ 4♦ 5♦")), blank_worth(cards("2♠ 3♥ 4♦ 5♦"), "total")
    (0, 70)
    """
    counted: dict[str, list[Cards]] = {
        "draw": [],
        "total": [hand],
        "two-of-a-suit": [group for group in matching(hand) if group[0].suit == group[1].suit],
        "high-card": [(card,) for card in hand],
    }
    return max((sum(value(c, figures) for c in group) for group in counted[blanks]), default=0)
