"""Builds the forms that Discord opens over a channel."""

from collections.abc import Mapping, Sequence

from bot.ui.layout import MENU_LIMIT, Kind
from bot.ui.screen import Component

Form = Component


def form(title: str, custom_id: str, fields: Sequence[Component]) -> Form:
    return {"title": title, "custom_id": custom_id, "components": fields}


def text_field(question: str, hint: str, name: str, value: str = "", *, required: bool = False) -> Component:
    box = {"type": Kind.TEXT_INPUT, "style": 1, "custom_id": name, "required": required}
    box |= {"max_length": 60 if required else 24} | ({"value": value} if value else {})
    return {"type": Kind.LABEL, "label": question, "description": hint, "component": box}


def choice_field(
    question: str, name: str, labels: Mapping[str, str], chosen: str, kind: int = Kind.RADIO_GROUP
) -> Component:
    """`labels` maps each value to what is shown for it. More than ten need a menu as their `kind`."""
    options = [
        {"label": label, "value": value, "default": value == chosen} for value, label in labels.items()
    ]
    choices = {"type": kind, "custom_id": name, "required": True, "options": options[:MENU_LIMIT]}
    return {"type": Kind.LABEL, "label": question, "component": choices}
