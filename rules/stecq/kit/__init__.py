"""All that the author of a game needs."""
