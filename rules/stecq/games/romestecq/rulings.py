"""What the referee says in Romestecq."""

from stecq.engine.events import Ruling
from stecq.engine.readings import Decision

from . import decisions

_FIRST_DEALER = "romestecq.first-dealer"
_DEAL = "romestecq.deal"
_COMBINATIONS = "romestecq.combinations"
_PLAY = "romestecq.play"
_OFFENCES = "romestecq.offences"

OFFERED = Ruling("offered", _FIRST_DEALER, "{seat} offered to deal.")
PROPOSED = Ruling("proposed", _FIRST_DEALER, "{seat} proposed that {0:seat} should deal.")
AGREED = Ruling("agreed", _FIRST_DEALER, "{seat} agreed.")
DISAGREED = Ruling(
    "disagreed", _FIRST_DEALER, "{seat} disagreed, so the cards must decide.", decisions.UNDECIDED
)
CUT_FOR_DRAW = Ruling(
    "cut-for-draw", _FIRST_DEALER, "{seat} cut for {0:seat}, who sat in the middle opposite."
)
DREW = Ruling("drew", _FIRST_DEALER, "{seat} drew {0}.")
WAS_GIVEN = Ruling("was-given", _FIRST_DEALER, "{seat} got {0}, face up.")
TIED = Ruling("tied", _FIRST_DEALER, "{0:seats} tied, and had to draw again.", decisions.UNDECIDED)
WON_DRAW = Ruling("won-draw", _FIRST_DEALER, "{seat} had the highest card, {0}.", weight="climax")
CHOSE_TO_DEAL = Ruling("chose-to-deal", _FIRST_DEALER, "{seat} chose to deal.")
APPOINTED = Ruling("appointed", _FIRST_DEALER, "{seat} appointed {0:seat} to deal.")
FIRST_DEAL = Ruling("first-deal", _FIRST_DEALER, "{seat} took the pack for the first deal.")
PARTNERED = Ruling("partnered", "romestecq.players", "{0:seats} became partners.")
PARTNERED_OF_SIX = PARTNERED._replace(decision=decisions.SIDES)

CUT = Ruling("cut", _DEAL, "{seat} cut, and {0:seat} dealt in packets of {1}.")
DEALT = Ruling("dealt", _DEAL, "{seat} got {0}.", veiled="{seat} got a card.", weight="routine")
SHARED = Ruling(
    "shared", "romestecq.players", "Partners showed each other their cards.", decisions.HANDS
)
DEAL_PASSED = Ruling("deal-passed", _DEAL, "The deal passed to {seat}.", decisions.NEXT_DEALER)
DEALT_AGAIN = Ruling(
    "dealt-again", _OFFENCES, "{seat} took the pack to deal again.", decisions.AFTER_PENALTY
)

SHOWED_VIRLICQUE = Ruling(
    "showed-virlicque", "romestecq.virlicque", "{seat} showed a virlicque: {0}.", decisions.AT_ONCE
)
WON_BY_VIRLICQUE = Ruling(
    "won-by-virlicque", "romestecq.virlicque", "{0:seats} won the game outright.", weight="climax"
)
WON_BY_HIGHER_VIRLICQUE = WON_BY_VIRLICQUE._replace(
    text="{0:seats} won the game with the higher virlicque.", decision=decisions.TWO_VIRLICQUES
)

RIGHT_LEADS = Ruling(
    "right-leads",
    _PLAY,
    "The lead fell to {seat}, on the dealer's right, as Diderot implies.",
    decisions.FIRST_LEAD,
)
LED = Ruling("led", _PLAY, "{seat} led {0}.")
FOLLOWED = Ruling("followed", _PLAY, "{seat} played {0}.")
THREW = Ruling("threw", _PLAY, "{seat} could not follow suit, and threw {0}.")
TOOK = Ruling("took", _PLAY, "{seat} took the trick with {0}.")

