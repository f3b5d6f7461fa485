"""The back matter: templates, and the indexes behind them. The pages call them as blocks."""

from pathlib import Path

from markupsafe import Markup

from stecq_edition import render
from stecq_site.blocks import PageContext
from stecq_site.templating import environment

_TEMPLATES = environment(Path(__file__).parent / "templates")


def fill(template: str, page: PageContext, **values: object) -> str:
    """A template of `templates/`. In it, `marked(text)` sets the edition's Markdown."""
    return _TEMPLATES.get_template(f"{template}.html").render(
        root=page.root,
        edition=page.edition,
        marked=lambda text: Markup(render(text, page.edition, page.root)),
        **values,
    )
