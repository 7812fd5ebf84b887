"""Commands and taps on the loopback Discord, and what their tokens can do."""

import asyncio
import time
from collections import OrderedDict
from dataclasses import dataclass, field

from tests.kit import payloads, wire
from tests.kit.messages import LOADING, Message
from tests.kit.rest import Rejected

ANSWER_SECONDS = 3
MESSAGE, THINKING, DEFER, UPDATE, FORM = 4, 5, 6, 7, 9


@dataclass(slots=True, eq=False)
class Interaction:
    id: int
    channel_id: int
    user_id: int
    tapped: Message | None = None
    sent_at: float = field(default_factory=time.perf_counter)
    # Done at the first callback, even one that came too late. An interaction that is lost never gets one.
    answered: asyncio.Future = field(default_factory=lambda: asyncio.get_running_loop().create_future())
    took: float = 0.0
    response_type: int | None = None  # None until it has been answered in time
    original: Message | None = None
    followups: tuple = ()
    form: dict | None = None  # that it was answered with
    payload: dict | None = None
    replies: list = field(default_factory=list)  # every body that was sent on its token

    @property
    def token(self):
        return f"secret{self.id}"

    @property
    def text(self):
        return "\n".join(each.get("content") or wire.text_of(each.get("components")) for each in self.replies)

    @property
    def is_public(self):
        """Whether its first answer showed something to the whole channel."""
        return self.response_type in (MESSAGE, UPDATE) and self.original.viewer is None


class Interactions:
    def __init__(self, messages, token_seconds, keep_history):
        self.token_seconds = token_seconds
        self._messages, self._keep_history, self._by_token = messages, keep_history, OrderedDict()

    def begin(self, channel_id, user_id, tapped=None):
        while self._by_token and self._has_expired(next(iter(self._by_token.values()))):
            self._by_token.popitem(last=False)
        interaction = Interaction(self._messages.new_id(), channel_id, user_id, tapped)
        self._by_token[interaction.token] = interaction
        return interaction

    def channel_of(self, token):
        return (interaction := self._by_token.get(token)) and interaction.channel_id

    def callback(self, call):
        interaction = self._by_token.get(call.parts[2])
        if interaction is None:
            raise Rejected(10062)
        if interaction.response_type:
            raise Rejected(40060)
        interaction.took = time.perf_counter() - interaction.sent_at
        if not interaction.answered.done():
            interaction.answered.set_result(None)
        if interaction.took > ANSWER_SECONDS:
            raise Rejected(10062)
        kind, data = call.body["type"], call.body.get("data") or {}
        if kind in (MESSAGE, THINKING):
            loading = {"flags": (data.get("flags") or 0) | LOADING}
            message = self._post(interaction, loading if kind == THINKING else data, call.files)
        elif kind == FORM:
            interaction.response_type, interaction.form = kind, data
            return {"interaction": {"id": str(interaction.id), "type": payloads.TAP}}
        elif kind in (DEFER, UPDATE) and (message := interaction.tapped):
            if kind == UPDATE:
                self._messages.edit(message, data, call.files)
        else:
            raise Rejected(50035)
        interaction.response_type, interaction.original = kind, message
        self._note(interaction, data)
        return payloads.callback(interaction, loading=kind == THINKING, drawn=kind in (MESSAGE, UPDATE))

    def webhook(self, call):
        interaction = self._by_token.get(call.parts[2])
        if interaction is None or self._has_expired(interaction):
            raise Rejected(50027)
        if not interaction.response_type:
            raise Rejected(10015)
        if call.method == "POST":
            message = self._follow_up(interaction, call)
        else:
            message = _addressed(interaction, call.parts[4])
        if call.method == "DELETE":
            return self._messages.delete(message)
        if call.method == "PATCH":
            self._messages.edit(message, call.body, call.files)
        if call.body:
            self._note(interaction, call.body)
        return payloads.message(message)

    def _follow_up(self, interaction, call):
        original = interaction.original
        if original.flags & LOADING and not original.deleted:  # it takes the place of "thinking"
            return self._messages.edit(original, call.body, call.files)
        message = self._post(interaction, call.body, call.files)
        interaction.followups += (message,)
        return message

    def _post(self, interaction, body, files):
        viewer = interaction.user_id if (body.get("flags") or 0) & wire.EPHEMERAL else None
        return self._messages.post(interaction.channel_id, body, files, viewer)

    def _note(self, interaction, body):
        if self._keep_history:
            interaction.replies.append(body)

    def _has_expired(self, interaction):
        return time.perf_counter() - interaction.sent_at > self.token_seconds


def _addressed(interaction, name):
    for message in (interaction.original, *interaction.followups):
        if name in ("@original", str(message.id)):
            if message.deleted:
                break
            return message
    raise Rejected(10008)
