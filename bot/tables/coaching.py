"""Gives hints, notes and reviews to those who may have them. Each is worked out in a thread."""

import asyncio
from dataclasses import replace

from bot.allowance import Allowance
from bot.coach.coaches import COACHES, NOTES
from bot.coach.reasons import Advice, Review
from bot.engine.refusal import Refusal
from bot.opponents.literature.knowledge import Knowledge
from bot.tables.actions import Tables
from bot.tables.changes import Changes
from bot.tables.scene import Actor, News, Scene
from bot.tables.steps.step import Step
from bot.tables.storage.stored_games import StoredGames
from bot.timing import MINUTE, Clock


class Coaching:
    def __init__(self, tables: Tables, changes: Changes, games: StoredGames, clock: Clock) -> None:
        self._tables, self._changes, self._games = tables, changes, games
        self._advice, self._reviews = Allowance(clock, 60, MINUTE), Allowance(clock, 5, MINUTE)

    async def hint(self, actor: Actor) -> tuple[News, Advice | Refusal]:
        news = await self._tables.attend(actor)
        scene = news.private(actor.user_id)
        if not scene.table.unranked:
            return news, Refusal("no_hints")
        if actor.user_id not in scene.acting:
            return news, Refusal("no_hint_now")
        self._advice.require(actor.user_id, "too_often")
        await self._changes.change(actor.venue.channel_id, _note_hint)
        return news, await asyncio.to_thread(COACHES[scene.view.rules.kind].hint, scene.view)

    async def notes(self, actor: Actor) -> tuple[News, Knowledge]:
        scene = (news := await self._tables.attend(actor)).private(actor.user_id)
        if (take_notes := NOTES.get(scene.view.rules.kind)) is None:
            raise Refusal("no_claims")
        if not scene.table.unranked:
            raise Refusal("no_notes")
        self._advice.require(actor.user_id, "too_often")
        return news, await asyncio.to_thread(take_notes, scene.view)

    async def review(self, user_id: int, table_id: str) -> tuple[Scene, Review]:
        scene, found = await self._tables.ended(table_id, user_id), Review()
        if scene.view.seat is None:
            raise Refusal("not_in_that_game")
        self._reviews.require(user_id, "too_often")
        for hand in await self._games.hands_of(scene):
            coach = COACHES[hand.view.rules.kind]
            found = found.plus(await asyncio.to_thread(coach.review, hand.view, hand.hand_number))
        return scene, found


def _note_hint(step: Step) -> None:
    """The solo ladder counts games with a hint apart."""
    if step.table.is_solo and not step.table.hinted:
        step.table = replace(step.table, hinted=True)
