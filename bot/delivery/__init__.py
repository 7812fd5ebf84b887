"""Sends to Discord: replies, tables, nights and the league's news all go through one `Sender`."""
