"""Draws one person's rating over their games, sized to read on a phone."""

from collections.abc import Sequence

from bot.language.catalogue import Language
from bot.ui.art.canvas import Canvas
from bot.ui.art.race import BACKGROUND, FAINT, GRID, TEXT

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 720, 380, 96, 684, 80, 320
_LINE = "#FFC926"


def rating_picture(words: Language, ratings: Sequence[int]) -> bytes:
    canvas = Canvas(_WIDTH, _HEIGHT, BACKGROUND)
    canvas.text(24, 34, words.say("stats.chart_title"), 28, TEXT, "lm")
    canvas.text(_RIGHT, 34, str(ratings[-1]), 28, _LINE, "rm")
    low = min(ratings) // 10 * 10
    step = max(1, -(-(max(ratings) - low) // 40)) * 10
    for line in range(5):
        y = _BOTTOM - (_BOTTOM - _TOP) * line / 4
        canvas.line([(_LEFT, y), (_RIGHT, y)], GRID, 1.5)
        canvas.text(_LEFT - 10, y, str(low + step * line), 20, FAINT, "rm")
    canvas.text(
        (_LEFT + _RIGHT) / 2, _BOTTOM + 30, words.say("stats.chart_axis", count=len(ratings)), 20, FAINT
    )
    points = [
        (
            _LEFT + (_RIGHT - _LEFT) * game / max(1, len(ratings) - 1),
            _BOTTOM - (_BOTTOM - _TOP) * (rating - low) / (4 * step),
        )
        for game, rating in enumerate(ratings)
    ]
    canvas.line(points, _LINE, 4)
    canvas.oval(*points[-1], 9, 9, _LINE)
    return canvas.png()
