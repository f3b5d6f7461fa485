"""What is worked out by playing a game: bots by name, simulations, comparisons and solutions."""
