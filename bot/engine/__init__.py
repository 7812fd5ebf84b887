"""The rules. Pure: no clock, no Discord, and no chance but the shuffle."""
