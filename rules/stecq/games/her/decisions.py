"""What this edition decided for Her."""

from stecq.engine.readings import Decision, Option, Reading, Ruleset

TIES = Decision(
    "her-ties",
    "her.winner",
    "stated",
    "Who wins with equal cards?",
    "The Russian gives the tie to “the first”, meaning the first of the two just named: the"
    " dealer. Dresher's rules agree.",
    ("dresher-1961",),
)
BLIND_CHOICE = Decision(
    "her-blind-choice",
    "her.play",
    "inferred",
    "The first card is chosen blind",
    "The dealer lets his opponent choose a card, but is himself said to have drawn his own. A"
    " blind choice from a shuffled pack comes to the same as a deal.",
)
KING_SHOWN = Decision(
    "her-king-shown",
    "her.play",
    "inferred",
    "A king that blocks is shown",
    "Nothing else would prove the dealer's right to refuse. He is only permitted to keep his"
    " king, but it always wins, so here he keeps it without being asked.",
)
OLD_CARD = Decision(
    "her-old-card",
    "her.play",
    "inferred",
    "The dealer draws from the other fifty cards",
    "His old card cannot go back into the pack first, since he must keep it if he draws a king.",
)
ONE_DEAL = Decision(
    "her-one-deal",
    "her.winner",
    "supplied",
    "A game for two is one deal",
    "The entry names no stake and no next dealer. At the table a deal counts one point, and the"
    " deal changes hands after a fresh shuffle.",
)

DECISIONS = (BLIND_CHOICE, KING_SHOWN, OLD_CARD, ONE_DEAL)

READINGS = (
    Reading(
        "ties",
        TIES,
        (
            Option("dealer", "The dealer", "stated", "He is the former of the two named."),
            Option(
                "non-dealer",
                "The non-dealer (a mistranslation)",
                "misreading",
                "A tempting mistranslation: it takes “the first” for the player who acts first.",
            ),
        ),
        players=(2,),
    ),
)

RULESETS = (
    Ruleset(
        "entry",
        "The entry's rules",
        "Her for two as the entry gives it; for more, the imported rules of Cuckoo.",
    ),
)
