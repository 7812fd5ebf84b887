"""Handles Literature's own taps: making a claim, and the notes.

Half a claim lives only in its owner's hand.
"""

from functools import partial

from bot.engine.actions import Claim
from bot.engine.play import why_not
from bot.engine.refusal import Refusal
from bot.tables.scene import Scene
from bot.ui.games.claiming import CLAIM, PartialClaim
from bot.ui.games.notes import notes_screen
from bot.ui.hand.screen import Focus
from cogs.hands import play_move
from cogs.taps import on_tap
from cogs.visit import Visit


def begin(scene: Scene, rank: int) -> Focus:
    view = scene.view
    if reason := why_not(view, Claim(rank, (view.seat or 0,) * view.rules.size)):
        raise Refusal(reason)
    return Focus(PartialClaim.begun(view, rank).picks)


@on_tap("claim")
async def open_claim(visit: Visit, table_id: str, decision: str, rank: str = "") -> None:
    read = partial(begin, rank=int(rank)) if rank else lambda _: Focus((CLAIM,))
    await play_move(visit, read, table_id, int(decision))


@on_tap("place")
async def place_card(
    visit: Visit, table_id: str, decision: str, rank: str, holders: str, member: str
) -> None:
    draft = PartialClaim(int(rank), holders).placing(int(member), visit.chosen)
    await play_move(visit, lambda _: Focus(draft.picks), table_id, int(decision))


@on_tap("confirm_claim")
async def confirm_claim(visit: Visit, table_id: str, decision: str, rank: str, holders: str) -> None:
    await play_move(visit, lambda _: PartialClaim(int(rank), holders).claim, table_id, int(decision))


@on_tap("notes")
async def show_notes(visit: Visit) -> None:
    await visit.require_access()
    scene, knowledge = await visit.services.coaching.notes(visit.actor())
    await visit.tell(notes_screen(scene, visit.phrasebook.at(scene), knowledge))
