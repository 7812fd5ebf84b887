"""Holds the rules. They use no clock and no Discord, and no chance but the shuffle."""
