"""Handles /league check, and the tap and the form that it asks for."""

from bot.delivery.check.trial import refusal
from bot.engine.refusal import Refusal
from bot.ui.check import Findings, report_screen, trial_form
from bot.ui.layout import note
from cogs.commands import command
from cogs.league import LEAGUE
from cogs.taps import on_tap
from cogs.visit import Visit


@command("command.check", LEAGUE)
async def check(visit: Visit) -> None:
    services, check_id, waiting = visit.services, visit.interaction.id, note(visit.words.say("check.waiting"))
    services.check_allowance.require(visit.require_manager(), "checked_lately")
    if reply := await visit.tell(waiting):
        found = await services.checks.run(visit.interaction, visit.venue, reply, waiting)
        report = report_screen(visit.words, found, check_id)
        if not await visit.redraw(reply, report):
            await visit.tell(report)


@on_tap("check_tap")
async def take_tap(visit: Visit, check_id: str) -> None:
    await _answer(visit, int(check_id), "tap")


@on_tap("check_form")
async def open_form(visit: Visit, check_id: str) -> None:
    found = _findings(visit, int(check_id))
    if not await visit.ask(trial_form(visit.words, int(check_id))):
        await _report_failure(visit, int(check_id), found, "form")


@on_tap("check_filled")
async def take_form(visit: Visit, check_id: str) -> None:
    await _answer(visit, int(check_id), "form")


async def _answer(visit: Visit, check_id: int, step: str) -> None:
    """The report says that the step worked only if this very answer, which shows it, gets through."""
    found = _findings(visit, check_id)
    hoped = Findings([*found.lines], [each for each in found.untried if each != step])
    if step in found.untried:
        hoped.ok(f"A {step} arrived, and was answered.")
    if await visit.replace(report_screen(visit.words, hoped, check_id)):
        visit.services.checks.recent[check_id] = hoped
    else:
        await _report_failure(visit, check_id, found, step)


async def _report_failure(visit: Visit, check_id: int, found: Findings, step: str) -> None:
    cause = refusal(visit.last_error) if visit.last_error else "the bot was too slow"
    found.fail(f"A {step} failed ({cause}).")
    found.untried = [each for each in found.untried if each != step]
    await visit.tell(report_screen(visit.words, found, check_id))


def _findings(visit: Visit, check_id: int) -> Findings:
    if (found := visit.services.checks.recent.get(check_id)) is None:
        raise Refusal("check_forgotten")
    return found
