"""Print whole games in one language, as their players would read them.

python -m benchmarks.transcript es [--game rainbow] [--seed 1] [--pairs]
"""

import argparse
from dataclasses import replace
from random import Random

from bot.coach.coaches import COACHES
from bot.engine.games import Catalogue
from bot.engine.series import Goal
from bot.language.library import Languages
from bot.league.recording import Venue
from bot.opponents.minds import decide
from bot.tables.model import Pace, Preferences, Saved, Setup, Table
from bot.tables.scene import scene_of
from bot.tables.steps import lobby, turns
from bot.tables.steps.step import Step
from bot.ui.hand import advice
from bot.ui.hand.screen import Focus, hand_screen
from bot.ui.lobby import setup
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.table import books, rules, showing
from tests.kit import wire

NAMES = ("Ana", "Bruno", "Eva", "Olaf")


def show(screen: Screen) -> None:
    parts = screen.components
    labels = [each.get("label") or each.get("placeholder") for each in wire.controls(parts)]
    print(wire.raw_text(parts), " ".join(f"[{label}]" for label in labels), "", sep="\n")


def play(phrasebook: Phrasebook, game_id: str, choices: dict[str, int], rng: Random, every: int) -> None:
    game, people = (
        phrasebook.catalogue[game_id],
        range(1, 5 if phrasebook.catalogue[game_id].base.teams else 4),
    )
    table = Table(
        "0" * 15, Venue(1, 1), Setup(game_id, {}), game.base, Goal(), 90, (), 1, 0, unranked="marked_casual"
    )
    table = replace(table, language=phrasebook.language.code)
    step = Step(Saved(table), game, 0, Pace(), lambda: rng)
    lobby.configure(step, 1, game, Setup(game.key, dict(choices)))
    for person in people:
        lobby.join(step, person, NAMES[person - 1])

    def seen_by(person: int | None):
        return scene_of(Saved(step.table, step.series, step.log), game, person)

    words = phrasebook.at(seen_by(None))
    for screen in (
        showing.public_screen(seen_by(None), phrasebook, ""),
        setup.setup_screen(seen_by(1), phrasebook, None, 0),
        rules.rules_screen(words, step.table, {}),
    ):
        show(screen)
    lobby.deal(step, 1)
    told = moves = 0
    while step.in_play:
        scene = seen_by(step.table.people[step.playing.state.awaited[0]])
        if (moves := moves + 1) % every == 0:
            show(showing.public_screen(seen_by(None), phrasebook, ""))
            print(showing.ping_alert(scene, words, [1], reminder=False).text)
            hint = advice.hint_text(scene, words, COACHES[game.base.kind].hint(scene.view))
            cards = ("emojis", "words")[moves // every % 2]
            show(
                hand_screen(
                    scene, words, Focus(remark=hint), Preferences(cards=cards, has_played=moves > every)
                )
            )
        step.play(scene.view.seat, decide("forgetful", scene.view, rng))
        turns.settle(step)
        if not step.playing.state.question:
            print(showing.table_story(public := seen_by(None), words, told))
            told = len(public.public_events)
    show(showing.public_screen(seen_by(None), phrasebook, ""))
    show(books.books_screen(seen_by(None), words))
    show(advice.review_screen(seen_by(1), words, COACHES[game.base.kind].review(seen_by(1).view)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--game", default="go_fish")
    parser.add_argument("--pairs", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--every", type=int, default=25, help="moves between looks at the table and a hand")
    args, languages = parser.parse_args(), Languages()
    book = Phrasebook(languages[args.language], Catalogue(), languages)
    play(book, args.game, {"book_size": 2} if args.pairs else {}, Random(args.seed), args.every)
