"""Where the rules of Her for three or more come from."""

from stecq.engine.readings import Decision, Option, Reading, whole_number

PASSAGE = "her.players"
TABLES = tuple(range(3, 13))

ROUND = Decision(
    "her-round",
    PASSAGE,
    "imported",
    "Three or more play by the rules of Cuckoo",
    "The entry says that one form of Her followed Cuckoo, but gives only the game for two. This"
    " is a composite of later rules. From the dealer's right, each player may swap with his"
    " right-hand neighbour, who refuses by showing a king; the dealer, last, may draw from the"
    " pack, but not a king. The deal passes to the right.",
    ("regles-coucou", "wikipedia-coucou", "meyers-1907", "foster-1914"),
)
LIVES = Decision(
    "her-lives",
    PASSAGE,
    "imported",
    "How many lives?",
    "The lowest card costs its holder a life. Everyone stakes alike, and the pool goes to the"
    " last survivor.",
    ("foster-1914",),
)
LOWEST = Decision(
    "her-lowest",
    PASSAGE,
    "imported",
    "Who loses when the lowest cards are equal?",
    "Most of the sources make them all lose; one spares all but the first.",
    ("meyers-1907", "regles-coucou", "lernznoire-as-qui-court"),
)
REPRIEVE = Decision(
    "her-reprieve",
    PASSAGE,
    "imported",
    "The last players cannot all go out together",
    "If a tie would leave nobody with a life, they keep their lives and play another deal. The"
    " source also allows them to split the pool.",
    ("gamerules-cuckoo",),
)
TWELVE = Decision(
    "her-twelve",
    PASSAGE,
    "imported",
    "Twelve at most",
    "The entry sets no upper limit. Twelve is that of one modern French description; another"
    " allows twenty.",
    ("regles-coucou", "jeuxdecartes-coucou"),
)
CAP = Decision(
    "her-cap",
    PASSAGE,
    "supplied",
    "A match is drawn after a thousand deals",
    "Ties could in principle go on for ever. The stakes are then given back.",
)

DECISIONS = (ROUND, REPRIEVE, TWELVE, CAP)

READINGS = (
    Reading(
        "lives",
        LIVES,
        (
            Option("3", "Three", "imported", "As in Ranter Go Round.", ("foster-1914",)),
            Option("2", "Two", "imported", "Usual in one French account.", ("regles-coucou",)),
        ),
        players=TABLES,
        other=whole_number(range(1, 10)),
        others="any whole number up to 9",
    ),
    Reading(
        "lowest",
        LOWEST,
        (
            Option(
                "all",
                "All of them",
                "imported",
                "So in a German encyclopedia, and in modern English and French rules.",
                ("meyers-1907", "gamerules-cuckoo", "regles-coucou"),
            ),
            Option(
                "first",
                "Only the first from the dealer's right",
                "imported",
                "With two players left, this is the entry's rule that the dealer wins a tie.",
                ("lernznoire-as-qui-court",),
            ),
        ),
        players=TABLES,
    ),
)
