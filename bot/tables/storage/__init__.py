"""Keeps tables, people's options and invitations, in the database and in memory."""
