"""What the referee says in Her for three or more. None of it is the entry's word."""

from stecq.engine.events import Ruling

from .decisions import CAP, LIVES, LOWEST, PASSAGE, REPRIEVE, ROUND

DEALT = Ruling("dealt", PASSAGE, "{seat} got {0}.", ROUND, "{seat} got a card.", "routine")
KEPT = Ruling("kept", PASSAGE, "{seat} kept the card.", ROUND)
DEMANDED = Ruling("demanded", PASSAGE, "{seat} asked {0:seat} to swap.", ROUND)
SWAPPED = Ruling(
    "swapped", PASSAGE, "{seat} gave {0} and got {1}.", ROUND, "The cards changed hands."
)
BLOCKED = Ruling("blocked", PASSAGE, "{seat} showed {0} and kept it.", ROUND, weight="climax")
WENT_TO_PACK = Ruling("went-to-pack", PASSAGE, "{seat} chose to draw.", ROUND)
DREW = Ruling("drew", PASSAGE, "{seat} gave up {0} and drew {1}.", ROUND)
DREW_KING = Ruling(
    "drew-king", PASSAGE, "{seat} drew {1}, which may not be taken, and kept {0}.", ROUND
)
SHOWED = Ruling("showed", PASSAGE, "{seat} showed {0}.", ROUND, weight="routine")
LOST_LIFE = Ruling(
    "lost-life", PASSAGE, "{seat} lost a life with {0}, leaving {1}.", LOWEST, weight="climax"
)
WENT_OUT = Ruling(
    "went-out", PASSAGE, "{seat} lost a last life with {0}, and went out.", LIVES, weight="climax"
)
REPRIEVED = Ruling(
    "reprieved", PASSAGE, "The last players tied, so nobody lost a life.", REPRIEVE, weight="climax"
)
WON = Ruling(
    "won",
    PASSAGE,
    "{seat} outlived the rest and took the pool of {0:stake}.",
    LIVES,
    weight="climax",
)
CAPPED = Ruling("capped", PASSAGE, "The match was drawn after {0:deal}.", CAP, weight="climax")
DEAL_PASSED = Ruling("deal-passed", PASSAGE, "The deal passed to {seat}.", ROUND)

NOT_A_MOVE = Ruling(
    "not-a-move", PASSAGE, "No card is played: you may only keep yours or change it.", ROUND
)
ONLY_DEALER_DRAWS = Ruling(
    "only-dealer-draws",
    PASSAGE,
    "Only the dealer may draw from the pack. You may keep your card or swap with your neighbour.",
    ROUND,
)
DEALER_CANNOT_SWAP = Ruling(
    "dealer-cannot-swap",
    PASSAGE,
    "The dealer has nobody left to swap with. You may keep your card or draw from the pack.",
    ROUND,
)
DEAL_IS_OVER = Ruling("deal-is-over", PASSAGE, "This deal is over: shuffle for the next.", ROUND)
