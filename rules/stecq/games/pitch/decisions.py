"""Where each rule of Auction Pitch comes from."""

from stecq.engine.readings import Decision, Option, Reading, Ruleset

PASSAGE = "auction.pitch"
FOSTER = ("foster-1914",)

DEAL = Decision(
    "pitch-deal",
    PASSAGE,
    "imported",
    "The pack and the deal",
    "Fifty-two cards, six each in threes, with none turned up. The deal passes to the left.",
    (*FOSTER, "britannica-auction-pitch"),
)
BIDDING = Decision(
    "pitch-bidding",
    PASSAGE,
    "imported",
    "One round of bids, up to four",
    "Each player speaks once. If nobody bids, the player on the dealer's left names trumps and"
    " owes nothing.",
    (*FOSTER, "britannica-auction-pitch"),
)
TRICKS = Decision(
    "pitch-tricks",
    PASSAGE,
    "imported",
    "Aces are high, and each trick's winner leads",
    "Foster also punishes a revoke. Here a card that would revoke is refused instead.",
    FOSTER,
)
POINTS = Decision(
    "pitch-points",
    PASSAGE,
    "imported",
    "High, Low, Jack and Game",
    "Each is worth a point. There is no Jack unless it was dealt, and no Game if the best counts"
    " are equal.",
    FOSTER,
)
COUNTING = Decision(
    "pitch-counting",
    PASSAGE,
    "imported",
    "Setting back and counting out",
    "A pitcher who fails scores nothing and loses the bid, even below zero. One who succeeds"
    " counts first; the others count High, Low, Jack and Game in that order.",
    FOSTER,
)
CAP = Decision(
    "pitch-cap",
    PASSAGE,
    "supplied",
    "A match is drawn after a thousand deals",
    "Reckless bidders could otherwise be set back for ever.",
)
LIMIT = Decision(
    "pitch-limit",
    PASSAGE,
    "inferred",
    "Which limit on bids is lifted?",
    "The encyclopedia's own entry on Sell-out is not at hand. Foster forbids any bid that would"
    " give the seller the game, and we take that to be the limit meant.",
    FOSTER,
)
SELLING = Decision(
    "pitch-selling",
    PASSAGE,
    "imported",
    "Is the right to name trumps sold?",
    "In Sell Out the player on the dealer's left either takes the best bid as points, or refuses"
    " it and must make as many himself. If he pitches without asking for bids, he must make four.",
    FOSTER,
)
TRUMPING = Decision(
    "pitch-trumping",
    PASSAGE,
    "inferred",
    "May one trump while able to follow?",
    "The entry calls its rules for tricks “the usual” ones, and speaks of trumping only when void."
    " Foster lets a player trump while he still holds the suit led, which is not usual.",
    FOSTER,
)

DECISIONS = (DEAL, BIDDING, TRICKS, POINTS, COUNTING, CAP)

READINGS = (
    Reading(
        "limit",
        LIMIT,
        (
            Option(
                "none",
                "No limit",
                "stated",
                "The entry lifts the limits. If Foster's is one, a seller can win by accepting.",
            ),
            Option(
                "sell-out",
                "Sell-out's limit",
                "imported",
                "The rule that we think the entry sets aside, offered for comparison.",
                FOSTER,
            ),
        ),
        needs={"selling": "sold"},
    ),
    Reading(
        "selling",
        SELLING,
        (
            Option(
                "sold",
                "The eldest hand sells",
                "imported",
                "Selling is not among the differences that the entry lists.",
                FOSTER,
            ),
            Option(
                "board",
                "Bids go to nobody",
                "imported",
                "A later form in Foster, “bidding to the board”, which has no such limit either.",
                FOSTER,
            ),
        ),
    ),
    Reading(
        "trumping",
        TRUMPING,
        (
            Option("void", "Only when void", "inferred", "This is the usual rule."),
            Option("any-time", "At any time", "imported", "This is Foster's rule.", FOSTER),
        ),
    ),
)

RULESETS = (
    Ruleset("entry", "The entry's rules", "The entry's differences, laid over Foster's Sell Out."),
    Ruleset(
        "sell-out",
        "Sell-out's bidding and play",
        "Foster's limit on bids and his freedom to trump, still played to ten.",
        {"limit": "sell-out", "trumping": "any-time"},
    ),
)
