"""What this edition decided for Romestecq."""

from stecq.engine.readings import Decision

DIDEROT = "diderot-romestecq"
METHODIQUE = "encyclopedie-methodique"
ADPOKER = "adpoker-romestecq"
WIKIPEDIA = "wikipedia-romestecq"

SEATING = Decision(
    "romestecq-seating",
    "romestecq.players",
    "inferred",
    "Who are partners once the deal has moved on?",
    "When the dealer's partner deals in his turn, he has an opponent on his right. We take the"
    " sentence to fix the sides at the first deal.",
    (DIDEROT,),
)
SIDES = Decision(
    "romestecq-sides",
    "romestecq.players",
    "inferred",
    "How do six divide?",
    "The entry says “in pairs”, and we seat each pair opposite. This is our least certain"
    " choice: the older French rules have two sides of three.",
    (METHODIQUE,),
)
HANDS = Decision(
    "romestecq-hands",
    "romestecq.players",
    "inferred",
    "Do partners see each other's cards?",
    "The entry would hardly pass over so unusual a right, so here they do not.",
)
UNDECIDED = Decision(
    "romestecq-undecided",
    "romestecq.first-dealer",
    "supplied",
    "Ties and disagreements go to a draw",
    "Players who tie for the highest card draw again. Two who cannot agree draw as four do. Of"
    " six, seats 0 and 3 count as the middle ones.",
)
PACKETS = Decision(
    "romestecq-packets",
    "romestecq.deal",
    "stated",
    "In what packets are the cards dealt?",
    "The entry allows either pattern. One is kept for the whole game, as Diderot requires.",
    (DIDEROT,),
)
NEXT_DEALER = Decision(
    "romestecq-next-dealer",
    "romestecq.deal",
    "supplied",
    "The deal passes to the right",
    "The entry names only the first dealer. We send the deal the way that everything else runs,"
    " and give the first packet to the dealer's right.",
)
TARGET = Decision(
    "romestecq-target",
    "romestecq.game",
    "stated",
    "Do six play to 36 or to 35?",
    "The entry gives 36, with 35 in brackets.",
)
GAME_END = Decision(
    "romestecq-game-end",
    "romestecq.game",
    "inferred",
    "The game ends on the point that wins it",
    "Points are scored trick by trick, so the deal is not played out. Within a trick,"
    " combinations count in the order announced and the stecq last: there can be no tie.",
)
CAP = Decision(
    "romestecq-cap",
    "romestecq.game",
    "supplied",
    "A thousand deals make a draw",
    "Penalties and two readings of the stecq take points away, so a game could go on for ever.",
)
ANNOUNCE = Decision(
    "romestecq-announce",
    "romestecq.combinations",
    "inferred",
    "When may a player announce?",
    "This paragraph says on leading; the one on the play says on playing a card. We follow the"
    " first, since the stated aim is to take tricks so as to be able to announce.",
)
HOLDING = Decision(
    "romestecq-holding",
    "romestecq.combinations",
    "inferred",
    "Must the combination still be whole?",
    "The entry twice speaks of combinations held in hand. So a pair is lost once one of its"
    " cards has had to follow suit.",
)
OVERLAP = Decision(
    "romestecq-overlap",
    "romestecq.combinations",
    "supplied",
    "May a card count twice?",
    "Nothing that we read says. Here the player divides his hand as he likes, but a card once"
    " announced is used up, whoever takes the trick.",
)
NAMING = Decision(
    "romestecq-naming",
    "romestecq.combinations",
    "supplied",
    "Only the kind is named",
    "The player says “rome” and shows nothing but the card that he plays. Were the cards shown,"
    " there would be no need to punish a false announcement.",
)
OPTIONAL = Decision(
    "romestecq-optional",
    "romestecq.combinations",
    "inferred",
    "Announcing is a choice, once for each card played",
    "A combination “may” be announced, and silence is not among the offences.",
)
AT_ONCE = Decision(
    "romestecq-virlicque-at-once",
    "romestecq.virlicque",
    "inferred",
    "A virlicque is shown as soon as the deal is complete",
    "It may be shown at any moment, but nothing is gained by waiting, so the referee shows it.",
    (WIKIPEDIA,),
)
TWO_VIRLICQUES = Decision(
    "romestecq-two-virlicques",
    "romestecq.virlicque",
    "imported",
    "The higher of two virlicques wins",
    "The entry does not foresee two in one deal. A modern French account does.",
    (ADPOKER,),
)
TRICHE = Decision(
    "romestecq-triche",
    "romestecq.triche",
    "inferred",
    "When is a triche worth 6?",
    "The entry says only “sometimes”. We take that for a custom of some tables, and score 3.",
)
BEATEN_TRICHE = Decision(
    "romestecq-beaten-triche",
    "romestecq.triche",
    "inferred",
    "A beaten triche scores nothing",
    "Some values are said to be lost altogether, and this one has no lesser value to fall to."
    " The opponents do not gain what is lost.",
)
BEATEN_NINGRE = Decision(
    "romestecq-beaten-double-ningre",
    "romestecq.double-ningre",
    "inferred",
    "A beaten double-ningre scores nothing",
    "As with the triche, the points depend on the trick, and no lesser value is given.",
)
ANY_PAIRS = Decision(
    "romestecq-any-pairs",
    "romestecq.double-ningre",
    "inferred",
    "Any two pairs will do",
    "No rank is excluded, so aces and kings may serve, and so may two cards out of three.",
    (ADPOKER,),
)
BEATEN_VILLAGE = Decision(
    "romestecq-beaten-village",
    "romestecq.village",
    "inferred",
    "Does a beaten village score?",
    "No condition is attached to it. Every village is also a double-ningre, which is worth more,"
    " so its only use is to be safe.",
)
NEIGHBOURS = Decision(
    "romestecq-village-ranks",
    "romestecq.village",
    "stated",
    "Any neighbouring ranks, in the same two suits",
    "Queens with jacks and jacks with tens are given only as examples. The ace is not next to"
    " the six.",
)
BEATEN_ROME = Decision(
    "romestecq-beaten-rome",
    "romestecq.rome",
    "inferred",
    "Does a beaten rome score?",
    "Three combinations are said to depend on the trick. This is not one of them.",
)
STECQ = Decision(
    "romestecq-stecq",
    "romestecq.stecq",
    "inferred",
    "Whose point is rubbed out?",
    "In Diderot an offender is given marks, and one who scores takes marks off. We infer that the"
    " score ran down, so that a point rubbed out is a point gained. This edition counts upwards.",
    (DIDEROT,),
)
FIRST_LEAD = Decision(
    "romestecq-first-lead",
    "romestecq.play",
    "stated",
    "Who leads first?",
    "The entry says the dealer. Diderot seems to mean the player on his right.",
    (DIDEROT,),
)
NO_TRUMPS = Decision(
    "romestecq-no-trumps",
    "romestecq.play",
    "inferred",
    "A player who cannot follow suit plays any card",
    "It cannot take the trick: the entry names no trumps, and Diderot says that there are none."
    " Nobody is bound to play higher.",
    (DIDEROT,),
)
PENALTIES = Decision(
    "romestecq-penalties",
    "romestecq.offences",
    "supplied",
    "Is an offence refused or punished?",
    "A referee can stop a mistake before it is made, and by default this one does. With"
    " penalties on, each offence can be committed, and is always noticed.",
)
AFTER_PENALTY = Decision(
    "romestecq-after-penalty",
    "romestecq.offences",
    "supplied",
    "What follows a three-point penalty",
    "A score may fall below nothing. A misdeal may come to light until play begins, and the same"
    " dealer deals again, though Diderot would have some such hands played. A card played out of"
    " turn is taken back, as in Diderot; here the others do not see it.",
    (DIDEROT,),
)
FORFEIT = Decision(
    "romestecq-forfeit",
    "romestecq.offences",
    "supplied",
    "The offender's whole side loses",
    "Among three pairs, the better of the other two wins. If they are level, they share the win.",
)

DECISIONS = (
    UNDECIDED, NEXT_DEALER, GAME_END, CAP, NAMING, OPTIONAL, AT_ONCE, TWO_VIRLICQUES,
    BEATEN_TRICHE, BEATEN_NINGRE, ANY_PAIRS, NEIGHBOURS, NO_TRUMPS, AFTER_PENALTY, FORFEIT,
)  # fmt: skip
