"""A position as a record and as the link that reopens it at its game's table."""

from collections.abc import Mapping, Sequence

from stecq.engine import links, records
from stecq.engine.game import AnyState


def shared(
    state: AnyState, *, names: Sequence[str] = (), table: Mapping[str, object] | None = None
) -> dict[str, str]:
    """Give the record, its link relative to the site's root, and a name for its file."""
    record = records.dumps(state, names=names, table=table)
    game = state.game.name
    return {"record": record, "link": f"play/{game}/#{links.fragment(record)}", "name": game}
