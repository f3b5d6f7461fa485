"""The comparisons behind “What the numbers say”."""

import hashlib
from itertools import chain, count, islice
from typing import NamedTuple

import stecq
from stecq.analysis.comparison.plan import Plan
from stecq.analysis.comparison.variants import read_variant
from stecq.analysis.simulation import Player
from stecq.engine.game import AnyGame
from stecq_site.findings.habits import HABITS, Habitual
from stecq_site.findings.questions import QUESTIONS

SEED = 1
MOVES_REPLAYED = 3_000
MOVES_REPLAYED_WITH_SEARCH = 400


class Study(NamedTuple):
    """A comparison. Rules and bots are written as for `stecq compare`, and a bot may be a habit."""

    game: str
    players: int
    games: int
    a: str = "entry"
    b: str = "entry"
    bots: str = "simple"
    bots_b: str = ""
    questions: tuple[str, ...] = ()

    def plan(self) -> Plan:
        a, b = (stecq.load(self.game, self.players, **read_variant(v)) for v in (self.a, self.b))
        bots = _seated(self.bots, a), _seated(self.bots_b or self.bots, b)
        extra = [QUESTIONS[key] for key in self.questions]
        return Plan(a, b, *bots, games=self.games, seed=SEED, extra=extra)

    def digest(self) -> str:
        """Sum up how the study's first games go, move for move. No wording enters into it."""
        plan, ends = self.plan(), []
        searches = "strong" in self.bots + self.bots_b and self.game != "her"
        moves = MOVES_REPLAYED_WITH_SEARCH if searches else MOVES_REPLAYED
        digest = hashlib.sha256(repr((tuple(self), SEED)).encode())
        for state in islice(chain.from_iterable(map(plan.course, count())), moves):
            numbers = [fact for e in state.news for fact in e.facts if type(fact) is int]
            digest.update(f"{state.turn} {state.move} {numbers};".encode())
            if state.turn is None:
                ends.append(state)
            if len(ends) == 2:
                counts = zip(plan.measures, plan.counted(ends), strict=True)
                digest.update(repr([c for m, c in counts if m.group != "decision"]).encode())
                ends = []
        return digest.hexdigest()[:16]


def _seated(names: str, game: AnyGame) -> list[Player]:
    return [Habitual(name, game) if name in HABITS else name for name in names.split(",")]


STUDIES = {
    "her-ties": Study("her", 2, 10_000, b="ties=non-dealer", bots="strong"),
    "her-skill": Study("her", 2, 10_000, bots="simple,random", bots_b="random,simple"),
    "her-six": Study("her", 6, 1_500, b="lowest=first"),
    "old-her-skill": Study("old-her", 2, 5_000, bots="random", bots_b="simple"),
    "old-her-stopping": Study("old-her", 2, 5_000, "stopping=dealer", "stopping=non-dealer"),
    "old-her-once": Study("old-her", 2, 5_000, b="exchanges=1"),
    "old-her-pack": Study("old-her", 2, 5_000, b="heraldic"),
    "romestecq-deal": Study(
        "romestecq", 2, 2_000, b="first_lead=right", questions=("dealers-points",)
    ),
    "romestecq-village": Study(
        "romestecq", 2, 500, bots_b="villager", questions=("ningres-beaten",)
    ),
    "romestecq-stecq": Study("romestecq", 2, 200, b="stecq=opponents-lose"),
    "romestecq-six": Study(
        "romestecq", 6, 300, b="french", questions=("virlicque", "ningres-beaten")
    ),
    "auction-silent": Study(
        "auction", 3, 800, bots_b="never-bids,simple", questions=("taker-wins",)
    ),
    "auction-outbidding": Study("auction", 3, 400, bots_b="outbids,simple"),
    "auction-declining": Study("auction", 3, 600, bots_b="never-calls,simple"),
    "auction-second": Study(
        "auction", 3, 600, bots_b="calls-again,simple", questions=("third-wins",)
    ),
    "auction-strong": Study(
        "auction", 3, 16, bots_b="strong,simple", questions=("calls", "bought")
    ),
    "pitch-limit": Study(
        "pitch", 4, 600, b="limit=sell-out", bots="random", questions=("won-by-sale",)
    ),
    "pitch-eight": Study("pitch", 8, 800, b="selling=board"),
}
