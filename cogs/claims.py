"""Handles Literature's own taps: the notes, and a claim, which its owner's hand keeps until it is whole."""

from bot.engine.actions import Claim
from bot.engine.play import why_not
from bot.engine.refusal import Refusal
from bot.tables.scene import Scene
from bot.ui.games.claiming import CLAIM, SPLIT, PartialClaim
from bot.ui.games.notes import notes_screen
from bot.ui.hand.screen import Focus
from cogs.hands import play_move
from cogs.taps import on_tap
from cogs.visit import Visit


def begin(scene: Scene, rank: int, *how: str) -> Focus:
    view = scene.view
    if reason := why_not(view, Claim(rank, (view.seat or 0,) * view.rules.size)):
        raise Refusal(reason)
    return Focus((*PartialClaim.begun(view, rank).picks, *how))


@on_tap("claim")
async def open_claim(visit: Visit, table_id: str, decision: str, rank: str = "", *how: str) -> None:
    def read(scene: Scene) -> Focus:
        return begin(scene, int(rank), *how) if rank else Focus((CLAIM,))

    await play_move(visit, read, table_id, int(decision))


@on_tap("place")
async def place_card(
    visit: Visit, table_id: str, decision: str, rank: str, holders: str, member: str, seat: str = ""
) -> None:
    claim = PartialClaim(int(rank), holders).placing(int(member), seat or visit.chosen)
    await play_move(visit, lambda _: Focus((*claim.picks, SPLIT)), table_id, int(decision))


@on_tap("confirm_claim")
async def confirm_claim(visit: Visit, table_id: str, decision: str, rank: str, holders: str) -> None:
    await play_move(visit, lambda _: PartialClaim(int(rank), holders).claim, table_id, int(decision))


@on_tap("notes")
async def show_notes(visit: Visit) -> None:
    await visit.require_access()
    news, knowledge = await visit.services.coaching.notes(visit.actor())
    scene = news.private(visit.user_id)
    await visit.deliver(news, Focus(page=notes_screen(scene, visit.words_at(scene), knowledge)))
