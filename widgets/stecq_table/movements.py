"""Say which cards have changed places, so that the page can show them moving."""

from typing import TypedDict

from stecq.engine.game import AnyState
from stecq_table.viewpoint import Viewpoint, zone_key


class CardMovement(TypedDict):
    """A card's journey between zones. It is named only if its face shows at either end."""

    card: str | None
    source: str
    target: str


def movements(before: AnyState | None, viewpoint: Viewpoint) -> list[CardMovement]:
    """List the journeys since an earlier state. With None, the cards come fresh from the pack."""
    zones = viewpoint.state.game.zones(viewpoint.state.position)
    earlier = before.game.zones(before.position) if before else ()
    places = {card: zone_key(zone) for zone in earlier for card in zone.cards}
    visible = {card for zone in (*earlier, *zones) for card in viewpoint.faces(zone)}
    return [
        CardMovement(card=card if card in visible else None, source=source, target=zone_key(zone))
        for zone in zones
        for card in zone.cards
        if (source := places.get(card, "stock")) != zone_key(zone)
    ]
