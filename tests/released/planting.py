"""Tapping an id that is on none of today's screens, as on a message that an earlier release left."""

from tests.kit import wire

_ROW, _LAYOUT, _PRIVATE = 1, 1 << 15, 1 << 6


async def press(club, who, custom_id, value=None, *, private=False):
    """A button, or a menu if there is a `value` to choose. Returns what the tap got back, if anything."""
    control = {"type": wire.BUTTON, "style": 2, "label": "Old"}
    if value is not None:
        control = {"type": wire.MENU, "options": [{"label": "Old", "value": value}]}
    backend = club.env.backend
    user = {"id": str(who.id), "username": who.name, "discriminator": "0", "avatar": None}
    asked_for = {"id": "1", "type": 2, "user": user, "authorizing_integration_owners": {}}
    planted = backend.create_message(
        club.channel.id,
        backend.bot_user.id,
        components=[{"type": _ROW, "components": [control | {"custom_id": custom_id}]}],
        flags=_LAYOUT | _PRIVATE * private,
        interaction_metadata=asked_for if private else None,
        broadcast=False,
    )
    message = club.read(planted)
    if value is None:
        result = await who.click(message, custom_id=custom_id)
    else:
        result = await who.select(message, [value], custom_id=custom_id)
    assert result.acknowledged
    return club.read(result.followups[-1] if result.followups else result.response or message)
