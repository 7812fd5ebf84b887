"""Positions and readings for tests in which a stand-in plays."""

from bot.engine.events import Asked

# Nobody can hit or draw luckily for several turns, so a stand-in's turn is one ask.
TWO = "2C / 3C | pond 9C 10C JC QC KC AC"
THREE = "2C / 3C / 4C | pond 9C 10C JC QC KC AC 5C 6C"


async def askers(club):
    return [each.seat for each in (await club.saved()).log if isinstance(each, Asked)]


async def players(club):
    return (await club.saved()).table.players
