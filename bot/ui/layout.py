"""Holds the one look that all messages share, within Discord's limits."""

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.language.catalogue import Language
from bot.ui.screen import Screen, Upload

ID_PREFIX = "gf"
TEXT_LIMIT = 4000
MENU_LIMIT = 25
ALT_LIMIT = 1024
_ROW_WIDTH, _BUTTON_PADDING = 36, 5  # in letters, at 390 pixels
_MOST_ROOMY_BUTTONS = 15  # more must share rows, or the message would pass 40 components
SEA, GOLD, GREEN, GREY = 0x2D9CDB, 0xF2B632, 0x3BA55D, 0x80848E

Button = ui.Button[Any]
Block = str | ui.Item[Any] | Sequence[Button] | None


def tap_id(verb: str, *parts: object) -> str:
    """A control holds no state, only what it does. Released ids must keep working: see cogs/taps.py."""
    return ":".join((ID_PREFIX, verb, *map(str, parts)))


def button(
    label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary, *, disabled: bool = False
) -> Button:
    return ui.Button(label=label[:80], custom_id=custom_id, style=style, disabled=disabled)


def verb_button(
    words: Language, verb: str, *parts: object, style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return button(words.say(f"button.{verb}"), tap_id(verb, *parts), style)


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    description: str | None = None


def menu(
    custom_id: str,
    placeholder: str,
    options: Iterable[Option],
    chosen: str | None = None,
    number: int | None = None,
) -> ui.Item[Any]:
    entries = [
        discord.SelectOption(
            label=option.label[:100],
            value=option.value,
            description=option.description,
            default=option.value == chosen,
        )
        for option in options
    ]
    return ui.ActionRow(
        ui.Select(custom_id=custom_id, placeholder=placeholder, options=entries[:MENU_LIMIT], id=number)
    )


def acting_menu(
    verb: str,
    table_id: str,
    generation: int,
    placeholder: str,
    options: Iterable[Option],
    chosen: str | None = None,
) -> Block:
    """Its pick does something. To the app each `generation` is a new menu, which forgets any earlier pick."""
    number = menu_number(generation + zlib.crc32(verb.encode()))
    return menu(tap_id(verb, table_id, f"{number:x}"), placeholder, options, chosen, number)


def menu_number(generation: int) -> int:
    return 100 + generation % 65521  # clear of the ids that Discord gives the other components


def button_rows(buttons: Sequence[Button]) -> list[list[Button]]:
    """Returns rows that a phone need not wrap: five short labels, or fewer long ones."""
    rows: list[list[Button]] = []
    roomy = len(buttons) <= _MOST_ROOMY_BUTTONS
    for each in buttons:
        longer = [*rows[-1], each] if rows else []
        width = sum(len(other.label or "") + _BUTTON_PADDING for other in longer)
        if longer and len(longer) <= 5 and (width <= _ROW_WIDTH or not roomy or len(longer) <= 2):
            rows[-1] = longer
        else:
            rows.append([each])
    return rows


def beside(text: str, action: Button) -> ui.Item[Any]:
    """Draws a short text with its button at the side."""
    return ui.Section(text, accessory=action)


def text_field(
    question: str, hint: str, name: str, value: str | None = None, *, required: bool = False
) -> ui.Label[Any]:
    box = ui.TextInput[Any](
        custom_id=name, default=value, required=required, max_length=60 if required else 24
    )
    return ui.Label(text=question, description=hint, component=box)


def divider() -> ui.Item[Any]:
    return ui.Separator()


def card(
    *blocks: Block,
    accent: int = SEA,
    uploads: Sequence[Upload] = (),
    plainer: Callable[[], Screen] | None = None,
) -> Screen:
    """Draws text, rows of buttons and menus in one container. Empty blocks are left out."""
    texts = _fitted([block for block in blocks if block and isinstance(block, str)])
    items: list[ui.Item[Any]] = []
    for block in blocks:
        if isinstance(block, ui.Item):
            items.append(block)
        elif block and isinstance(block, str):
            items.append(ui.TextDisplay(texts.pop(0)))
        elif block and not isinstance(block, str):
            items.append(ui.ActionRow(*block))
    return Screen(ui.Container(*items, accent_colour=accent), uploads, plainer)


def note(text: str, *buttons: Button) -> Screen:
    return card(text, buttons, accent=GREY)


def download(words: Language, text: str, files: Mapping[str, bytes]) -> Screen:
    return card(
        text,
        *(ui.File[Any](f"attachment://{name}") for name in files),
        accent=GREY,
        uploads=[Upload(name, partial(bytes, content)) for name, content in files.items()],
        plainer=lambda: note(words.say("refuse.no_uploads")),
    )


def picture(name: str, description: str) -> ui.Item[Any]:
    """Shows the upload of this name."""
    return ui.MediaGallery(
        discord.MediaGalleryItem(f"attachment://{name}", description=description[:ALT_LIMIT])
    )


def _fitted(texts: list[str]) -> list[str]:
    """Shortens the longest text by whole lines, as the last resort for freakishly long names."""
    while sum(map(len, texts)) > TEXT_LIMIT:
        longest = max(range(len(texts)), key=lambda index: len(texts[index]))
        text = texts[longest].removesuffix("\n…")
        texts[longest] = (text.rpartition("\n")[0] or text[: len(text) // 2]) + "\n…"
    return texts
