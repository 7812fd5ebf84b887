"""Holds everything that an operator gives the bot: settings, a database's address, decks and languages."""
