"""Turns a scene and a language into a `Screen`. Nothing here makes a request or reads a clock."""
