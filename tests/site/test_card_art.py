import re

import pytest

from stecq.engine import catalogue
from stecq.engine.cards import HERALDIC_PACK


@pytest.fixture(scope="module")
def art(site_dir):
    return {file.stem: file.read_text("utf-8") for file in site_dir.glob("assets/cards/*.svg")}


def test_every_card_and_the_back_has_a_picture_of_its_own(art):
    games = (
        listing.load(ruleset=ruleset.name)
        for listing in catalogue.listings()
        for ruleset in listing.rulesets
    )
    assert set(art) == {"back", *(card for game in games for card in game.pack.cards)}
    assert len(set(art.values())) == len(art)


def test_a_picture_needs_no_font_and_nothing_outside_itself(art):
    for code, svg in art.items():
        used = re.findall(r'(?:href="|url\()#?([^")]*)', svg)
        assert set(used) <= set(re.findall(r' id="([^"]*)"', svg)), code
        assert "<use" not in svg, code  # It is slow to lay out and to paint.
        assert "<text" not in svg, code
        assert "NaN" not in svg, code


def test_heraldic_cards_differ_without_their_colours(art):
    outlines = {"".join(re.findall(r' d="([^"]*)"', art[card])) for card in HERALDIC_PACK.cards}
    assert len(outlines) == 60
