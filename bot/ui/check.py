"""Draws the report of `/league check`. Its lines are in English, for a bug report."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.language.catalogue import Language
from bot.ui.forms import Form, form, text_field
from bot.ui.layout import GOLD, card, tap_id, verb_button
from bot.ui.screen import Screen

_LONGEST_LINE = 170  # so that every step fits in one message


@dataclass(slots=True)
class Findings:
    """Holds a line for each thing that `/league check` or `gofish doctor` has tried."""

    lines: list[str] = field(default_factory=list)
    untried: list[str] = field(default_factory=lambda: ["tap", "form"])  # which only a person can try
    echo: Callable[[str], object] = lambda _: None  # is given each line as it is found

    @property
    def failures(self) -> int:
        return sum(line.startswith("FAIL") for line in self.lines)

    def ok(self, text: str) -> None:
        self._add(f"ok    {text}")

    def warn(self, text: str) -> None:
        self._add(f"note  {text}")

    def fail(self, text: object) -> None:
        self._add(f"FAIL  {text}")

    def _add(self, line: str) -> None:
        self.lines.append(line)
        self.echo(line)


def report_screen(words: Language, found: Findings, check_id: int) -> Screen:
    block = "\n".join(" ".join(line.replace("`", "'").splitlines())[:_LONGEST_LINE] for line in found.lines)
    key = "check.go_on" if found.untried else "check.failed" if found.failures else "check.passed"
    return card(
        f"```\n{block}\n```",
        words.say(key, count=found.failures),
        [verb_button(words, f"check_{step}", check_id, style="primary") for step in found.untried],
        accent=GOLD,
    )


def trial_form(words: Language, check_id: int) -> Form:
    box = text_field(words.say("check.form.question"), words.say("check.form.help"), "anything")
    return form(words.say("button.check_form"), tap_id("check_filled", check_id), [box])
