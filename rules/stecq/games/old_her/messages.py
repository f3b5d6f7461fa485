"""What the referee says in Old Her."""

from stecq.kit import citing

cite = citing("old-her")
deal = cite("her.old-deal")
exchange = cite("her.old-exchange")
giving = cite("her.old-exchange", "giving")
winner = cite("her.old-winner")
blanks = cite("her.old-winner", "blanks")
sequence = cite("her.old-sequence")

PROPOSED = exchange("proposed", "{seat} proposed an exchange.")
OFFERED = giving("offered", "{seat} offered {0}, face down.", "{seat} offered a card, face down.")
ASKED = giving("asked", "{seat} asked for {0}.")
EXCHANGED = exchange("exchanged", "{seat} gave {0} and received {1}.", "Two cards changed hands.")
KEPT = exchange("kept", "{seat} kept the card received.")
WENT_TO_STOCK = exchange("went-to-stock", "{seat} went to the stock.")
TOOK = cite("her.old-exchange", "turn-up")("took", "{seat} turned up {0} and took it.")
TURNED_HER = exchange(
    "turned-her",
    "{seat} turned up {0}: a her may not be taken, so the card received had to be kept.",
    weight="climax",
)
CLOSED = exchange("closed", "The lowest suit was {0:suit}, so the stock was closed for good.")
WENT_ON = winner("went-on", "{seat} chose to go on.")
SHOWED_AT_ONCE = exchange("called", "{seat} called for the cards to be shown at once.")
STOPPED = cite("her.old-winner", "stopping")("called", "{seat} called for the cards to be shown.")
OUT_OF_EXCHANGES = cite("her.old-winner", "exchanges")(
    "out-of-exchanges", "After {0:exchange} the cards had to be shown."
)
SHOWED = sequence("showed", "{seat} showed {0}: {1}.")
WON_ALONE = cite("her.old-aim")("won", "{seat} won with the only combination.", weight="climax")
WON = sequence("won", "{seat} won with the stronger {0}.", weight="climax")
WON_MIXED = cite("her.old-sequence", "mixed")(
    "won", "{seat} won: the {0} beat the {1}.", weight="climax"
)
WON_EQUAL = cite("her.old-sequence", "equal")(
    "won", "The hands were equal, and {seat} won as dealer.", weight="climax"
)
WON_EQUAL_TO_OTHER = WON_EQUAL._replace(text="The hands were equal, and {seat} won as non-dealer.")
WON_BLANK = blanks(
    "won", "Neither had a combination, and {seat} won on the count, {0} to {1}.", weight="climax"
)
WON_BLANK_AS_DEALER = blanks(
    "won", "Neither had a combination, and {seat} won as dealer.", weight="climax"
)
DRAWN = blanks("drawn", "Neither had a combination, and the deal was drawn.", weight="climax")

NOT_THERE = cite("her.old-cards")(
    "not-there", "Only a card that lies there can be drawn, and {move} does not."
)
GIVE_YOUR_OWN = exchange(
    "give-your-own", "You may offer one of your own cards or show them, and {move} is neither."
)
EXCHANGE_OR_SHOW = giving(
    "exchange-or-show", "The cards are drawn blind: you may only propose an exchange or show."
)
ONLY_DEALER_DRAWS = exchange("only-dealer-draws", "Only the dealer may use the stock.")
ONLY_DEALER_STOPS = cite("her.old-winner", "stopping")(
    "only-dealer-stops", "The exchange of cards goes on until the dealer is satisfied."
)
ASK_FOR_ANOTHER = giving("ask-for-another", "Ask for a card of the pack that is not your own.")
MUST_ANSWER = cite("her.old-exchange", "no-declining")(
    "must-answer", "An exchange has been proposed: you must give one of your own cards for it."
)
MUST_GIVE_NAMED = giving("must-give-named", "You hold {asked}, which was asked for.")
KEEP_OR_DRAW = exchange(
    "keep-or-draw",
    "Keep the card received, or change it at the stock. No other card can be changed there.",
)
STOCK_CLOSED = exchange(
    "stock-closed",
    "You have turned up a card of the lowest suit, so you can no longer reject a card.",
)
SHOW_OR_GO_ON = winner("show-or-go-on", "Say whether you are satisfied: show, or go on.")
TOO_LATE = exchange("too-late", "The card has joined your hand, so it is too late to change it.")
