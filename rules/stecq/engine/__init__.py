"""Cards, states, views, the referee, readings and records. Nothing here knows any game."""
