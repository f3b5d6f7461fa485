"""What the reader has chosen to compare, read from the address or from the form."""

from collections.abc import Mapping
from typing import NamedTuple

from stecq.analysis.bots import check_name
from stecq.analysis.comparison.measures import sides
from stecq.analysis.comparison.plan import Plan
from stecq.analysis.comparison.variants import differences, read_variant, variant
from stecq.engine import catalogue
from stecq.engine.errors import SetupError, quoted
from stecq.engine.game import AnyGame, Listing
from stecq.engine.readings import Reading

FIRST_GAME = "old-her"
RULESET = "ruleset"
OPENING_QUESTIONS = {"old-her": "stopping", "romestecq": "announce", "auction": "duplicates"}
"""Readings that make a visible difference. Any other game opens on its first."""
TELLING_RIVALS = {("old-her", "stopping"): "non-dealer"}

GAMES_OF_ONE_DEAL, MATCHES = 5_000, 500
MOST_DIGITS = 15


class Choice(NamedTuple):
    """`question` is the reading that the form puts first, or `RULESET`.

    `bots` play for the first dealer's side and for the others.
    """

    a: AnyGame
    b: AnyGame
    question: str
    bots: tuple[str, str]
    games: int
    seed: int

    def address(self) -> dict[str, str]:
        """Give the query that reopens this choice."""
        return {
            "game": self.a.name,
            "players": str(self.a.players),
            "a": variant(self.a),
            "b": variant(self.b),
            "bots": ",".join(dict.fromkeys(self.bots)),
            "games": str(self.games),
            "seed": str(self.seed),
        }

    def plan(self) -> Plan:
        """Seat the bots."""
        bots = self._seating(self.a), self._seating(self.b)
        return Plan(self.a, self.b, *bots, games=self.games, seed=self.seed)

    def command(self) -> str:
        """Give the command that prints the same figures."""
        bots_a, bots_b = (",".join(self._seating(game)) for game in (self.a, self.b))
        return (
            f"stecq compare {self.a.name} {variant(self.a)} {variant(self.b)}"
            f" --players {self.a.players} --bots {bots_a}"
            + (f" --bots-b {bots_b}" if bots_b != bots_a else "")
            + f" --games {self.games} --seed {self.seed}"
        )

    def _seating(self, game: AnyGame) -> list[str]:
        first, others = self.bots
        return [first] if first == others else [first, *[others] * (len(sides(game)) - 1)]


def from_address(address: Mapping[str, str]) -> Choice:
    """Read a query. Whatever it leaves out takes its default."""
    listing = catalogue.listing(address.get("game") or FIRST_GAME)
    players = _number(address, "players", listing.player_counts[0])
    if "a" in address or "b" in address:
        a, b = (listing.load(players, **read_variant(address.get(column, ""))) for column in "ab")
        question = _question_between(a, b)
    else:
        question = _opening_question(listing, players)
        a, b = _rivals(listing, players, question)
    bots = address.get("bots", "").lower().replace(",", " ").split() or ["simple"]
    if len(bots) > 2:
        raise SetupError("Name one bot, or one for the first dealer’s side and one for the others.")
    return _checked(a, b, question, (bots[0], bots[-1]), address)


def from_form(fields: Mapping[str, str], changed: str) -> Choice:
    """Read the form. A new game or question brings new rivals, and a ruleset its own readings."""
    if changed == "game":
        kept = {"bots": f"{fields['first']},{fields['others']}", "seed": fields["seed"]}
        return from_address({"game": fields["game"], **kept})
    listing = catalogue.listing(fields["game"])
    players, question = _number(fields, "players", 0), fields["question"]
    if question not in questions(listing, players):
        changed, question = "question", _opening_question(listing, players)
    if changed == "question":
        a, b = _rivals(listing, players, question)
    else:
        a, b = (listing.load(players, **_column(fields, f"{c}.", changed)) for c in "ab")
    if changed == "players" and a.one_deal != (fields["one-deal"] == "True"):
        fields = {**fields, "games": ""}
    return _checked(a, b, question, (fields["first"], fields["others"]), fields)


def questions(listing: Listing, players: int) -> dict[str, str]:
    """List what can be asked at a table of this size."""
    asked = {r.name: r.decision.title for r in listing.readings if _is_open(r, players)}
    return asked | ({RULESET: "Which ruleset?"} if listing.rulesets[1:] else {})


def _is_open(reading: Reading, players: int) -> bool:
    return not reading.players or players in reading.players


def _opening_question(listing: Listing, players: int) -> str:
    return OPENING_QUESTIONS.get(listing.name) or next(iter(questions(listing, players)), RULESET)


def _question_between(a: AnyGame, b: AnyGame) -> str:
    if a != b and "=" not in variant(a) + variant(b):
        return RULESET
    differing = (r.name for r in differences(a, b) if _is_open(r, a.players))
    return next(differing, _opening_question(a.listing, a.players))


def _rivals(listing: Listing, players: int, question: str) -> tuple[AnyGame, AnyGame]:
    """Set the default answer to a question against a rival, usually the first."""
    if question == RULESET:
        first, last = listing.rulesets[0], listing.rulesets[-1]
        return listing.load(players, ruleset=first.name), listing.load(players, ruleset=last.name)
    reading = next(reading for reading in listing.readings if reading.name == question)
    rival = next(option.value for option in reading.options if option.value != reading.default)
    rival = TELLING_RIVALS.get((listing.name, question), rival)
    a = listing.load(players, **reading.needs)
    return a, listing.load(players, **{**reading.needs, question: rival})


def _column(fields: Mapping[str, str], prefix: str, changed: str) -> dict[str, str]:
    if changed == prefix + RULESET and fields[changed]:
        return {RULESET: fields[changed]}
    column = {k.removeprefix(prefix): v for k, v in fields.items() if k.startswith(prefix)}
    return {name: value for name, value in column.items() if value}


def _checked(
    a: AnyGame, b: AnyGame, question: str, bots: tuple[str, str], fields: Mapping[str, str]
) -> Choice:
    for bot in bots:
        check_name(bot)
    games = _number(fields, "games", GAMES_OF_ONE_DEAL if a.one_deal else MATCHES)
    chosen = Choice(a, b, question, bots, games, _number(fields, "seed", 0))
    chosen.plan()
    return chosen


def _number(fields: Mapping[str, str], name: str, default: int) -> int:
    text = "".join(fields.get(name, "").replace(",", "").split())
    digits = text.removeprefix("-")
    if text and not (digits.isdecimal() and len(digits) <= MOST_DIGITS):
        what = "The seed" if name == "seed" else f"The number of {name}"
        raise SetupError(
            f"{what} must be a whole number of at most {MOST_DIGITS} digits,"
            f" not {quoted(fields[name])}."
        )
    return int(text) if text else default
