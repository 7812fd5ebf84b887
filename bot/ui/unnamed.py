"""Takes out of a table, a night or a board whatever users wrote, for when AutoMod blocks it."""

from dataclasses import replace

from bot.language.catalogue import Language
from bot.league.reports import Leaderboard
from bot.league.rivals import Race
from bot.nights.model import Night
from bot.tables.scene import Scene


def unnamed_scene(scene: Scene, words: Language) -> Scene:
    table, anyone = scene.table, words.say("word.unnamed")
    players = [
        each if each.level else replace(each, name=f"{anyone} {seat}")
        for seat, each in enumerate(table.players, 1)
    ]
    table = replace(
        table,
        players=tuple(players),
        invitations=tuple(replace(each, name=anyone, sender_name=anyone) for each in table.invitations),
        awards=tuple(replace(each, race=Race()) for each in table.awards),
    )
    return replace(scene, table=table)


def unnamed_night(night: Night, words: Language) -> Night:
    named = [
        replace(each, name=f"{words.say('word.unnamed')} {number}")
        for number, each in enumerate(night.entrants, 1)
    ]
    return replace(night, entrants=tuple(named))


def unnamed_board(board: Leaderboard, words: Language) -> Leaderboard:
    anyone = words.say("word.unnamed")
    careers = {person: replace(each, name=anyone) for person, each in board.careers.items()}
    return replace(board, careers=careers, season=board.season and replace(board.season, name=None))
