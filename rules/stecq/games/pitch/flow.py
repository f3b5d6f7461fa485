"""The course of a match of Auction Pitch."""

from collections.abc import Sequence

from stecq.kit import (
    DEALING,
    SUIT_NAMES,
    Bidding,
    Card,
    Choice,
    Deal,
    Fact,
    Match,
    Position,
    Stage,
    StagedGame,
    Tricks,
)

from . import messages as say
from . import rules

SELL, PITCH, ACCEPT, REFUSE = "sell", "pitch", "accept", "refuse"
TRUMPS = {f"trumps {name}": suit for suit, name in SUIT_NAMES.items()}


class Pitch(StagedGame[Position]):
    """Auction Pitch: bid for the right to name trumps, and play for High, Low, Jack and Game."""

    rules = rules

    def stages(self) -> Sequence[Stage[Position]]:
        self.selling = self.readings["selling"] == "sold"
        any_time = self.readings["trumping"] == "any-time"
        unasked = self.rules.owed_without_asking()
        return [
            Deal(say.deal, self.rules.dealing_order, then=self.open_bidding),
            Choice(
                "offer",
                f"You are the seller. Ask for bids, or name trumps yourself and make {unasked}.",
                {SELL: "Ask for bids", PITCH: f"Pitch at once, for {unasked}"},
                say.SELL_OR_PITCH,
                self.sell_or_pitch,
            ),
            Bidding(
                say.bidding,
                [
                    (lambda p, seat: self.rules.higher_bids(0), say.BID_OR_PASS),
                    (lambda p, seat: self.rules.higher_bids(p.bid), say.TOO_LOW),
                    (self.bids_allowed, say.PUTS_SELLER_OUT),
                ],
                lambda p, seat: seat == p.dealer,
                "Bid the points that you could make with your own trumps, or pass.",
                highest=max(self.rules.higher_bids(0), default=0),
                then=self.close_bidding,
            ),
            Choice(
                "sale",
                lambda p: (
                    f"Accept the bid and score {p.bid} now, or refuse it and make {p.bid} yourself."
                ),
                {ACCEPT: "Accept the bid", REFUSE: "Refuse and pitch"},
                say.ACCEPT_OR_REFUSE,
                self.accept_or_refuse,
            ),
            Choice(
                "naming",
                "Name trumps. You must then lead one.",
                {move: f"{suit} {SUIT_NAMES[suit].capitalize()}" for move, suit in TRUMPS.items()},
                say.NAME_TRUMPS,
                self.name_trumps,
                moves=self.suits_held,
                wrong=dict.fromkeys(TRUMPS, say.NO_SUCH_TRUMP),
            ),
            Tricks(
                say.entry,
                [(self.rules.playable, say.MUST_FOLLOW_OR_TRUMP if any_time else say.MUST_FOLLOW)],
                self.rules.winning_card,
                first_lead=(self.rules.first_leads, say.MUST_LEAD_TRUMP),
                then=self.count,
                took=say.TOOK,
                trumped=say.TOOK,
            ),
            Match(say.deal, self.rules.is_drawn, self.rules.is_out, won=say.WON, drawn=say.CAPPED),
        ]

    def open_bidding(self, p: Position) -> None:
        self.go(p, "offer" if self.selling else "bidding", self.after(p.dealer))

    def sell_or_pitch(self, p: Position, seller: int, move: str) -> None:
        if move == SELL:
            p.tell(say.INVITED(seller))
            self.go(p, "bidding", self.after(seller))
        else:
            p.bidder, p.bid = seller, self.rules.owed_without_asking()
            p.tell(say.PITCHED_UNASKED(seller, p.bid))
            self.go(p, "naming", seller)

    def bids_allowed(self, p: Position, seat: int) -> list[int]:
        sellers_score = p.scores[self.after(p.dealer)]
        return [
            bid for bid in self.rules.higher_bids(p.bid) if self.rules.may_bid(bid, sellers_score)
        ]

    def close_bidding(self, p: Position) -> None:
        eldest, has_bid = self.after(p.dealer), p.bidder is not None
        p.bidder, p.bid = self.rules.contract(eldest, p.bidder, p.bid)
        if has_bid and self.selling:
            return self.go(p, "sale", eldest)
        p.tell(say.OUTBID_ALL(p.bidder, p.bid) if has_bid else say.NO_BIDS(p.bidder))
        return self.go(p, "naming", p.bidder)

    def accept_or_refuse(self, p: Position, seller: int, move: str) -> None:
        p.bidder, points = self.rules.sale(move == ACCEPT, seller, p.bidder or 0, p.bid)
        p.score(seller, points)
        p.tell(say.SOLD(seller, p.bidder, points) if move == ACCEPT else say.REFUSED(seller, p.bid))
        if self.rules.is_out(p.scores[seller]):
            self.end_deal(p)
        else:
            self.go(p, "naming", p.bidder)

    def suits_held(self, p: Position) -> list[str]:
        hand = p.hands[p.turn or 0]
        return [move for move, suit in TRUMPS.items() if self.rules.first_leads(hand, suit)]

    def name_trumps(self, p: Position, pitcher: int, move: str) -> None:
        p.trumps = TRUMPS[move]
        p.tell(say.NAMED(pitcher, p.trumps))
        self.go(p, "play", pitcher)

    def count(self, p: Position) -> None:
        """Score the points in their order, stopping as soon as somebody is out."""
        won = self.rules.points(p.played(), p.taken(), p.trumps)
        p.tell(*[say.MADE(seat, point) for point, seat in won.items()])
        for seat, gain in self.rules.counting_out([*won.values()], p.bidder or 0, p.bid):
            p.score(seat, gain)
            p.tell((say.SET_BACK if gain < 0 else say.SCORED)(seat, abs(gain), p.scores[seat]))
            if self.rules.is_out(p.scores[seat]):
                break
        self.end_deal(p)

    def known(self, p: Position, seat: int) -> dict[str, object]:
        return {"score": p.scores[seat], "sellers_score": p.scores[self.after(p.dealer)]}

    def strength(self, card: Card) -> int:
        return self.rules.height(card)

    def facts(self, position: Position) -> Sequence[Fact]:
        p, facts = position, [*super().facts(position)]
        bidding = p.phase in (DEALING, "offer", "bidding", "sale")
        if bidding and self.selling:
            facts.append(Fact("Seller", seat=self.after(p.dealer)))
        if p.bidder is not None and not bidding:
            facts.append(Fact("Pitcher", seat=p.bidder))
        if p.bid:
            facts.append(Fact("Bid" if bidding else "To make", p.bid, p.bidder))
        return facts
