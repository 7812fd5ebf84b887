"""Does what falls due at each table, and gives back time that players lost."""
