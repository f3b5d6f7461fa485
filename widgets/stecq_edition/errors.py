"""The error that the edition's own files and a reader's originals can cause."""

import stecq


class EditionError(stecq.Error):
    """A page, a file under sources/ or a folder of originals cannot be read."""
