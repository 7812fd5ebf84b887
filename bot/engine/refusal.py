"""Defines the one way to say no."""


class Refusal(Exception):
    """A refused request changes nothing. `reason` keys its wording, and `details` fill the gaps.

    Details may name the caller's cards, so they stay out of the exception's text.
    """

    def __init__(self, reason: str, /, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
