"""Draws the top five's race over a season, sized to read on a phone."""

from bot.language.catalogue import Language
from bot.league.reports import Racer
from bot.ui.art.canvas import Canvas
from bot.ui.art.lettering import drawable

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM, _ROW = 720, 84, 684, 76, 340, 40
_SHADES = ("#FFC926", "#56B4E9", "#FF8A65", "#5AD19A", "#D9A0F0")
BACKGROUND, TEXT, FAINT, GRID = "#232428", "#F2F3F5", "#B5BAC1", "#3F4249"
_MOST_POINTS = 200


def race_picture(words: Language, racers: list[Racer]) -> bytes:
    legend = _BOTTOM + 72
    canvas = Canvas(_WIDTH, legend + _ROW * len(racers), BACKGROUND)
    canvas.text(24, 34, words.say("league.race_title"), 28, TEXT, "lm")
    step = max(1, -(-max(racer.totals[-1] for racer in racers) // 4))
    for line in range(5):
        y = _BOTTOM - (_BOTTOM - _TOP) * line / 4
        canvas.line([(_LEFT, y), (_RIGHT, y)], GRID, 1.5)
        canvas.text(_LEFT - 10, y, str(step * line), 20, FAINT, "rm", fit=68)
    canvas.text((_LEFT + _RIGHT) / 2, _BOTTOM + 26, words.say("league.race_axis"), 20, FAINT)
    for index, racer in reversed(list(enumerate(racers))):
        last = len(racer.totals) - 1
        games = sorted({*range(0, last, 1 + last // _MOST_POINTS), last})
        points = [
            (
                _LEFT + (_RIGHT - _LEFT) * game / max(1, last),
                _BOTTOM - (_BOTTOM - _TOP) * racer.totals[game] / (4 * step),
            )
            for game in games
        ]
        shade, row = _SHADES[index], legend + _ROW * index
        canvas.line(points, shade, 4)
        canvas.shape(index, *points[-1], 11, shade)
        canvas.shape(index, 40, row, 12, shade)
        name = drawable(racer.name) or words.say("league.race_unnamed", row=words.ordinal(index + 1))
        canvas.text(68, row, f"{racer.place}. {name}", 24, TEXT, "lm", fit=500)
        canvas.text(_RIGHT, row, str(racer.totals[-1]), 24, shade, "rm")
    return canvas.png()
