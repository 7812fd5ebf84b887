"""A scene and a language in, a `Screen` out. Nothing here makes a request or reads a clock."""
