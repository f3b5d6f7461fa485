"""Builds the edition's site: the MkDocs plugin, the Markdown extension, the theme and assets."""

from stecq.moved import forward

# The addresses that modules had in release 0.1.0, which still lead to them.
MOVED = {
    "stecq_site.assets.cache": "stecq_edition.cache",
    "stecq_site.assets.web": "stecq_edition.web",
    "stecq_site.citations": "stecq_edition.citations",
    "stecq_site.cli": "stecq_cli.main",
    "stecq_site.commands": "stecq_cli.commands",
    "stecq_site.cores": "stecq_cli.cores",
    "stecq_site.edition": "stecq_edition",
    "stecq_site.entry_page.listings": "stecq_site.entry_page.printed_code",
    "stecq_site.game_options": "stecq_cli.game_options",
    "stecq_site.project": "stecq_edition.project",
}
forward(MOVED)
