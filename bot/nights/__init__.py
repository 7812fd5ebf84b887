"""Holds game nights: the sign-up, seating and standings. A night opens tables, and hears how they end."""