_IF_BEATEN: dict[str, Decision | None] = {
    "triche": decisions.BEATEN_TRICHE,
    "double-ningre": decisions.BEATEN_NINGRE,
    "village": decisions.BEATEN_VILLAGE,
    "double-rome": None,
    "rome": decisions.BEATEN_ROME,
}
# The kind is part of the event's name, because the name is all that an opponent is told.
ANNOUNCED = {
    kind: Ruling(
        f"announced-{kind}",
        _COMBINATIONS,
        f"{{seat}} announced a {kind}: {{0}}.",
        veiled=f"{{seat}} announced a {kind}.",
    )
    for kind in _IF_BEATEN
}
SCORED = {
    kind: Ruling(
        "scored",
        f"romestecq.{kind}",
        f"{{seat}} scored {{0:point}} for the {kind}.",
        weight="climax",
    )
    for kind in _IF_BEATEN
}
BEATEN = {
    kind: Ruling(
        "beaten",
        f"romestecq.{kind}",
        f"The {kind} was beaten: {{seat}} scored {{0}} of its {{1:point}}.",
        decision,
        weight="climax",
    )
    for kind, decision in _IF_BEATEN.items()
}
SAFE = {
    kind: ruling._replace(text=f"The {kind} was beaten, but {{seat}} still scored {{0:point}}.")
    for kind, ruling in BEATEN.items()
}
STECQ = Ruling(
    "stecq",
    "romestecq.stecq",
    "{seat} scored {0:point} for the stecq, the last trick.",
    decisions.STECQ,
    weight="climax",
)
RUBBED_OUT = STECQ._replace(name="rubbed-out", text="The stecq took {0:point} from {1:seats}.")
NOTHING_TO_RUB = STECQ._replace(name="no-stecq", text="The stecq changed no score.")
WON = Ruling("won", "romestecq.game", "{0:seats} won the game with {1:point}.", weight="climax")
DRAWN = Ruling(
    "drawn", "romestecq.game", "The game was drawn after {0:deal}.", decisions.CAP, weight="climax"
)

OFFENDED = {
    "misdeal": Ruling("misdeal", _OFFENCES, "{seat} misdealt."),
    "out-of-turn": Ruling(
        "out-of-turn",
        _OFFENCES,
        "{seat} played out of turn, and took the card back.",
        decisions.AFTER_PENALTY,
    ),
    "revoke": Ruling("revoke", _OFFENCES, "{seat} revoked, playing {0} while able to follow suit."),
    "false-announcement": Ruling(
        "false-announcement", _OFFENCES, "{seat} announced a {0} without holding one."
    ),
    "wrong-count": Ruling(
        "wrong-count", _OFFENCES, "{seat} played with the wrong number of cards."
    ),
}
FINED = Ruling("fined", _OFFENCES, "{0:seats} lost {1:point}.", weight="climax")
FORFEITED = Ruling("forfeited", _OFFENCES, "{0:seats} lost the game.")
WON_BY_FORFEIT = Ruling(
    "won-by-forfeit", _OFFENCES, "{0:seats} won by forfeit.", decisions.FORFEIT, weight="climax"
)

NOT_A_DEALER = Ruling("not-a-dealer", _FIRST_DEALER, "The first dealer must be named before play.")
CUT_FIRST = Ruling("cut-first", _DEAL, "The pack must be cut before any card is dealt.")
SHUFFLE_FIRST = Ruling("shuffle-first", _DEAL, "The cards must be gathered and shuffled first.")
NOT_IN_PACK = Ruling(
    "not-in-pack", "romestecq.cards", "A card must come from the pack, and {move} is not there."
)
NOT_YOURS = Ruling(
    "not-yours",
    _PLAY,
    "You may play a card from your hand or announce a combination in it, and {move} is neither.",
)
NOT_A = {
    kind: Ruling(f"not-a-{kind}", f"romestecq.{kind}", f"That is no {kind}: it takes {needs}.")
    for kind, needs in {
        "triche": "three cards of one rank",
        "double-ningre": "two pairs",
        "village": "two pairs of neighbouring ranks, in the same two suits",
        "double-rome": "two aces or two kings",
        "rome": "a pair below the kings",
    }.items()
}
ONLY_ON_LEAD = Ruling(
    "only-on-lead",
    _COMBINATIONS,
    "You may announce only when you lead. Take a trick first.",
    decisions.ANNOUNCE,
)
ONE_AT_A_TIME = Ruling(
    "one-at-a-time",
    _COMBINATIONS,
    "You have announced already. Now play a card of that combination.",
    decisions.OPTIONAL,
)
BROKEN = Ruling(
    "broken",
    _COMBINATIONS,
    "That combination is no longer whole: one of its cards has been played.",
    decisions.HOLDING,
)
SPENT = Ruling(
    "spent", _COMBINATIONS, "Those cards have served in an announcement already.", decisions.OVERLAP
)
CANNOT_PLAY_IT = Ruling(
    "cannot-play-it", _PLAY, "To announce that, you must be able to play one of its cards now."
)
FOLLOW_SUIT = Ruling("follow-suit", _PLAY, "You must follow suit: you still hold {suit:suit}.")
PLAY_FROM_IT = Ruling(
    "play-from-it", _PLAY, "You must play a card of the combination that you announced."
)
