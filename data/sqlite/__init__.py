"""Holds what only a SQLite database needs: its files, locks, backups and restores."""
