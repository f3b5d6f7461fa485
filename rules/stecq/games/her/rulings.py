"""What the referee says in Her for two."""

from stecq.engine.events import Ruling

from . import decisions

DEALT = Ruling(
    "dealt",
    "her.play",
    "{seat} got {0}.",
    decisions.BLIND_CHOICE,
    veiled="{seat} got a card.",
    weight="routine",
)
KEPT = Ruling("kept", "her.play", "{seat} kept the card.")
DEMANDED = Ruling("demanded", "her.play", "{seat} demanded a swap.")
SWAPPED = Ruling(
    "swapped", "her.play", "{seat} gave {0} and got {1}.", veiled="The cards changed hands."
)
BLOCKED = Ruling(
    "blocked", "her.play", "{seat} showed {0} and kept it.", decisions.KING_SHOWN, weight="climax"
)
WENT_TO_PACK = Ruling("went-to-pack", "her.play", "{seat} chose to draw.")
DREW = Ruling("drew", "her.play", "{seat} gave up {0} and drew {1}.")
DREW_KING = Ruling(
    "drew-king", "her.play", "{seat} drew {1}, which may not be taken, and kept {0}."
)
WON = Ruling("won", "her.winner", "{seat} won, with {0} against {1}.", weight="climax")
WON_TIE = Ruling(
    "won-tie",
    "her.winner",
    "{seat} won the tie as {2}, with {0} against {1}.",
    decisions.TIES,
    weight="climax",
)

NOT_IN_PACK = Ruling(
    "not-in-pack", "her.cards", "A card must come from the pack, and {move} is not there."
)
NOT_A_MOVE = Ruling(
    "not-a-move", "her.play", "In Her no card is played: you may only keep yours or change it."
)
ONLY_DEALER_DRAWS = Ruling(
    "only-dealer-draws",
    "her.play",
    "Only the dealer may draw from the pack. You may keep your card or swap with the dealer.",
)
DEALER_CANNOT_SWAP = Ruling(
    "dealer-cannot-swap",
    "her.play",
    "The dealer cannot demand a swap. You may keep your card or draw from the pack.",
)
