"""What this edition decided for Lunev's Auction. The entry is the game's only witness."""

from stecq.engine.readings import Decision, Option, Reading, Ruleset, whole_number

LARGEST_PURSE = 10_000

AUCTIONEER = Decision(
    "auction-auctioneer",
    "auction.players",
    "inferred",
    "The auctioneer does not play",
    "The pack is used up by three hands, the widow and one card, so none is left for him. The"
    " entry gives him no fee and no stake. Here the referee does his work.",
)
ROTATION = Decision(
    "auction-rotation",
    "auction.players",
    "supplied",
    "Everything goes to the left",
    "The entry gives no direction, and does not say who deals. The three players deal in turn, and"
    " cards and questions go round from the left.",
)
RANKS = Decision(
    "auction-ranks",
    "auction.cards",
    "inferred",
    "Six low, ace high",
    "Only the number is given. The same encyclopedia lists its 36 cards under Romestecq, from the"
    " ace down to the six. That order serves for runs and tricks, and no run turns the corner.",
)
ANY_CARD = Decision(
    "auction-any-card",
    "auction.auctioneer",
    "inferred",
    "Any card may be laid aside",
    "The middle of a shuffled pack is as likely to hold one card as another. Nobody sees the"
    " card unless a re-contest is called.",
)
LOOK_FIRST = Decision(
    "auction-look-first",
    "auction.deal",
    "inferred",
    "Players see their hands, but not the widow",
    "The deal comes before the auction, and nothing forbids a look at one's own cards. Nothing"
    " says that the widow or the discards are ever shown.",
)
IN_FULL = Decision(
    "auction-in-full",
    "auction.bidding",
    "stated",
    "Every bid is paid in full",
    "It is “the sum named” that goes to the auctioneer, not the increase. If only increases were"
    " paid, the refunds could come to more than the bank holds.",
)
REFUNDS = Decision(
    "auction-refunds",
    "auction.bidding",
    "stated",
    "A refund goes by the loser's own first bid",
    "The entry says “their” initial declaration, and “in each deal”. So a single losing bid costs"
    " nothing. Refunds are paid here as soon as the auction closes.",
)
CLOSE = Decision(
    "auction-close",
    "auction.bidding",
    "supplied",
    "Players are asked in rotation, and silence is not final",
    "Bidding out of turn would be a race, and the entry gives it no end. Players are asked from"
    " the dealer's left until both rivals of the highest bidder are silent in succession.",
)
PURSE = Decision(
    "auction-purse",
    "auction.bidding",
    "supplied",
    "How much can a player bid?",
    "The entry sets no unit and no limit, so an auction need never end. Here bids are whole sums"
    " paid from a purse. A player whose purse is empty plays on, and may still win.",
)
NO_BID = Decision(
    "auction-no-bid",
    "auction.bidding",
    "supplied",
    "What if nobody bids?",
    "The entry does not say. But it has the bank grow at every deal, which a forced bid ensures"
    " for as long as the dealer has money.",
)
DECLARING = Decision(
    "auction-declaring",
    "auction.show",
    "inferred",
    "The taker declares his runs by rank",
    "He announces them before the others decide, so they are told truthfully what they would be"
    " letting him score. Suits play no part in a run, and he does not name them.",
)
BEST_DIVISION = Decision(
    "auction-best-division",
    "auction.show",
    "inferred",
    "Cards are divided for the best score",
    "A player may score several runs, and would choose the division that pays best: 6 7 8 8 9 10"
    " makes two runs of three, not one of five.",
)
DUPLICATES = Decision(
    "auction-duplicates",
    "auction.show",
    "inferred",
    "How do cards of equal rank count?",
    "The entry allows “several separate” runs at a point a card, without saying whether two runs"
    " may cover the same ranks.",
)
FIRST_ASKED = Decision(
    "auction-first-asked",
    "auction.recontest",
    "supplied",
    "The taker's left-hand opponent is asked first",
    "The opponents speak “in turn”, but the entry does not say from where. It matters, because"
    " the first to call shuts the other out. The taker can neither call nor refuse.",
)
TRUMPS = Decision(
    "auction-trumps",
    "auction.recontest",
    "inferred",
    "What do trumps do?",
    "The entry turns up a trump, but never says which card takes a trick. The card turned only"
    " marks the suit, and joins no hand.",
)
THIRD_PLAYER = Decision(
    "auction-third-player",
    "auction.second-recontest",
    "inferred",
    "The third player may call, even if he passed before",
    "He is “out of the game” for the first re-contest only, since this paragraph brings him back."
    " He decides after its last trick. If he passes he scores nothing.",
)
SAME_CARDS = Decision(
    "auction-same-cards",
    "auction.second-recontest",
    "inferred",
    "The twenty are the cards just played, and trumps stay",
    "They are the two hands as they stood before the first trick. The winner picks his ten"
    " unseen, and the other ten still count among the thirty. There is no second card to turn.",
)
SECOND_LEAD = Decision(
    "auction-second-lead",
    "auction.second-recontest",
    "inferred",
    "Who leads in the second re-contest?",
    "“The same rules” give the lead to the taker of the widow, who may by now be out.",
)
AT_LEAST = Decision(
    "auction-at-least",
    "auction.bank",
    "inferred",
    "Thirty-six or more wins",
    "Points come in lumps, and the entry has no rule for overshooting. They add up from deal to"
    " deal, since thirty cards cannot make 36 at a point a card.",
)
FINISH = Decision(
    "auction-finish",
    "auction.bank",
    "supplied",
    "What if two make 36 at once?",
    "The entry expects one winner, but in a show all three score. Hands are counted from the"
    " taker of the widow, to the left.",
)
CAP = Decision(
    "auction-cap",
    "auction.bank",
    "supplied",
    "A game is drawn after a thousand deals",
    "Deals in which nobody scores could go on for ever. No real game comes near the limit; at it,"
    " the three share the bank.",
)

