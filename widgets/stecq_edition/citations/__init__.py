"""Citations of passages, entries and works, in four styles and four file formats."""
