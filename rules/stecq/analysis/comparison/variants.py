"""A set-up of a game in a few words, such as `french,stecq=taker-loses`."""

import re

from stecq.engine.game import AnyGame
from stecq.engine.readings import Reading


def read_variant(text: str) -> dict[str, str]:
    """Read a ruleset's name and readings as the keywords of `stecq.load`.

    >>> read_variant("french, stecq = taker-loses")
    {'ruleset': 'french', 'stecq': 'taker-loses'}
    >>> read_variant("purse=1,000,entry")
    {'purse': '1,000', 'ruleset': 'entry'}
    """
    words = re.split(r"(?<!\d),|,(?!\d)", text)  # A comma between figures belongs to the number.
    settings = (word.rpartition("=") for word in words if word.strip())
    return {
        name.strip() if equals else "ruleset": value.strip() for name, equals, value in settings
    }


def variant(game: AnyGame) -> str:
    """Write a game's readings as briefly as `read_variant` allows."""
    listing, ways = game.listing, []
    for ruleset in listing.rulesets:
        base = listing.load(game.players, ruleset=ruleset.name).readings
        words = [f"{name}={value}" for name, value in game.readings.items() if value != base[name]]
        implied = words and ruleset is listing.rulesets[0]
        ways.append(words if implied else [ruleset.name, *words])
    return ",".join(min(ways, key=lambda words: (len(words), "=" in words[0])))


def differences(a: AnyGame, b: AnyGame) -> list[Reading]:
    """List the readings on which two set-ups differ."""
    return [r for r in a.listing.readings if a.readings[r.name] != b.readings[r.name]]


def label(reading: Reading, value: str) -> str:
    """Put a reading's value in words."""
    return next((option.label for option in reading.options if option.value == value), value)
