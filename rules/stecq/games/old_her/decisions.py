"""What this edition decided for Old Her."""

from stecq.engine.readings import Decision, Option, Reading, Ruleset, whole_number

SUIT_SIGNS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}

PACK = Decision(
    "old-her-pack",
    "her.heraldic-pack",
    "inferred",
    "Which pack?",
    "The entry says only that Her was sometimes played with the heraldic pack. Ten ranks, ranked"
    " suits and a card called the her all fit the old form, so it is offered there.",
)
FIGURES = Decision(
    "old-her-figures",
    "her.heraldic-pack",
    "supplied",
    "What do the figures count?",
    "The entry lists ten figures and gives no values. They take the ten values of the ordinary"
    " pack.",
)
TINCTURES = Decision(
    "old-her-tinctures",
    "her.heraldic-pack",
    "inferred",
    "The suits rank as they are listed",
    "The entry ranks only gold (or) and green (vert). Green, as the lowest, closes the stock.",
)
SUITS = Decision(
    "old-her-suits",
    "her.old-cards",
    "supplied",
    "Which order of suits?",
    "The players agreed on one before the game, and the entry suggests none. It settles equal"
    " sequences, and its lowest suit closes the stock.",
)
HER = Decision(
    "old-her-her",
    "her.old-cards",
    "inferred",
    "The her's special part is at the stock",
    "It has the highest value and may not be taken from the stock. Nothing suggests that it is"
    " wild or wins by itself, and it may pass from hand to hand.",
)
TWO_PLAYERS = Decision(
    "old-her-two-players",
    "her.old-deal",
    "inferred",
    "Two play",
    "The rules know only a dealer and his opponent.",
)
GIVING = Decision(
    "old-her-giving",
    "her.old-exchange",
    "inferred",
    "Which cards change hands?",
    "The verb is reciprocal, so each player gives one card and gets one. The entry does not say"
    " who chooses them.",
)
NO_DECLINING = Decision(
    "old-her-no-declining",
    "her.old-exchange",
    "inferred",
    "The dealer cannot decline an exchange",
    "All his choices come after he has received the card, which he may look at first.",
)
TURN_UP = Decision(
    "old-her-turn-up",
    "her.old-exchange",
    "inferred",
    "The card turned up must be taken",
    "A her is the one exception: the dealer then keeps the card received, and the her is set"
    " aside, or he would lose more than the one turn that the entry takes from him. The her of the"
    " lowest suit is not taken, and closes the stock too.",
)
REJECTED = Decision(
    "old-her-rejected",
    "her.old-exchange",
    "supplied",
    "A rejected card goes out of play",
    "The entry does not say where it goes.",
)
MIXED = Decision(
    "old-her-mixed",
    "her.old-sequence",
    "inferred",
    "A set against a sequence",
    "The entry ranks sequences among themselves and gives a set a count of points, but never"
    " sets one against the other.",
)
POINTS = Decision(
    "old-her-points",
    "her.old-sequence",
    "inferred",
    "Only the matching cards count",
    "The entry says so of sets, and a sequence is treated alike. Length is a merit only in"
    " sequences, so three aces (60) beat four tens (44).",
)
EQUAL = Decision(
    "old-her-equal",
    "her.old-sequence",
    "supplied",
    "The dealer wins when nothing tells the hands apart",
    "Two sequences of one suit can be equal, and so can a set and another combination. The"
    " dealer takes such ties, as he does in the one-card game.",
)
STOPPING = Decision(
    "old-her-stopping",
    "her.old-winner",
    "inferred",
    "Who ends the exchanging?",
    "Here it ends when the dealer is satisfied, but under “exchange” it is his opponent who may"
    " propose another, or not.",
)
EXCHANGES = Decision(
    "old-her-exchanges",
    "her.old-winner",
    "supplied",
    "How many exchanges at most?",
    "The entry sets no limit, and two players could pass a card to and fro for ever.",
)
BLANKS = Decision(
    "old-her-blanks",
    "her.old-winner",
    "supplied",
    "Neither has a combination",
    "Most hands are dealt without one, and the entry has no rule for two such hands.",
)
ONE_DEAL = Decision(
    "old-her-one-deal",
    "her.old-winner",
    "supplied",
    "A game is one deal",
    "The entry names no stake and no next dealer. At the table a deal counts one point, and the"
    " deal changes hands.",
)

