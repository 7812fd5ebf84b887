"""Is a Discord bot for Go Fish and its relatives."""
