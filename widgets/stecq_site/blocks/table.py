"""A game's card table: `{{ table game=her }}`, or with `compact=true` a hand dealt at once."""

from stecq.engine.errors import quoted
from stecq_site.blocks import BlockError, PageContext
from stecq_table.markup import tag, without_script
from stecq_table.session.page import element


def render(page: PageContext, game: str, compact: str = "false") -> str:
    if compact not in ("true", "false"):
        raise BlockError(f"The table's option compact is true or false, not {quoted(compact)}.")
    warning = without_script("Playing needs JavaScript, which is off.")
    return tag("div", element(game, page.root, compact=compact == "true"), warning)
