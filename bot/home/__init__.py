"""A server's home: its panel, and the people who want to be called to a game."""
