"""What the referee says in Old Her."""

from stecq.engine.events import Ruling

from . import decisions

EXCHANGE, WINNER, SEQUENCE = "her.old-exchange", "her.old-winner", "her.old-sequence"

DEALT = Ruling(
    "dealt", "her.old-deal", "{seat} got {0}.", veiled="{seat} got a card.", weight="routine"
)
PROPOSED = Ruling("proposed", EXCHANGE, "{seat} proposed an exchange.")
OFFERED = Ruling(
    "offered",
    EXCHANGE,
    "{seat} offered {0}, face down.",
    decisions.GIVING,
    veiled="{seat} offered a card, face down.",
)
ASKED = Ruling("asked", EXCHANGE, "{seat} asked for {0}.", decisions.GIVING)
EXCHANGED = Ruling(
    "exchanged", EXCHANGE, "{seat} gave {0} and received {1}.", veiled="Two cards changed hands."
)
KEPT = Ruling("kept", EXCHANGE, "{seat} kept the card received.")
WENT_TO_STOCK = Ruling("went-to-stock", EXCHANGE, "{seat} went to the stock.")
TOOK = Ruling("took", EXCHANGE, "{seat} turned up {0} and took it.", decisions.TURN_UP)
TURNED_HER = Ruling(
    "turned-her",
    EXCHANGE,
    "{seat} turned up {0}: a her may not be taken, so the card received had to be kept.",
    weight="climax",
)
CLOSED = Ruling(
    "closed", EXCHANGE, "The lowest suit was {0:suit}, so the stock was closed for good."
)
WENT_ON = Ruling("went-on", WINNER, "{seat} chose to go on.")
SHOWED_AT_ONCE = Ruling("called", EXCHANGE, "{seat} called for the cards to be shown at once.")
STOPPED = Ruling("called", WINNER, "{seat} called for the cards to be shown.", decisions.STOPPING)
OUT_OF_EXCHANGES = Ruling(
    "out-of-exchanges", WINNER, "After {0:exchange} the cards had to be shown.", decisions.EXCHANGES
)
SHOWED = Ruling("showed", SEQUENCE, "{seat} showed {0}: {1}.")
WON_ALONE = Ruling("won", "her.old-aim", "{seat} won with the only combination.", weight="climax")
WON = Ruling("won", SEQUENCE, "{seat} won with the stronger {0}.", weight="climax")
WON_MIXED = Ruling(
    "won", SEQUENCE, "{seat} won: the {0} beat the {1}.", decisions.MIXED, weight="climax"
)
WON_EQUAL = Ruling(
    "won",
    SEQUENCE,
    "The hands were equal, and {seat} won as dealer.",
    decisions.EQUAL,
    weight="climax",
)
WON_BLANK = Ruling(
    "won",
    WINNER,
    "Neither had a combination, and {seat} won on the count, {0} to {1}.",
    decisions.BLANKS,
    weight="climax",
)
WON_BLANK_AS_DEALER = Ruling(
    "won",
    WINNER,
    "Neither had a combination, and {seat} won as dealer.",
    decisions.BLANKS,
    weight="climax",
)
DRAWN = Ruling(
    "drawn",
    WINNER,
    "Neither had a combination, and the deal was drawn.",
    decisions.BLANKS,
    weight="climax",
)

NOT_THERE = Ruling(
    "not-there", "her.old-cards", "Only a card that lies there can be drawn, and {move} does not."
)
GIVE_YOUR_OWN = Ruling(
    "give-your-own",
    EXCHANGE,
    "You may offer one of your own cards or show them, and {move} is neither.",
)
EXCHANGE_OR_SHOW = Ruling(
    "exchange-or-show",
    EXCHANGE,
    "The cards are drawn blind: you may only propose an exchange or show.",
    decisions.GIVING,
)
ONLY_DEALER_DRAWS = Ruling("only-dealer-draws", EXCHANGE, "Only the dealer may use the stock.")
ONLY_DEALER_STOPS = Ruling(
    "only-dealer-stops",
    WINNER,
    "The exchange of cards goes on until the dealer is satisfied.",
    decisions.STOPPING,
)
ASK_FOR_ANOTHER = Ruling(
    "ask-for-another",
    EXCHANGE,
    "Ask for a card of the pack that is not your own.",
    decisions.GIVING,
)
MUST_ANSWER = Ruling(
    "must-answer",
    EXCHANGE,
    "An exchange has been proposed: you must give one of your own cards for it.",
    decisions.NO_DECLINING,
)
MUST_GIVE_NAMED = Ruling(
    "must-give-named", EXCHANGE, "You hold {asked}, which was asked for.", decisions.GIVING
)
KEEP_OR_DRAW = Ruling(
    "keep-or-draw",
    EXCHANGE,
    "Keep the card received, or change it at the stock. No other card can be changed there.",
)
STOCK_CLOSED = Ruling(
    "stock-closed",
    EXCHANGE,
    "You have turned up a card of the lowest suit, so you can no longer reject a card.",
)
SHOW_OR_GO_ON = Ruling("show-or-go-on", WINNER, "Say whether you are satisfied: show, or go on.")
TOO_LATE = Ruling(
    "too-late", EXCHANGE, "The card has joined your hand, so it is too late to change it."
)
