"""Any listed game as an OpenSpiel game."""

from collections.abc import Mapping
from typing import Any, ClassVar

import pyspiel

from stecq.engine.errors import SetupError, quoted
from stecq.engine.game import Listing
from stecq.engine.protocol import MAX_DEALS
from stecq_openspiel.state import Observer, SpielState

WORDS = 128
"""Room for the moves that are not cards, at one turn, apart from those that name a sum."""


def game_type(listing: Listing) -> Any:
    """Describe a game and its parameters to OpenSpiel."""
    kinds, counts = pyspiel.GameType, listing.player_counts
    return kinds(
        short_name=f"stecq_{listing.name.replace('-', '_')}",
        long_name=f"{listing.title} (Stecq)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(counts),
        min_num_players=min(counts),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
        parameter_specification=_defaults(listing),
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """`rules` is the `stecq.Game` that referees it. Each listing gets a subclass."""

    listing: ClassVar[Listing]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        asked = _defaults(self.listing) | dict(params or {})
        rules = self.listing.load(
            asked["players"], **{"ruleset": asked["ruleset"]} | _readings(asked["readings"])
        )
        if not 1 <= asked["deals"] <= MAX_DEALS:
            raise SetupError(f"deals must be from 1 to {MAX_DEALS:,}, not {asked['deals']}.")
        if asked["ranks"] and (rules.name, rules.players) != ("her", 2):
            raise SetupError("Only Her for two can be played on ranks alone.")
        # A reading such as a purse bounds the sums that can be named, and the length of an auction.
        largest = max((int(v) for v in rules.readings.values() if v.isdecimal()), default=0)
        cards, words = len(rules.pack.cards), WORDS + rules.players * largest
        deals = 1 if rules.one_deal else asked["deals"]
        info = pyspiel.GameInfo(
            num_distinct_actions=cards + words,
            max_chance_outcomes=cards + words,
            num_players=rules.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=deals * rules.players * (cards + words),
        )
        super().__init__(game_type(self.listing), info, asked)
        self.rules, self.deals, self.by_rank = rules, deals, asked["ranks"]

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def make_py_observer(self, kind: Any = None, params: object = None) -> Observer:
        """Give a seat's own view: of this deal, or with perfect recall of every deal."""
        private = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or (kind and not (kind.public_info and kind.private_info == private)):
            raise SetupError("The only observation is a seat's whole view, with no parameters.")
        return Observer(recalls=bool(kind and kind.perfect_recall))


def _defaults(listing: Listing) -> dict[str, Any]:
    return {
        "players": min(listing.player_counts),
        "ruleset": listing.rulesets[0].name,
        "readings": "",
        "deals": MAX_DEALS,
        "ranks": False,
    }


def _readings(text: str) -> dict[str, str]:
    """Read `ties:dealer+lives:1`. A parameter has one type, and a reading may be word or number."""
    pairs = [setting.partition(":") for setting in text.split("+") if setting.strip()]
    if not all(colon for _, colon, _ in pairs):
        raise SetupError(f"Give readings as NAME:VALUE+NAME:VALUE, not as {quoted(text)}.")
    return {name.strip(): value for name, _, value in pairs}
