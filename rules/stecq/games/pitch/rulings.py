"""What the referee says in Auction Pitch. A ruling without a decision is the entry's own."""

from stecq.engine.events import Ruling

from .decisions import (
    BIDDING,
    CAP,
    COUNTING,
    DEAL,
    LIMIT,
    PASSAGE,
    POINTS,
    SELLING,
    TRICKS,
    TRUMPING,
)

DEALT = Ruling("dealt", PASSAGE, "{seat} got {0}.", DEAL, "{seat} got a card.", "routine")
INVITED = Ruling("invited", PASSAGE, "{seat} asked for bids.", SELLING)
PITCHED_UNASKED = Ruling(
    "pitched", PASSAGE, "{seat} chose to pitch at once, and had to make {0}.", SELLING
)
PASSED = Ruling("passed", PASSAGE, "{seat} passed.", BIDDING)
BID = Ruling("bid", PASSAGE, "{seat} bid {0}.", BIDDING)
NO_BIDS = Ruling("no-bids", PASSAGE, "Nobody bid, so {seat} had the pitch for nothing.", BIDDING)
OUTBID_ALL = Ruling("outbid-all", PASSAGE, "{seat} had the pitch, and had to make {0}.", SELLING)
SOLD = Ruling("sold", PASSAGE, "{seat} sold the pitch to {0:seat} and scored {1:point}.", SELLING)
REFUSED = Ruling("refused", PASSAGE, "{seat} refused to sell, and had to make {0}.", SELLING)
NAMED = Ruling("named", PASSAGE, "{seat} named {0:suit} as trumps.")
PLAYED = Ruling("played", PASSAGE, "{seat} played {0}.")
TOOK = Ruling("took", PASSAGE, "{seat} took the trick with {0}.", TRICKS, weight="climax")
MADE = Ruling("made", PASSAGE, "{seat} made {0}.", POINTS)
SCORED = Ruling("scored", PASSAGE, "{seat} scored {0:point}, for a total of {1}.", COUNTING)
SET_BACK = Ruling(
    "set-back", PASSAGE, "{seat} fell short of the bid and went back {0}, to {1}.", COUNTING
)
WON = Ruling("won", PASSAGE, "{seat} reached {0:point} and won the game.", weight="climax")
CAPPED = Ruling("capped", PASSAGE, "The match was drawn after {0:deal}.", CAP, weight="climax")
DEAL_PASSED = Ruling("deal-passed", PASSAGE, "The deal passed to {seat}.", DEAL)

NOT_IN_PACK = Ruling(
    "not-in-pack", PASSAGE, "A card must come from the pack, and {move} is not there.", DEAL
)
SELL_OR_PITCH = Ruling(
    "sell-or-pitch", PASSAGE, "First ask for bids, or undertake to make four.", SELLING
)
BID_OR_PASS = Ruling("bid-or-pass", PASSAGE, "You may pass, or bid from one to four.", BIDDING)
TOO_LOW = Ruling(
    "too-low", PASSAGE, "A bid must be higher than the last, which was {bid}.", BIDDING
)
PUTS_SELLER_OUT = Ruling(
    "puts-seller-out",
    PASSAGE,
    "Under Sell-out's limit, no bid may give the seller the game.",
    LIMIT,
)
ACCEPT_OR_REFUSE = Ruling(
    "accept-or-refuse", PASSAGE, "First accept the bid of {bid}, or refuse it.", SELLING
)
NAME_TRUMPS = Ruling("name-trumps", PASSAGE, "First name a suit as trumps.")
NO_SUCH_TRUMP = Ruling(
    "no-such-trump", PASSAGE, "You must lead a trump, so name a suit that you hold."
)
NOT_HELD = Ruling(
    "not-held", PASSAGE, "You must play a card from your hand, and {move} is not there."
)
MUST_LEAD_TRUMP = Ruling(
    "must-lead-trump", PASSAGE, "You named {trumps:suit}, so you must lead one."
)
MUST_FOLLOW = Ruling(
    "must-follow", PASSAGE, "You hold a card of the suit led, so you must follow suit.", TRUMPING
)
MUST_FOLLOW_OR_TRUMP = Ruling(
    "must-follow",
    PASSAGE,
    "You hold a card of the suit led, so you must follow suit or trump.",
    TRUMPING,
)
DEAL_IS_OVER = Ruling("deal-is-over", PASSAGE, "This deal is over: shuffle for the next.", DEAL)
