"""The JSON that the loopback Discord sends."""

import discord

from tests.kit import wire

BOT = {"id": "1", "username": "Fish", "discriminator": "0", "avatar": None, "bot": True}
PERMISSIONS = str(discord.Permissions.text().value | discord.Permissions(view_channel=True).value)
APPLICATION = {
    "id": "1",
    "name": "Fish",
    "description": "",
    "icon": None,
    "verify_key": "",
    "owner": BOT,
    "bot_public": True,
    "bot_require_code_grant": False,
}
COMMAND, TAP = 2, 3
_MEMBER = {"roles": [], "flags": 0, "joined_at": None, "permissions": PERMISSIONS}


def user(user_id):
    return {"id": str(user_id), "username": f"player{user_id}", "discriminator": "0", "avatar": None}


def channel(channel_id, guild_id, last_message_id):
    return {
        "id": str(channel_id),
        "type": 0,
        "name": "cards",
        "position": 0,
        "guild_id": str(guild_id),
        "last_message_id": last_message_id and str(last_message_id),
    }


def thread(thread_id, guild_id, parent_id, name):
    return {
        "id": str(thread_id),
        "type": 11,
        "name": name,
        "guild_id": str(guild_id),
        "parent_id": str(parent_id),
        "owner_id": BOT["id"],
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 60,
            "archive_timestamp": "2026-01-01T00:00:00+00:00",
        },
    }


def command_data(name, options):
    root, *sub = name.split()
    values = [
        {
            "name": key,
            "type": 6 if key == "player" else {bool: 5, int: 4}.get(type(value), 3),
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
    if "player" in options:
        target = str(options["player"])
        data["resolved"] = {"users": {target: user(target)}, "members": {target: _MEMBER}}
    return data


def tap_data(control, values):
    data = {"custom_id": control["custom_id"], "component_type": control["type"]}
    return data | {"values": list(values)} if values else data


def interaction(sent, guild_id, last_message_id, data):
    payload = {
        "id": str(sent.id),
        "application_id": "1",
        "type": TAP if sent.tapped else COMMAND,
        "token": sent.token,
        "version": 1,
        "data": data,
        "guild_id": str(guild_id),
        "channel_id": str(sent.channel_id),
        "app_permissions": PERMISSIONS,
        "authorizing_integration_owners": {"0": str(guild_id)},
        "context": 0,
        "locale": "en-US",
        "guild_locale": "en-US",
        "channel": channel(sent.channel_id, guild_id, last_message_id),
        "member": _MEMBER | {"user": user(sent.user_id)},
        "attachment_size_limit": 10**7,
    }
    if sent.tapped:
        payload["message"] = message(sent.tapped)
    return payload


def callback(sent, *, loading, drawn):
    about = {
        "id": str(sent.id),
        "type": TAP if sent.tapped else COMMAND,
        "response_message_id": str(sent.original.id),
        "response_message_loading": loading,
        "response_message_ephemeral": sent.original.viewer is not None,
    }
    resource = {"type": sent.response_type} | ({"message": message(sent.original)} if drawn else {})
    return {"interaction": about, "resource": resource}


def message(stored):
    shown = (
        {each.get("attachment_id") for each in wire.media_in(stored.components)} if stored.attachments else ()
    )
    return {
        "id": str(stored.id),
        "channel_id": str(stored.channel_id),
        "author": BOT,
        "type": 0,
        "content": stored.content,
        "components": stored.components,
        "flags": stored.flags,
        "attachments": [each for each in stored.attachments if each["id"] not in shown],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "edited_timestamp": None,
        "pinned": False,
        "tts": False,
        "mention_everyone": False,
    }
