"""Describes themed decks, which are read from TOML files. docs/decks.md has the format."""

import re
from functools import cached_property
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

MIN_CARDS, MAX_CARDS = 16, 60
MAX_CARD_NAME = 60


def _gaps(*allowed: str, required: str | None = None) -> AfterValidator:
    def check(text: str) -> str:
        if unknown := set(re.findall(r"\{([^{}]*)\}", text)).difference(allowed):
            known = " and ".join(f"{{{gap}}}" for gap in allowed)
            raise ValueError(f"{{{min(unknown)}}} means nothing here; use {known}")
        if required and f"{{{required}}}" not in text:
            raise ValueError(f"must contain {{{required}}}")
        return text

    return AfterValidator(check)


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=32)]
Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
CardName = Annotated[Phrase, _gaps("family", "member")]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Member(_Part):
    name: Name
    card: CardName | None = None


def _member(entry: object) -> object:
    return {"name": entry} if isinstance(entry, str) else entry


Members = Annotated[list[Annotated[Member, BeforeValidator(_member)]], Field(min_length=3, max_length=6)]


class Family(_Part):
    name: Name
    emoji: Annotated[str, StringConstraints(max_length=8)] = ""
    members: Members | None = None


class Translation(_Part):
    """Whatever it leaves out stays as the deck has it. Families and members come in the deck's order."""

    title: str | None = None
    card: str | None = None
    ask: str | None = None
    ask_family: str | None = None
    miss: str | None = None
    book: str | None = None
    books: str | None = None
    members: Members | None = None
    families: list[Annotated[Family, BeforeValidator(_member)]] | None = None

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: object) -> object:
        """Translation tools leave a blank for what has not been translated yet."""
        if not isinstance(given, dict):
            return given
        return {name: each for name, each in given.items() if not isinstance(each, str) or each.strip()}


class Deck(_Part):
    title: Name
    card: CardName = "{member}"
    ask: Annotated[Phrase, _gaps("card", required="card")] = "Have you got {card}?"
    ask_family: Annotated[Phrase, _gaps("family", required="family")] = "Anything from {family}?"
    miss: Phrase = "Sorry, no!"
    book: Name = "family"
    books: Name = "families"
    max_players: Annotated[int, Field(ge=2, le=6)] = 6
    members: Members | None = None
    families: Annotated[list[Family], Field(min_length=3, max_length=20)]
    translations: dict[str, Translation] = {}  # by language

    @cached_property
    def cards(self) -> tuple[tuple[Family, Member], ...]:
        """Returns each card's family and member, by its number."""
        return tuple(
            (family, member) for family in self.families for member in family.members or self.members or ()
        )

    @property
    def size(self) -> int:
        return len(self.cards) // len(self.families)

    def card_name(self, card: int) -> str:
        family, member = self.cards[card]
        return (member.card or self.card).replace("{family}", family.name).replace("{member}", member.name)

    def translated(self, translation: Translation) -> "Deck":
        """Raises ValueError unless that is a deck of the same shape."""
        own = self.model_dump(exclude={"translations"})
        own |= translation.model_dump(exclude_none=True, exclude={"families"})
        if translation.families and len(translation.families) != len(self.families):
            raise ValueError(f"a translation must list all {len(self.families)} families")
        for family, new in zip(own["families"], translation.families or (), strict=False):
            family |= new.model_dump(exclude_none=True, exclude={"emoji"})
        deck = Deck.model_validate(own)
        if deck.size != self.size:
            raise ValueError(f"a translation must list all {self.size} members")
        return deck

    @model_validator(mode="after")
    def _playable(self) -> Self:
        sizes = [len(family.members or self.members or ()) for family in self.families]
        for family, size in zip(self.families, sizes, strict=True):
            if not size:
                raise ValueError(f"family '{family.name}' has no members; list them there or at the top")
            if size != sizes[0]:
                raise ValueError(f"family '{family.name}' has {size} members, but the first has {sizes[0]}")
            _distinct([member.name for member in family.members or self.members or ()], "members are called")
        if not MIN_CARDS <= sum(sizes) <= MAX_CARDS:
            raise ValueError(f"the deck has {sum(sizes)} cards; it needs {MIN_CARDS} to {MAX_CARDS}")
        _distinct([family.name for family in self.families], "families are called")
        names = [self.card_name(card) for card in range(len(self.cards))]
        _distinct(names, "cards are called", '; set card = "{family} {member}" to tell them apart')
        if len(longest := max(names, key=len)) > MAX_CARD_NAME:
            raise ValueError(f"the card name '{longest}' is over {MAX_CARD_NAME} characters")
        for code, translation in self.translations.items():
            try:
                self.translated(translation)
            except ValueError as error:
                cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else str(error)
                raise ValueError(f"in translations.{code}, {cause.removeprefix('Value error, ')}") from None
        return self


def _distinct(names: list[str], what: str, advice: str = "") -> None:
    folded = [name.casefold() for name in names]
    for name in names:
        if folded.count(name.casefold()) > 1:
            raise ValueError(f"two {what} '{name}'{advice}")
