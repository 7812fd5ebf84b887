"""The JSON that the loopback Discord sends."""

import discord

BOT = {"id": "1", "username": "Fish", "discriminator": "0", "avatar": None, "bot": True}
PERMISSIONS = str(discord.Permissions.text().value | discord.Permissions(view_channel=True).value)


def user(user_id):
    return {"id": str(user_id), "username": f"player{user_id}", "discriminator": "0", "avatar": None}


def command(number, guild_id, channel_id, user_id, name, options):
    root, *sub = name.split()
    values = [
        {
            "name": key,
            "type": 6 if key == "player" else 4 if isinstance(value, int) else 3,
            "value": str(value) if key == "player" else value,
        }
        for key, value in options.items()
    ]
    data = {
        "id": "2",
        "name": root,
        "type": 1,
        "options": [{"name": sub[0], "type": 1, "options": values}] if sub else values,
    }
    member = {"roles": [], "flags": 0, "joined_at": None, "permissions": PERMISSIONS}
    if "player" in options:
        target = str(options["player"])
        data["resolved"] = {"users": {target: user(target)}, "members": {target: member}}
    return {
        "id": str(number),
        "application_id": "1",
        "type": 2,
        "token": f"secret{number}",
        "version": 1,
        "data": data,
        "guild_id": str(guild_id),
        "channel_id": str(channel_id),
        "app_permissions": PERMISSIONS,
        "channel": {
            "id": str(channel_id),
            "type": 0,
            "name": "cards",
            "position": 0,
            "guild_id": str(guild_id),
        },
        "member": member | {"user": user(user_id)},
        "attachment_size_limit": 10**7,
    }


def message(message_id, channel_id, body):
    return {
        "id": message_id,
        "channel_id": str(channel_id),
        "author": BOT,
        "type": 0,
        "content": body.get("content") or "",
        "components": body.get("components", []),
        "flags": body.get("flags", 0),
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "edited_timestamp": None,
        "pinned": False,
        "tts": False,
        "mention_everyone": False,
    }
