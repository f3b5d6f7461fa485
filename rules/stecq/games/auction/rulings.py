"""What the referee says in Lunev's Auction."""

from stecq.engine.events import Ruling

from . import decisions

_DEAL, _BIDDING, _SHOW, _BANK = "auction.deal", "auction.bidding", "auction.show", "auction.bank"
_FIRST, _SECOND = "auction.recontest", "auction.second-recontest"

LAID_ASIDE = Ruling(
    "laid-aside",
    "auction.auctioneer",
    "The auctioneer laid {0} aside, face down.",
    veiled="The auctioneer laid a card aside, face down.",
)
TO_WIDOW = Ruling(
    "to-widow", _DEAL, "The widow got {0}.", veiled="The widow got a card.", weight="routine"
)
DEALT = Ruling("dealt", _DEAL, "{seat} got {0}.", veiled="{seat} got a card.", weight="routine")
DEAL_PASSED = Ruling("deal-passed", _DEAL, "The deal passed to {seat}.", decisions.ROTATION)

BID = Ruling("bid", _BIDDING, "{seat} bid {0} and paid it, bringing the bank to {1}.")
SILENT = Ruling("silent", _BIDDING, "{seat} stayed silent.")
CLOSED = Ruling("closed", _BIDDING, "Two silences closed the auction.", decisions.CLOSE)
SOLD = Ruling("sold", _BIDDING, "{seat} won the auction at {0}.", weight="climax")
REFUNDED = Ruling(
    "refunded", _BIDDING, "{seat} took back {0} of the {1} paid ({2:bid} × a first bid of {3})."
)
FORCED = Ruling(
    "forced",
    _BIDDING,
    "Nobody bid, so {seat}, as dealer, bought the widow for {0}.",
    decisions.NO_BID,
)
FREE = Ruling(
    "free",
    _BIDDING,
    "Nobody bid, so {seat}, as dealer with an empty purse, had the widow for nothing.",
    decisions.NO_BID,
)
THROWN_IN = Ruling(
    "thrown-in", _BIDDING, "Nobody bid, so the cards were thrown in.", decisions.NO_BID
)
UNSOLD = Ruling(
    "unsold", _BIDDING, "Nobody bid, so the hands were shown as dealt.", decisions.NO_BID
)

TOOK_WIDOW = Ruling(
    "took-widow", _SHOW, "{seat} took the widow: {0}.", veiled="{seat} took the widow."
)
DISCARDED = Ruling(
    "discarded", _SHOW, "{seat} discarded {0}.", veiled="{seat} discarded a card.", weight="routine"
)
DECLARED = Ruling("declared", _SHOW, "{seat} declared {0}, worth {1:point}.", decisions.DECLARING)
DECLARED_NONE = Ruling("declared", _SHOW, "{seat} had no run to declare.", decisions.DECLARING)
PASSED = Ruling("passed", _SHOW, "{seat} passed.")
SHOWED = Ruling("showed", _SHOW, "{seat} showed {0} and scored {1:point}.", weight="climax")
SHOWED_NONE = Ruling("showed", _SHOW, "{seat} had no run to show.")

CALLED = Ruling(
    "called", _FIRST, "{seat} called a re-contest against {0:seat}, which stopped the show."
)
TURNED = Ruling("turned", _FIRST, "The card laid aside was {0}, making {1:suit} trumps.")
LED = Ruling("led", _FIRST, "{seat} led {0}.", weight="routine")
PLAYED = Ruling("played", _FIRST, "{seat} played {0}.", weight="routine")
TOOK_TRICK = Ruling("took-trick", _FIRST, "{seat} took the trick with {0}.")
TRUMPED = Ruling("trumped", _FIRST, "{seat} trumped the trick with {0}.", decisions.TRUMPS)
WON_FIRST = Ruling(
    "won-recontest", _FIRST, "{seat} won the re-contest, with {0:trick} of {1}.", weight="climax"
)

LET_STAND = Ruling("let-stand", _SECOND, "{seat} passed, and let the result stand.")
CALLED_SECOND = Ruling(
    "called-second",
    _SECOND,
    "{seat} called a second re-contest against {0:seat}.",
    decisions.THIRD_PLAYER,
)
CHOSE = Ruling(
    "chose",
    _SECOND,
    "{seat} picked {0}.",
    decisions.SAME_CARDS,
    veiled="{seat} picked a card.",
    weight="routine",
)
SECOND_LEAD = Ruling("second-lead", _SECOND, "The lead fell to {seat}.", decisions.SECOND_LEAD)
WON_SECOND = Ruling(
    "won-second",
    _SECOND,
    "{seat} won the second re-contest, with {0:trick} of {1}.",
    weight="climax",
)
SCORED = Ruling("scored", _SECOND, "{seat} scored {1:point} on {2:card}: {0}.", weight="climax")

WON = Ruling("won", _BANK, "{seat} won with {0:point}, and took the bank of {1}.", weight="climax")
WON_CLOSE = Ruling(
    "won-close",
    _BANK,
    "More than one made game; {seat} won with {0:point}, and took {1} from the bank.",
    decisions.FINISH,
    weight="climax",
)
SHARED = Ruling(
    "shared",
    _BANK,
    "{seat} made game with {0:point}, and took {1} as a share of the bank.",
    decisions.FINISH,
    weight="climax",
)
PLAYED_ON = Ruling(
    "played-on", _BANK, "{0:seats} stood level at {1}, so the game went on.", decisions.FINISH
)
DRAWN = Ruling(
    "drawn",
    _BANK,
    "Nobody had won after {0:deal}: the game was drawn and the bank shared.",
    decisions.CAP,
    weight="climax",
)

NOT_IN_PACK = Ruling(
    "not-in-pack", "auction.cards", "A card must come from the pack, and {move} is not there."
)
BEYOND_PURSE = Ruling(
    "beyond-purse",
    _BIDDING,
    "You may stay silent, or bid a whole sum that you can pay. Your purse holds {purse}.",
    decisions.PURSE,
)
TOO_LOW = Ruling(
    "too-low", _BIDDING, "A bid must be higher than the last, which stands at {standing_bid}."
)
CANNOT_DISCARD = Ruling(
    "cannot-discard", _SHOW, "You must discard one of your own cards, and {move} is not one."
)
CALL_OR_PASS = Ruling("call-or-pass", _FIRST, "You must first call a re-contest, or pass.")
NOT_HELD = Ruling("not-held", _FIRST, "You must play one of your own cards, and {move} is not one.")
MUST_FOLLOW = Ruling("must-follow", _FIRST, "You must follow suit to {led}, since you can.")
MUST_TRUMP = Ruling(
    "must-trump",
    _FIRST,
    "By this reading, a player who cannot follow suit must play a trump if he has one.",
    decisions.TRUMPS,
)
CALL_AGAIN_OR_PASS = Ruling(
    "call-again-or-pass", _SECOND, "You must first call a second re-contest, or pass."
)
NOT_OF_TWENTY = Ruling(
    "not-of-twenty", _SECOND, "You must pick from what is left of the twenty: {move} is not there."
)
DEAL_OVER = Ruling("deal-over", _DEAL, "This deal is over: the cards must be shuffled.")
