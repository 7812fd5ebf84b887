"""Themed decks, read from TOML files. The format is described in docs/decks.md."""

import re
import tomllib
from dataclasses import dataclass
from difflib import get_close_matches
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

from bot.engine.deck_text import excess, line_of, mended

MIN_CARDS, MAX_CARDS = 16, 60
MAX_CARD_NAME = 60
_CAUSES = {
    "extra_forbidden": "no such key; check its spelling",
    "missing": "this key is required",
    "string_type": "write text in quotes",
    "model_type": "write a member in quotes, and a family under [[families]]",
    "list_type": "write members in [square brackets], and each family under [[families]]",
}
_SLIPS = (
    (r"[“”„‘«»]", 'use straight quotes (") at both ends of a text'),
    (r"\\", "write a backslash twice"),
    (r"^\s*+\w++\s*+:", "write = after a key, not a colon"),
    (r"^\s*+\w++\s*+=[\s\[]*+[^\W\d]", "put text in quotes"),
    (r"^\s*+(//|;)", "start a comment with #"),
    (r"^\s*+\[families\]", "write [[families]], with two brackets"),
)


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
        """Each card's family and member, by its number."""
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
        own = self.model_dump(exclude={"translations"}) | translation.model_dump(
            exclude_none=True, exclude={"families"}
        )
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


@dataclass
class DeckFault(Exception):
    file: str
    place: str
    cause: str

    def __str__(self) -> str:
        return f"{self.file}: {self.place}: {self.cause}"


def parse_deck(file: str, text: str) -> Deck:
    text = mended(text)
    if over := excess(text):
        raise DeckFault(file, *over)
    try:
        return Deck.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise DeckFault(file, *_syntax_fault(text, error)) from None
    except ValidationError as error:
        raise DeckFault(file, *_content_fault(text, error)) from None


def _syntax_fault(text: str, error: tomllib.TOMLDecodeError) -> tuple[str, str]:
    cause, _, place = str(error).removesuffix(")").rpartition(" (at ")
    lines = text.rstrip().split("\n")
    if not (found := re.match(r"line (\d+)", place)):
        place = f"line {len(lines)}, at the end"
    line = lines[min(int(found[1]), len(lines)) - 1] if found else lines[-1]
    advice = next((f"; {advice}" for sign, advice in _SLIPS if re.search(sign, line)), "")
    return place, f"not valid TOML: {cause[:100]}{advice}"


def _content_fault(text: str, error: ValidationError) -> tuple[str, str]:
    # A misspelt key also leaves one missing; the misspelling is the better clue.
    first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    path, kind = first["loc"], first["type"]
    cause = _CAUSES.get(kind, first["msg"].removeprefix("Value error, "))
    if kind == "extra_forbidden":
        key = str(path[-1])
        if key in Deck.model_fields and len(path) > 1 and key not in Family.model_fields:
            cause = "no such key here; move it above the first [[families]]"
        elif close := get_close_matches(key.lower(), {*Deck.model_fields, *Family.model_fields} - {key}, 1):
            cause += f" (is it {close[0]}?)"
    place = " ".join(f"#{part + 1}" if isinstance(part, int) else part[:40] for part in path) or "families"
    line = line_of(text, path)
    return f"line {line}, {place}" if line else place, cause
