"""Where the edition's files are: at the top of a checkout, or packed inside an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_PACKED = _PACKAGE / "packed"

IS_CHECKOUT = not _PACKED.is_dir()
ROOT = _PACKAGE.parents[1] if IS_CHECKOUT else _PACKED
"""The folder that holds `mkdocs.yml`, `docs/` and `sources/`."""
