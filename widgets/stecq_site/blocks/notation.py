"""Each game's moves and set-up, from the docstring of its folder."""

from importlib import import_module

from stecq.engine import catalogue
from stecq_site.blocks import PageContext


def render(page: PageContext) -> str:
    sections = []
    for game in catalogue.listings():
        _, _, notation = (import_module(game.package).__doc__ or "").partition("\n\n")
        sections.append(f"### {game.title}: `{game.name}`\n\n{notation}")
    return page.markdown("\n\n".join(sections))