DECISIONS = (TINCTURES, HER, TWO_PLAYERS, NO_DECLINING, TURN_UP, REJECTED, POINTS, EQUAL, ONE_DEAL)


def _order_of_suits(text: str) -> str | None:
    letters = {sign: letter for letter, sign in SUIT_SIGNS.items()}
    order = "".join(letters.get(sign, sign) for sign in text if sign not in " ,>-\ufe0f")
    return order if sorted(order) == sorted(SUIT_SIGNS) else None


READINGS = (
    Reading(
        "pack",
        PACK,
        (
            Option("ordinary", "Forty ordinary cards", "stated", "The pack of the old rules."),
            Option("heraldic", "Sixty heraldic cards", "inferred", "Six suits of ten figures."),
        ),
    ),
    Reading(
        "figures",
        FIGURES,
        (
            Option(
                "lackey-high",
                "Lackey 20, king 19 … page 11",
                "supplied",
                "The entry calls the her the highest card, and here the lackey is the her.",
            ),
            Option(
                "lackey-low",
                "King 20 … lackey 11",
                "supplied",
                "It takes the list for a ranking, but makes the her the lowest card.",
            ),
        ),
        needs={"pack": "heraldic"},
    ),
    Reading(
        "suits",
        SUITS,
        (
            Option("shdc", "♠ ♥ ♦ ♣", "supplied", "The order that bridge players know."),
            Option("hdcs", "♥ ♦ ♣ ♠", "supplied", "The red suits above the black."),
            Option("cdhs", "♣ ♦ ♥ ♠", "supplied", "The bridge order, reversed."),
        ),
        needs={"pack": "ordinary"},
        other=_order_of_suits,
        others="any other order of the letters s, h, d and c, highest first",
    ),
    Reading(
        "giving",
        GIVING,
        (
            Option(
                "chosen",
                "Each chooses what to give",
                "inferred",
                "Hands are said to improve step by step, which needs a choice. Both cards go face"
                " down.",
            ),
            Option(
                "blind",
                "Each draws blind from the other",
                "supplied",
                "As in the one-card game, neither knows what he will get, or here what he will"
                " lose.",
            ),
            Option(
                "named",
                "The non-dealer asks for a card",
                "supplied",
                "It gives him something to propose. A dealer who lacks that card gives any other.",
            ),
        ),
    ),
    Reading(
        "mixed",
        MIXED,
        (
            Option(
                "points",
                "By points",
                "inferred",
                "Points are all that the entry gives a set. Three hands can then beat each other"
                " in a ring, which does no harm with two players.",
            ),
            Option(
                "length",
                "By length, then points",
                "inferred",
                "It extends the rule for two sequences.",
            ),
            Option("set", "Any set wins", "supplied", "A set is by far the rarer."),
        ),
    ),
    Reading(
        "stopping",
        STOPPING,
        (
            Option("either", "Either player", "inferred", "Only this keeps both sentences."),
            Option(
                "dealer",
                "The dealer alone",
                "inferred",
                "It follows this paragraph. His opponent may still show before any exchange.",
            ),
            Option(
                "non-dealer",
                "The non-dealer alone",
                "inferred",
                "It follows the paragraph on the exchange.",
            ),
        ),
    ),
    Reading(
        "exchanges",
        EXCHANGES,
        (
            Option("12", "Twelve", "supplied", "Enough that it seldom decides a deal."),
            Option("1", "One", "supplied", "As in the one-card game."),
        ),
        other=whole_number(range(1, 51)),
        others="any whole number up to 50",
    ),
    Reading(
        "blanks",
        BLANKS,
        (
            Option(
                "draw",
                "A draw",
                "supplied",
                "It invents least, and sends both players after the entry's own combinations.",
            ),
            Option("total", "The total of all four", "supplied", "Every card has a value."),
            Option(
                "two-of-a-suit",
                "The best two of a suit",
                "supplied",
                "It rewards the nearest thing to a sequence.",
            ),
            Option("high-card", "The highest card", "supplied", "As in the one-card game."),
            Option(
                "dealer",
                "The dealer wins",
                "supplied",
                "He takes ties in the one-card game; but then he has little reason to go on.",
            ),
        ),
    ),
)

RULESETS = (
    Ruleset("entry", "The entry's rules", "Forty cards, with the gaps filled by this edition."),
    Ruleset(
        "heraldic",
        "The heraldic pack",
        "The same game on sixty court cards in six suits.",
        {"pack": "heraldic"},
    ),
)
