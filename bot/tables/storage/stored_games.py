"""Finds a person's stored games, and takes the person out of them at no cost to the others."""

from contextlib import suppress
from dataclasses import replace

from bot.engine.refusal import Refusal
from bot.engine.saving import load_log, split_hands
from bot.engine.view import seen_by
from bot.league.recording import Award
from bot.league.rivals import Rival
from bot.tables.changes import Changes
from bot.tables.model import Invitation, Player, Table
from bot.tables.scene import News, Scene
from bot.tables.steps import inviting, turns
from bot.tables.steps.step import Step
from bot.tables.storage.store import LoadedTable, Store
from data.database import Database
from data.masking import masked, new_alias
from data.rows import table_rows


class StoredGames:
    def __init__(self, changes: Changes, store: Store, database: Database) -> None:
        self._changes, self._store, self._database = changes, store, database

    async def of(self, user_id: int) -> list[Scene]:
        """Returns their games as an onlooker sees them, and so with no hidden card."""
        scenes = [self._changes.news_of(loaded).public for loaded in await self._naming(user_id)]
        return [scene for scene in scenes if user_id in scene.table.people]

    async def hands_of(self, scene: Scene) -> list[Scene]:
        """Returns each stored hand as the same viewer saw it. Only an earlier one's events are its own."""
        whole = await self._database.query(table_rows.whole_log, scene.table.id)
        logs = split_hands(whole)[-scene.hand_number :] if whole and scene.cards else []
        views = [replace(scene.view, events=seen_by(scene.view.seat, load_log(log))) for log in logs]
        first = scene.hand_number - len(logs) + 1
        return [replace(scene, cards=view, hand_number=number) for number, view in enumerate(views, first)]

    async def erase(self, user_id: int, name: str) -> list[News]:
        """They leave any open table. Returns the tables that keep their seat, under `name` and a new id."""
        alias = new_alias()

        def leave_no_trace(step: Step) -> None:
            seat = step.table.seat_of(user_id)
            if seat is not None and not step.table.players[seat].away:
                turns.leave(step, user_id)
            if step.table.challenge and user_id in step.table.invited:
                inviting.decline(step, user_id)
            step.table = _without(step.table, user_id, alias, name)

        changed: list[News] = []
        for loaded in await self._naming(user_id):
            if loaded.saved.table.is_open:
                with suppress(Refusal):  # it has just ended
                    channel_id = loaded.saved.table.venue.channel_id
                    changed.append(await self._changes.change(channel_id, leave_no_trace))
        for loaded in await self._naming(user_id):
            if not loaded.saved.table.is_open:
                table = _without(loaded.saved.table, user_id, alias, name)
                await self._store.amend(loaded.saved, table)
                loaded.saved = replace(loaded.saved, table=table)
                changed.append(self._changes.news_of(loaded))
        return changed

    async def _naming(self, user_id: int) -> list[LoadedTable]:
        named = await self._database.query(table_rows.mentioning, str(user_id))
        return [loaded for table_id, _ in named if (loaded := await self._store.find(table_id))]


def _without(table: Table, user_id: int, alias: int, name: str) -> Table:
    def rival(each: Rival) -> Rival:
        return Rival(alias, name) if each.user_id == user_id else each

    def award(each: Award) -> Award:
        passed, ahead = tuple(map(rival, each.race.passed)), each.race.ahead and rival(each.race.ahead)
        race = replace(each.race, passed=passed, ahead=ahead)
        return replace(each, user_id=alias if each.user_id == user_id else each.user_id, race=race)

    def player(each: Player) -> Player:
        erased = replace(each, user_id=alias, name=name, own_name=None, crowned=False)
        return erased if each.user_id == user_id else each

    def invitation(each: Invitation) -> Invitation:
        if each.user_id == user_id:
            return replace(each, user_id=alias, name=name, declined=True)
        return replace(each, sender_id=alias, sender_name=name) if each.sender_id == user_id else each

    return replace(
        table,
        invitations=tuple(map(invitation, table.invitations)),
        roll_call=tuple(alias if each == user_id else each for each in table.roll_call),
        left_out=tuple(each for each in table.left_out if each != user_id),
        players=tuple(map(player, table.players)),
        host=alias if table.host == user_id else table.host,
        votes=tuple(each for each in table.votes if each != user_id),
        removed=tuple(masked(each) if each == user_id else each for each in table.removed),
        sitters=tuple(each for each in table.sitters if each.user_id != user_id),
        awards=tuple(map(award, table.awards)),
    )
