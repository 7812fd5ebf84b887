"""Reading Discord's message JSON, and holding it to Discord's rules."""

import gzip
import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

SPEC = Path(__file__).parents[3] / "shared" / "data" / "discord-openapi.json.gz"
ROW, BUTTON, MENU, TEXT = 1, 2, 3, 10
EPHEMERAL = 64


def walk(components):
    for component in components or ():
        yield component
        if "components" in component:
            yield from walk(component["components"])
        yield from (component[key] for key in ("accessory", "component") if key in component)


def raw_text(components):
    return "\n".join(part["content"] for part in walk(components) if part["type"] == TEXT)


def text_of(components):
    return raw_text(components).replace("**", "")


def controls(components):
    return [part for part in walk(components) if "custom_id" in part and not part.get("disabled")]


def message_body(request):
    body = request.json or {}
    body = body.get("data") or {} if request.path.endswith("/callback") else body
    return body if "components" in body else None


def assert_within_limits(body):
    """The limits that Discord's schema misses."""
    parts = list(walk(body["components"]))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert sum(len(part["content"]) for part in parts if part["type"] == TEXT) <= 4000
    assert len(ids) == len(set(ids))
    assert all(1 <= len(custom_id) <= 100 for custom_id in ids)
    assert not body.get("embeds") and not (body.get("content") and body.get("flags", 0) & 1 << 15)
    assert "title" in body or body["allowed_mentions"].get("parse", []) == []


@cache
def _validator(name):
    spec = json.loads(gzip.decompress(SPEC.read_bytes()))
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return Draft202012Validator({"$ref": f"#/components/schemas/{name}", "components": spec["components"]})


def assert_fits_schema(request):
    bodies, route = [request.json], f"{request.method} {request.path}"
    if route.endswith("/callback"):
        name = {6: "UpdateMessage", 7: "UpdateMessage", 8: "ApplicationCommandAutocomplete", 9: "Modal"}.get(
            request.json["type"], "CreateMessage"
        )
        name += "CallbackRequest" if request.json["type"] == 8 else "InteractionCallbackRequest"
    elif route.startswith("PUT") and route.endswith("/commands"):
        name, bodies = "ApplicationCommandUpdateRequest", request.json
    else:
        names = {
            r"POST /channels/\d+/messages": "MessageCreateRequest",
            r"PATCH /channels/\d+/messages/\d+": "MessageEditRequestPartial",
            r"POST /channels/\d+/threads": "CreateTextThreadWithoutMessageRequest",
            r"PATCH /channels/\d+": "UpdateThreadRequestPartial",
            r"POST /webhooks/.*": "IncomingWebhookRequestPartial",
            r"PATCH /webhooks/.*": "IncomingWebhookUpdateRequestPartial",
        }
        (name,) = [name for pattern, name in names.items() if re.fullmatch(pattern, route)]
    for body in bodies:
        _validator(name).validate(body)


def media_in(components):
    """Every picture and file that these components show."""
    holders = [holder for part in walk(components) for holder in (part, *part.get("items", ()))]
    return [holder[key] for holder in holders for key in ("media", "file") if key in holder]
