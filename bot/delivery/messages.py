"""Holds what the bot knows of a message that it has sent."""

from dataclasses import dataclass, field, replace

Uploads = tuple[tuple[str, int], ...]  # by name and attachment id


@dataclass(frozen=True, slots=True)
class Token:
    """An interaction's token lets the bot edit one message, outside Discord's global limit."""

    secret: str = field(repr=False)
    expires_at: float
    is_original: bool = True  # the message is the interaction's own, and not a follow-up


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    token: Token | None = None
    uploads: Uploads = field(default=(), compare=False)
    refused_uploads: bool = field(default=False, compare=False)
    refused_names: bool = field(default=False, compare=False)

    def at(self, now: float) -> "Message":
        """Returns the message without its token, if that has run out."""
        return replace(self, token=None) if self.token and self.token.expires_at <= now else self
