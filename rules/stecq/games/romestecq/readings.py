"""The switches of Romestecq, and its two rulesets."""

from stecq.engine.readings import Option, Reading, Ruleset

from . import decisions

READINGS = (
    Reading(
        "seating",
        decisions.SEATING,
        (
            Option(
                "side-by-side",
                "Side by side; all four deal",
                "inferred",
                "It keeps the seats as printed. Each side then deals twice running.",
            ),
            Option(
                "two-dealers",
                "Side by side; only two deal",
                "inferred",
                "If the deal moves two seats, the dealer's partner is always on his right. But"
                " two players never deal.",
            ),
            Option(
                "crosswise",
                "Partners opposite",
                "supplied",
                "The usual seating of other games makes the deal alternate. The entry and Diderot"
                " are both against it.",
                (decisions.DIDEROT,),
            ),
        ),
        players=(4,),
    ),
    Reading(
        "sides",
        decisions.SIDES,
        (
            Option(
                "pairs",
                "Three pairs",
                "inferred",
                "It alone contradicts no word of the entry, and a modern French account has pairs"
                " too, though it seats them side by side.",
                (decisions.ADPOKER,),
            ),
            Option(
                "threes",
                "Three against three",
                "imported",
                "So in the Encyclopédie méthodique, and it explains the entry's “middle” players."
                " The alternate seats are Wikipedia's.",
                (decisions.METHODIQUE, decisions.WIKIPEDIA),
            ),
        ),
        players=(6,),
    ),
    Reading(
        "hands",
        decisions.HANDS,
        (
            Option(
                "hidden",
                "Each sees only his own",
                "inferred",
                "The entry says nothing of showing cards.",
            ),
            Option(
                "shared",
                "Partners show each other",
                "imported",
                "Diderot allows it to four players, which explains their seats. We extend it to"
                " six.",
                (decisions.DIDEROT,),
            ),
        ),
        players=(4, 6),
    ),
    Reading(
        "packets",
        decisions.PACKETS,
        (
            Option("2-2-1", "Two, two and one", "stated", "The pattern named first."),
            Option(
                "3-2",
                "Three and two",
                "stated",
                "The other pattern. After a fair shuffle it changes nobody's chances.",
            ),
        ),
    ),
    Reading(
        "target",
        decisions.TARGET,
        (
            Option("36", "To 36", "stated", "The usual game, and Diderot's.", (decisions.DIDEROT,)),
            Option(
                "35", "To 35", "stated", "The entry's alternative, which we found nowhere else."
            ),
        ),
        players=(6,),
    ),
    Reading(
        "announce",
        decisions.ANNOUNCE,
        (
            Option(
                "lead",
                "Only on leading",
                "inferred",
                "It gives a reason to take tricks, and makes the virlicque a real exception.",
            ),
            Option(
                "any-card",
                "On playing any card",
                "inferred",
                "The paragraph on the play sets no limit, and the dealer's side loses much of its"
                " advantage.",
            ),
        ),
    ),
    Reading(
        "holding",
        decisions.HOLDING,
        (
            Option(
                "whole",
                "Still whole in the hand",
                "inferred",
                "To announce what is not in the hand loses the game.",
            ),
            Option(
                "dealt",
                "As it was dealt",
                "inferred",
                "“In hand” may mean the hand dealt. Diderot's call of a piece of a village would"
                " suit that.",
                (decisions.DIDEROT,),
            ),
        ),
    ),
    Reading(
        "overlap",
        decisions.OVERLAP,
        (
            Option(
                "none",
                "Each card counts once",
                "supplied",
                "Otherwise two pairs score as a double-ningre and then again as a rome.",
            ),
            Option(
                "allowed",
                "A card may count again",
                "supplied",
                "Nothing forbids it. Only the very same cards may not be announced twice.",
            ),
        ),
    ),
    Reading(
        "triche",
        decisions.TRICHE,
        (
            Option(
                "three",
                "Always 3",
                "inferred",
                "The entry's first figure, and that of a modern French account.",
                (decisions.ADPOKER,),
            ),
            Option("six", "Always 6", "inferred", "The higher figure, as agreed at some tables."),
            Option(
                "aces-and-kings",
                "6 for aces or kings",
                "supplied",
                "Pairs of these ranks count extra, and at 3 points three aces are worth less than"
                " two.",
            ),
            Option(
                "six-or-three",
                "6, or 3 if beaten",
                "supplied",
                "It would then be halved when beaten, as the double-rome is.",
            ),
        ),
    ),
    Reading(
        "beaten_village",
        decisions.BEATEN_VILLAGE,
        (
            Option(
                "full",
                "It keeps its 2 points",
                "inferred",
                "Its paragraph does not mention the trick.",
            ),
            Option(
                "nothing",
                "It scores nothing",
                "inferred",
                "The general rule says that a value may be lost, and excepts only the virlicque.",
            ),
        ),
    ),
    Reading(
        "beaten_rome",
        decisions.BEATEN_ROME,
        (
            Option(
                "full",
                "It keeps its point",
                "inferred",
                "Its paragraph does not mention the trick.",
            ),
            Option(
                "nothing",
                "It scores nothing",
                "inferred",
                "The general rule says that a value may be lost, and excepts only the virlicque.",
            ),
        ),
    ),
    Reading(
        "stecq",
        decisions.STECQ,
        (
            Option(
                "gain",
                "The taker gains a point",
                "inferred",
                "The stecq stands in the list of scores, and “brings” is the entry's word"
                " for scoring.",
                (decisions.DIDEROT,),
            ),
            Option(
                "opponents-lose",
                "The opponents lose a point",
                "inferred",
                "A fair literal reading if scores run upwards, though games grow much longer. A"
                " side with no points loses none.",
            ),
            Option(
                "taker-loses",
                "The taker loses a point",
                "misreading",
                "The bare words allow it, but the last trick would then be a thing to avoid.",
            ),
        ),
    ),
    Reading(
        "first_lead",
        decisions.FIRST_LEAD,
        (
            Option("dealer", "The dealer", "stated", "The entry is explicit."),
            Option(
                "right",
                "The player on the dealer's right",
                "imported",
                "Our inference from Diderot, against the entry."
                " He says that the dealer's side has the advantage of playing first because"
                " that player is his partner. The part that we read does not state the rule"
                " outright.",
                (decisions.DIDEROT,),
            ),
        ),
    ),
    Reading(
        "penalties",
        decisions.PENALTIES,
        (
            Option(
                "off",
                "Refused",
                "supplied",
                "The move is stopped and explained, so this paragraph never comes into play.",
            ),
            Option("on", "Punished", "stated", "Each offence costs what the entry says."),
        ),
    ),
)

RULESETS = (
    Ruleset("entry", "The entry's rules", "The dealer leads, and six play as three pairs."),
    Ruleset(
        "french",
        "After the French encyclopedias",
        "Six play three against three, partners see each other's cards, and the player on the"
        " dealer's right leads. The last is our inference from Diderot.",
        {"sides": "threes", "hands": "shared", "first_lead": "right"},
    ),
)
