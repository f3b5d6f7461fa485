"""A game played to its end at `<stecq-table>`, by people and the computer."""
