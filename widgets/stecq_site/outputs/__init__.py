"""Files added to the site after its pages: each module here has a function `write`."""

import importlib
import pkgutil
from pathlib import Path

from stecq_edition import Edition


def write_outputs(edition: Edition, site_dir: Path, site_url: str | None) -> None:
    for name in sorted(module.name for module in pkgutil.iter_modules(__path__)):
        importlib.import_module(f"{__name__}.{name}").write(edition, site_dir, site_url)
