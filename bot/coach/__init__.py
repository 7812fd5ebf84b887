"""Gives hints and reviews. Both go only by what the player could know, and give reasons as values."""
