"""Say which cards have changed places, so that the page can show them moving."""

from typing import TypedDict

from stecq.engine.game import AnyState
from stecq_table.outlook import Outlook, zone_key


class Flight(TypedDict):
    """A card's journey between zones. It is named only if its face shows at either end."""

    card: str | None
    source: str
    target: str


def flights(before: AnyState | None, look: Outlook) -> list[Flight]:
    """List the journeys since an earlier state. With None, the cards come fresh from the pack."""
    zones = look.state.game.zones(look.state.position)
    earlier = before.game.zones(before.position) if before else ()
    places = {card: zone_key(zone) for zone in earlier for card in zone.cards}
    visible = {card for zone in (*earlier, *zones) for card in look.faces(zone)}
    return [
        Flight(card=card if card in visible else None, source=source, target=zone_key(zone))
        for zone in zones
        for card in zone.cards
        if (source := places.get(card, "stock")) != zone_key(zone)
    ]
