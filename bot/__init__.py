"""A Discord bot for Go Fish and its relatives."""

from bot import compat

compat.install()
