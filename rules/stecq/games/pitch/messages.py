"""What the referee says in Auction Pitch. A ruling without a decision is the entry's own."""

from stecq.kit import citing

cite = citing("pitch")
entry = cite("auction.pitch")
deal = cite("auction.pitch", "deal")
selling = cite("auction.pitch", "selling")
bidding = cite("auction.pitch", "bidding")
counting = cite("auction.pitch", "counting")
trumping = cite("auction.pitch", "trumping")

INVITED = selling("invited", "{seat} asked for bids.")
PITCHED_UNASKED = selling("pitched", "{seat} chose to pitch at once, and had to make {0}.")

NO_BIDS = bidding("no-bids", "Nobody bid, so {seat} had the pitch for nothing.")
OUTBID_ALL = selling("outbid-all", "{seat} had the pitch, and had to make {0}.")
SOLD = selling("sold", "{seat} sold the pitch to {0:seat} and scored {1:point}.")
REFUSED = selling("refused", "{seat} refused to sell, and had to make {0}.")
NAMED = entry("named", "{seat} named {0:suit} as trumps.")

TOOK = cite("auction.pitch", "tricks")("took", "{seat} took the trick with {0}.", weight="climax")
MADE = cite("auction.pitch", "points")("made", "{seat} made {0}.")
SCORED = counting("scored", "{seat} scored {0:point}, for a total of {1}.")
SET_BACK = counting("set-back", "{seat} fell short of the bid and went back {0}, to {1}.")
WON = entry("won", "{seat} reached {0:point} and won the game.", weight="climax")
CAPPED = cite("auction.pitch", "cap")(
    "capped", "The match was drawn after {0:deal}.", weight="climax"
)

SELL_OR_PITCH = selling("sell-or-pitch", "First ask for bids, or pitch at once.")
BID_OR_PASS = bidding("bid-or-pass", "You may pass, or make one of the bids on offer.")
TOO_LOW = bidding("too-low", "A bid must be higher than the last, which was {bid}.")
PUTS_SELLER_OUT = cite("auction.pitch", "limit")(
    "puts-seller-out", "Under Sell-out's limit, no bid may give the seller the game."
)
ACCEPT_OR_REFUSE = selling("accept-or-refuse", "First accept the bid of {bid}, or refuse it.")
NAME_TRUMPS = entry("name-trumps", "First name a suit as trumps.")
NO_SUCH_TRUMP = entry("no-such-trump", "You must lead a trump, so name a suit that you hold.")

MUST_LEAD_TRUMP = entry("must-lead-trump", "You named {trumps:suit}, so you must lead one.")
MUST_FOLLOW = trumping("must-follow", "You hold a card of the suit led, so you must follow suit.")
MUST_FOLLOW_OR_TRUMP = trumping(
    "must-follow", "You hold a card of the suit led, so you must follow suit or trump."
)
