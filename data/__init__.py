"""Holds storage: schema, migrations and queries. A game is opaque, versioned text here."""
