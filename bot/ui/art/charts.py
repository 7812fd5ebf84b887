"""Draws the league's charts, sized to read on a phone: the race over a season, and one person's rating."""

from collections.abc import Sequence

from bot.language.catalogue import Language
from bot.league.reports import Racer
from bot.ui.art.canvas import Canvas
from bot.ui.art.lettering import drawable

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM, _ROW = 720, 90, 684, 76, 340, 40
_SHADES = ("#FFC926", "#56B4E9", "#FF8A65", "#5AD19A", "#D9A0F0")
_BACKGROUND, _TEXT, _FAINT, _GRID = "#232428", "#F2F3F5", "#B5BAC1", "#3F4249"
_MOST_POINTS = 200


def race_picture(words: Language, racers: list[Racer]) -> bytes:
    legend, step = _BOTTOM + 72, max(1, -(-max(racer.totals[-1] for racer in racers) // 4))
    title, axis = words.say("league.race_title"), words.say("league.race_axis")
    canvas = _frame(legend + _ROW * len(racers), title, axis, 0, step)
    for index, racer in reversed(list(enumerate(racers))):
        shade, row = _SHADES[index], legend + _ROW * index
        canvas.shape(index, *_plot(canvas, racer.totals, 0, step, shade), 11, shade)
        canvas.shape(index, 40, row, 12, shade)
        name = drawable(racer.name) or words.say("league.race_unnamed", row=words.ordinal(index + 1))
        canvas.text(68, row, f"{racer.place}. {name}", 24, _TEXT, "lm", fit=500)
        canvas.text(_RIGHT, row, str(racer.totals[-1]), 24, shade, "rm")
    return canvas.png()


def rating_picture(words: Language, ratings: Sequence[int]) -> bytes:
    low, shade = min(ratings) // 10 * 10, _SHADES[0]
    step = max(1, -(-(max(ratings) - low) // 40)) * 10
    title, axis = words.say("stats.chart_title"), words.say("stats.chart_axis", count=len(ratings))
    canvas = _frame(_BOTTOM + 56, title, axis, low, step)
    canvas.text(_RIGHT, 34, str(ratings[-1]), 28, shade, "rm")
    canvas.oval(*_plot(canvas, ratings, low, step, shade), 9, 9, shade)
    return canvas.png()


def _frame(height: int, title: str, axis: str, low: int, step: int) -> Canvas:
    """Draws a title over five rules, which count up from `low` by `step`."""
    canvas = Canvas(_WIDTH, height, _BACKGROUND)
    canvas.text(24, 34, title, 28, _TEXT, "lm")
    for line in range(5):
        y = _BOTTOM - (_BOTTOM - _TOP) * line / 4
        canvas.line([(_LEFT, y), (_RIGHT, y)], _GRID, 1.5)
        canvas.text(_LEFT - 10, y, str(low + step * line), 20, _FAINT, "rm", fit=74)
    canvas.text((_LEFT + _RIGHT) / 2, _BOTTOM + 26, axis, 20, _FAINT)
    return canvas


def _plot(canvas: Canvas, values: Sequence[int], low: int, step: int, shade: str) -> tuple[float, float]:
    """Draws one line across the frame, and returns where it ends."""
    last = len(values) - 1
    across, up = (_RIGHT - _LEFT) / max(1, last), (_BOTTOM - _TOP) / (4 * step)
    games = sorted({*range(0, last, 1 + last // _MOST_POINTS), last})
    points = [(_LEFT + across * game, _BOTTOM - up * (values[game] - low)) for game in games]
    canvas.line(points, shade, 4)
    return points[-1]
