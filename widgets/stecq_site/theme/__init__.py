"""The book's templates, and what they take from Material: its script."""

import json
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

FOLDER = Path(__file__).parent

_SCRIPTS = {"bundle": "assets/javascripts/bundle."}


def is_unused(file: File, config: MkDocsConfig) -> bool:
    """Whether MkDocs would copy this file from a theme's folder, though no page loads it."""
    if file.src_dir not in config.theme.dirs:
        return False
    used = file.src_uri.startswith(tuple(_SCRIPTS.values()))
    return not (used and file.src_uri.endswith(".js"))


def material_scripts(files: Files) -> dict[str, str]:
    """The addresses of Material's scripts, whose names change with each of its releases."""
    return {
        name: next(file.url for file in files if file.src_uri.startswith(prefix))
        for name, prefix in _SCRIPTS.items()
    }


def page_list(files: Files) -> str:
    """The pages among which the browser navigates without reloading, as JSON."""
    return json.dumps(sorted(file.url for file in files.documentation_pages()))
