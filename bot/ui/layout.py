"""Holds the one look that all messages share, within Discord's limits."""

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from bot.language.catalogue import Language
from bot.ui.screen import Component, Screen, Upload

ID_PREFIX = "gf"
TEXT_LIMIT = 4000
MENU_LIMIT = 25
ALT_LIMIT = 1024
_ROW_WIDTH, _BUTTON_PADDING = 36, 5  # in letters, at 390 pixels
_MOST_ROOMY_BUTTONS = 15  # more must share rows, or the message would pass 40 components
SEA, GOLD, GREEN, GREY = 0x2D9CDB, 0xF2B632, 0x3BA55D, 0x80848E

Style = Literal["primary", "secondary", "success", "danger"]
_STYLES = {"primary": 1, "secondary": 2, "success": 3, "danger": 4}

Button = Component
Block = str | Component | Sequence[Button] | None


class Kind:
    """These are Discord's numbers for the kinds of component."""

    ROW, BUTTON, MENU, TEXT_INPUT, USER_MENU, CHANNEL_MENU = 1, 2, 3, 4, 5, 8
    SECTION, TEXT, GALLERY, FILE, DIVIDER, CONTAINER, LABEL, RADIO_GROUP = 9, 10, 12, 13, 14, 17, 18, 21


def tap_id(verb: str, *parts: object) -> str:
    """A control holds no state, only what it does. Released ids must keep working: see cogs/taps.py."""
    return ":".join((ID_PREFIX, verb, *map(str, parts)))


def button(label: str, custom_id: str, style: Style = "secondary") -> Button:
    return {"type": Kind.BUTTON, "style": _STYLES[style], "label": label[:80], "custom_id": custom_id}


def verb_button(words: Language, verb: str, *parts: object, style: Style = "secondary") -> Button:
    return button(words.say(f"button.{verb}"), tap_id(verb, *parts), style)


def page_buttons(words: Language, page: int, pages: int, id_of: Callable[[int], str]) -> list[Button]:
    """Offers the pages before and after this one, unless it is the only one."""
    turns = (("previous", page - 1), ("next", page + 1)) if pages > 1 else ()
    return [
        button(words.say(f"button.{label}"), id_of(other)) | {"disabled": not 0 <= other < pages}
        for label, other in turns
    ]


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    description: str | None = None


def picker(kind: int, custom_id: str, placeholder: str, **more: object) -> Component:
    """Draws a menu of any kind, in a row of its own."""
    return _row([{"type": kind, "custom_id": custom_id, "placeholder": placeholder, **more}])


def menu(
    custom_id: str, placeholder: str, options: Iterable[Option], chosen: str | None = None, **more: object
) -> Component:
    entries = [
        {"label": each.label[:100], "value": each.value, "default": each.value == chosen}
        | ({"description": each.description} if each.description else {})
        for each in options
    ]
    return picker(Kind.MENU, custom_id, placeholder, options=entries[:MENU_LIMIT], **more)


def acting_menu(
    verb: str,
    table_id: str,
    generation: int,
    placeholder: str,
    options: Iterable[Option],
    chosen: str | None = None,
) -> Block:
    """Its pick does something. To the app each `generation` is a new menu, which forgets any earlier pick.

    So is one with another value `chosen`, which may have been changed from elsewhere.
    """
    number = menu_number(generation + zlib.crc32(f"{verb}{chosen}".encode()))
    return menu(tap_id(verb, table_id, f"{number:x}"), placeholder, options, chosen, id=number)


def menu_number(generation: int) -> int:
    return 100 + generation % 65521  # clear of the ids that Discord gives the other components


def button_rows(buttons: Sequence[Button]) -> list[list[Button]]:
    """Returns rows that a phone need not wrap: five short labels, or fewer long ones."""
    rows: list[list[Button]] = []
    roomy = len(buttons) <= _MOST_ROOMY_BUTTONS
    for each in buttons:
        longer = [*rows[-1], each] if rows else []
        width = sum(len(other["label"]) + _BUTTON_PADDING for other in longer)
        if longer and len(longer) <= 5 and (width <= _ROW_WIDTH or not roomy or len(longer) <= 2):
            rows[-1] = longer
        else:
            rows.append([each])
    return rows


def beside(text: str, action: Button) -> Component:
    """Draws a short text with its button at the side."""
    return {"type": Kind.SECTION, "components": [{"type": Kind.TEXT, "content": text}], "accessory": action}


def divider() -> Component:
    return {"type": Kind.DIVIDER}


def card(
    *blocks: Block,
    accent: int = SEA,
    uploads: Sequence[Upload] = (),
    plainer: Callable[[], Screen] | None = None,
) -> Screen:
    """Draws text, rows of buttons and menus in one container. Empty blocks are left out."""
    texts = iter(_fitted([block for block in blocks if block and isinstance(block, str)]))
    parts: list[Component] = []
    for block in filter(None, blocks):
        if isinstance(block, str):
            parts.append({"type": Kind.TEXT, "content": next(texts)})
        else:
            parts.append(block if isinstance(block, dict) else _row(block))
    return Screen([{"type": Kind.CONTAINER, "accent_color": accent, "components": parts}], uploads, plainer)


def alert(text: str, *buttons: Button) -> Screen:
    """Draws plain text over any buttons, since a phone's notification has no text for a card."""
    return Screen([_row(buttons)] if buttons else [], text=text)


def note(text: str, *buttons: Button) -> Screen:
    return card(text, buttons, accent=GREY)


def confirmation(words: Language, question: str, verb: str, *parts: object) -> Screen:
    """Asks before a step that cannot be taken back."""
    return note(question, verb_button(words, verb, *parts, style="danger"), verb_button(words, "cancel"))


def download(words: Language, text: str, files: Mapping[str, bytes]) -> Screen:
    return card(
        text,
        *({"type": Kind.FILE, "file": {"url": f"attachment://{name}"}} for name in files),
        accent=GREY,
        uploads=[Upload(name, partial(bytes, content)) for name, content in files.items()],
        plainer=lambda: note(words.say("refuse.no_uploads")),
    )


def picture(name: str, description: str) -> Component:
    """Shows the upload of this name."""
    item = {"media": {"url": f"attachment://{name}"}, "description": description[:ALT_LIMIT]}
    return {"type": Kind.GALLERY, "items": [item]}


def _row(controls: Sequence[Component]) -> Component:
    return {"type": Kind.ROW, "components": list(controls)}


def _fitted(texts: list[str]) -> list[str]:
    """Shortens the longest text by whole lines, as the last resort for freakishly long names."""
    while sum(map(len, texts)) > TEXT_LIMIT:
        longest = max(range(len(texts)), key=lambda index: len(texts[index]))
        text = texts[longest].removesuffix("\n…")
        texts[longest] = (text.rpartition("\n")[0] or text[: len(text) // 2]) + "\n…"
    return texts