DECISIONS = (
    *(AUCTIONEER, ROTATION, RANKS, ANY_CARD, LOOK_FIRST, IN_FULL, REFUNDS, CLOSE, DECLARING),
    *(BEST_DIVISION, FIRST_ASKED, THIRD_PLAYER, SAME_CARDS, AT_LEAST, CAP),
)

READINGS = (
    Reading(
        "purse",
        PURSE,
        (
            Option("100", "A purse of 100", "supplied", "Enough for a game of keen bidding."),
            Option("20", "A purse of 20", "supplied", "One hard auction can empty it."),
            Option(
                "1000", "A purse of 1,000", "supplied", "Nearer to the entry's lack of a limit."
            ),
        ),
        other=whole_number(range(1, LARGEST_PURSE + 1)),
        others=f"any whole number from 1 to {LARGEST_PURSE:,}",
    ),
    Reading(
        "no_bid",
        NO_BID,
        (
            Option(
                "dealer",
                "The dealer buys the widow for 1",
                "supplied",
                "The bank grows, and every deal is played. With an empty purse he pays nothing.",
            ),
            Option(
                "redeal",
                "The cards are thrown in",
                "supplied",
                "The deal passes and the bank stands still. Once every purse is empty the dealer"
                " has the widow free, or the game could not end.",
            ),
            Option(
                "no-widow",
                "All show their hands as dealt",
                "supplied",
                "Nobody is made to pay. With no taker to challenge, there is no re-contest.",
            ),
        ),
    ),
    Reading(
        "duplicates",
        DUPLICATES,
        (
            Option(
                "separate",
                "Each card serves in one run",
                "inferred",
                "Runs may lie side by side, so twenty and thirty cards are worth playing for.",
            ),
            Option(
                "once",
                "Each rank counts once",
                "inferred",
                "“Separate” may mean that runs do not overlap. But then no hand passes 9 points,"
                " and thirty cards are worth hardly more than twenty.",
            ),
            Option(
                "cribbage",
                "Every way of making a run counts, as in cribbage",
                "misreading",
                "A card then scores many times, against “1 card = 1 point”, and a single"
                " re-contest can be worth thousands in a game to 36.",
            ),
        ),
    ),
    Reading(
        "trumps",
        TRUMPS,
        (
            Option(
                "optional",
                "Trumps win, but need not be played",
                "inferred",
                "That is what a trump is, and a player who is void “may play any card”.",
            ),
            Option(
                "powerless",
                "Only the suit led can win",
                "inferred",
                "The rules of play never mention trumping. But then the card turned is idle.",
            ),
            Option(
                "compulsory",
                "A player who is void must trump",
                "misreading",
                "The habit of other games, which the entry's “any card” rules out.",
            ),
        ),
    ),
    Reading(
        "second_lead",
        SECOND_LEAD,
        (
            Option(
                "winner",
                "The winner of the first",
                "inferred",
                "Like the taker before him, he has picked his cards and is being challenged.",
            ),
            Option(
                "third",
                "The third player",
                "inferred",
                "He is the newcomer, and the lead is some amends for facing ten picked cards.",
            ),
        ),
    ),
    Reading(
        "finish",
        FINISH,
        (
            Option(
                "higher",
                "The higher total wins",
                "supplied",
                "Every point counts. Between equal totals, the first counted wins.",
            ),
            Option(
                "first",
                "The first counted wins",
                "supplied",
                "The game ends the moment that one player has 36, and the taker declares first.",
            ),
            Option(
                "share",
                "They share the bank",
                "supplied",
                "Each has done what the entry asks of a winner.",
            ),
            Option(
                "play-on",
                "The higher total wins, and equals play on",
                "supplied",
                "There is one winner, and his seat has nothing to do with it.",
            ),
        ),
    ),
)

RULESETS = (
    Ruleset(
        "entry", "The entry's rules", "Lunev's game as the entry gives it, with its gaps filled."
    ),
)
