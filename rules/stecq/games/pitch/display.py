"""Auction Pitch as it lies on the table."""

from stecq.engine.cards import FULL_PACK, suit_name
from stecq.engine.protocol import BETWEEN_DEALS, DEALING, SHUFFLE
from stecq.engine.zones import EVERYONE, Fact, Zone

from . import foster, rules
from .position import ACCEPT, PITCH, REFUSE, SELL, TRUMPS, Position
from .scoring import taken_by_seat

LABELS = {
    SELL: "Ask for bids",
    PITCH: "Pitch at once, for four",
    ACCEPT: "Accept the bid",
    REFUSE: "Refuse and pitch",
    SHUFFLE: "Next deal",
} | {move: f"{suit} {suit_name(suit).capitalize()}" for move, suit in TRUMPS.items()}


def zones(position: Position) -> list[Zone]:
    """The hands, the trick (the last one stays until the next lead), and the tricks won."""
    players, trick, gathered = len(position.hands), position.trick, position.tricks
    leader, label = (position.turn or 0) - len(trick), "Trick"
    if gathered and not trick:
        (leader, trick, _), gathered, label = gathered[-1], gathered[:-1], "Last trick"
    played_by = tuple((leader + step) % players for step in range(len(trick)))
    best = (foster.winning_card(trick, position.contract.trumps),) if trick else ()
    hands = [tuple(sorted(hand, key=FULL_PACK.cards.index)) for hand in position.hands]
    return [
        *(Zone("hand", "Hand", hand, seat, (seat,)) for seat, hand in enumerate(hands)),
        Zone("trick", label, trick, None, EVERYONE, "trick", played_by=played_by, marked=best),
        *(
            Zone("tricks", "Won", cards, seat, layout="pile")
            for seat, cards in enumerate(taken_by_seat(gathered, players))
        ),
        Zone("stock", "Undealt", position.stock, layout="pile"),
    ]


def facts(position: Position, *, selling: bool) -> list[Fact]:
    """The roles, the scores, the bid and trumps."""
    (dealer, scores, _), (seat, bid, trumps) = position.standing, position.contract
    bidding = position.phase in (DEALING, "offer", "bidding", "sale")
    shown = [Fact("Dealer", seat=dealer), *(Fact("Score", n, s) for s, n in enumerate(scores))]
    if bidding and selling:
        shown.append(Fact("Seller", seat=(dealer + 1) % len(scores)))
    if seat is not None:
        shown += [] if bidding else [Fact("Pitcher", seat=seat)]
        shown += [Fact("Bid" if bidding else "To make", bid, seat)] if bid else []
    if trumps:
        shown.append(Fact("Trumps", f"{trumps} {suit_name(trumps)}"))
    return [*shown, Fact("Played to", next(filter(rules.is_out, range(1_000)), "none"))]


def prompt(position: Position) -> str:
    """Name the choice."""
    bid = position.contract.bid
    if position.phase == "play":
        return (
            "Play a card."
            if position.trick
            else f"Lead a {'card' if position.tricks else 'trump'}."
        )
    return {
        DEALING: "Deal six cards each, three at a time.",
        "offer": "You are the seller. Ask for bids, or name trumps yourself and make four.",
        "bidding": "Bid the points that you could make with your own trumps, or pass.",
        "sale": f"Accept the bid and score {bid} now, or refuse it and make {bid} yourself.",
        "naming": "Name trumps. You must then lead one.",
        BETWEEN_DEALS: "Shuffle for the next deal.",
    }.get(position.phase, "")
