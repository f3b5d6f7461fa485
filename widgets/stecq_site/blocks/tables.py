"""`{{ tables }}`: every game, each with a hand of its cards, as a way to its table."""

from stecq.engine import catalogue
from stecq.engine.game import Listing
from stecq_site.blocks import PageContext
from stecq_site.blocks.readings import span_of_players
from stecq_table.markup import Html, curled, tag
from stecq_table.session.page import first_hand

MOST_CARDS = 6
DEGREES_APART = 8


def render(page: PageContext) -> str:
    return tag("ul.table-list", [_game(listing, page.root) for listing in catalogue.listings()])


def _game(listing: Listing, root: str) -> Html:
    state = first_hand(listing).state
    zones = state.game.zones(state.position)
    hand = next(zone.cards for zone in zones if zone.name == "hand")[:MOST_CARDS]
    pictures = [
        tag(
            "img",
            src=f"{root}assets/cards/{card}.svg",
            alt="",
            style=f"--turn:{(place - (len(hand) - 1) / 2) * DEGREES_APART:g}",
        )
        for place, card in enumerate(hand)
    ]
    return tag(
        "li",
        tag("a", curled(listing.title), href=f"{root}play/{listing.name}/"),
        tag(
            "p", f"{curled(listing.summary)} For {span_of_players(listing.player_counts)} players."
        ),
        tag("div", pictures),
    )
