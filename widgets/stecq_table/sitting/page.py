"""The element as it is built into a page, before Python is up."""

from random import Random

from stecq.engine import catalogue
from stecq.engine.game import Listing
from stecq_table.markup import Html, tag
from stecq_table.sitting import drawing, lobby, screen
from stecq_table.sitting.company import Company
from stecq_table.sitting.game import Sitting, begin
from stecq_table.sitting.lines import Line

SHOWN_SEED = 30  # In Her it gives a seven, the card on which the choice is closest.


def element(game: str, root: str, *, compact: bool = False) -> Html:
    """Draw a table that awaits its deal, or a compact one with a hand already dealt."""
    listing = catalogue.listing(game)
    if compact:
        sitting, shown = first_hand(listing), screen.Screen()
        look = screen.outlook(sitting, shown, root)
        view = drawing.draw(drawing.Picture(sitting, shown, look, compact=True))
    else:
        view = lobby.draw(lobby.plan(listing, {}), root)
    return tag(
        "stecq-table",
        tag("div.table-view", view),
        game=listing.name,
        known_games=None if compact else " ".join(catalogue.names()),
        compact=compact,
        data_search_exclude=True,
    )


def first_hand(listing: Listing, seed: int | None = None) -> Sitting:
    """Deal the hand that the built page shows.

    With a seed, the cards that the reader cannot see are dealt anew, so no two visits end alike.
    """
    chosen = lobby.plan(listing, {})
    game = chosen.game
    company = Company(chosen.bots, (0,) * game.players, seed=SHOWN_SEED)
    sitting = begin(chosen.start(), chosen.names, company)
    while not sitting.has_dealt:
        sitting = sitting.play(sitting.choice("simple"))
    if seed is None:
        return sitting
    state = game.sample(sitting.state.view(company.people[0]), Random(seed))
    return Sitting(Line.up_to(state), sitting.names, company._replace(seed=seed))
