"""What the pictures of hands and results cost, in CPU time and bytes.

python -m benchmarks.pictures

"Warm" is with the cards' faces cached. "Cold" is one picture with every cache emptied but the fonts'.
"In play" is every hand of some games in turn, starting cold, as a new process meets them.
"""

import sys
import time
from collections import Counter
from functools import partial
from random import Random
from statistics import median

from bot.engine.cards import rainbow_pack
from bot.engine.decks import Deck
from bot.engine.events import Laid
from bot.engine.games import Catalogue, family_game
from bot.engine.series import Goal
from bot.language.catalogue import english
from bot.opponents.simulation import chooser, course
from bot.ui.art.canvas import font
from bot.ui.art.hand import hand_picture
from bot.ui.art.podium import Finisher, podium_picture
from bot.ui.phrasebook import Phrasebook

# The game, each player's books, and the cards in a book.
RESULTS = [
    ("go_fish", (8, 5), 4),
    ("go_fish", (9, 6, 5, 3, 2, 1), 2),
    ("rainbow", (7, 3, 2, 2, 1, 1, 1, 1, 1, 0), 4),
    ("authors", (6, 4, 3), 4),
    ("wordiest", (12, 8), 3),
]


def wordiest():
    """The most text that a deck can have, with no name like another to help the compression."""
    rng = Random(1)

    def name():
        return "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=32))

    families = [{"name": name(), "members": [name(), name(), name()]} for _ in range(20)]
    return family_game("wordiest", Deck(title="Wordiest", families=families), custom=True)


def forget():
    for name, module in list(sys.modules.items()):
        if name.startswith("bot.ui.art."):
            for cached in vars(module).values():
                if hasattr(cached, "cache_clear") and cached is not font:
                    cached.cache_clear()


def measure(draws):
    times, sizes = [], []
    for draw in draws:
        began = time.thread_time()
        sizes.append(len(draw()) / 1000)
        times.append((time.thread_time() - began) * 1000)
    return times, sizes


def report(title, draws):
    forget()
    first, _ = measure(draws)
    times, sizes = measure(draws)
    print(
        f"{title:34} warm {median(times):4.1f} ms, worst {max(times):4.1f};"
        f" {median(sizes):4.1f} KB, worst {max(sizes):4.1f}; cold {first[0]:3.0f} ms"
    )
    return first


def played(words, rng):
    for players in [*words.game.base.seat_counts[:3]] * 3:
        before = {}
        for series in course(words.game.base, Goal(), [chooser("normal")] * players, rng):
            for seat, cards in enumerate(series.state.hands):
                if cards and (held := Counter(cards)) != before.get(seat):
                    fresh = tuple((held - before.get(seat, held)).elements())
                    before[seat] = held
                    yield partial(hand_picture, words, tuple(cards), fresh)


def result(words, counts, cards):
    rules, laid, finishers = words.game.base, 0, []
    for seat, count in enumerate(counts):
        ranks = [number % rules.ranks for number in range(laid, laid + count)]
        books = tuple(
            Laid(seat, rank, tuple(range(rank * rules.size, rank * rules.size + cards))) for rank in ranks
        )
        finishers.append(Finisher(seat + 1, count > 0, f"Player {seat + 1}", words.count_books(count), books))
        laid += count
    return partial(podium_picture, words, words.title, finishers)


def main() -> None:
    games, rng = Catalogue([wordiest()]), Random(1)
    phrasebook = Phrasebook(english(), games)
    for game in games:
        words = phrasebook[game]
        first = report(f"{game.id}, in play", list(played(words, rng)))
        slow = sum(spent > 10 for spent in first) / len(first)
        print(f"{'':34} from cold, {len(first)} hands: median {median(first):.1f} ms, {slow:.1%} over 10 ms")
        pack = rainbow_pack("full") if game.id == "rainbow" else range(game.base.ranks * game.base.size)
        most = min(45, len(pack) * 3 // 4) if game.deck else 45
        hands = [tuple(rng.sample(pack, most)) for _ in range(40)]
        report(f"{game.id}, {most} cards", [partial(hand_picture, words, hand, hand[:3]) for hand in hands])
    for game, counts, cards in RESULTS:
        report(
            f"result: {game}, {len(counts)} players",
            [result(phrasebook[games.offered[game]], counts, cards)] * 9,
        )


if __name__ == "__main__":
    main()
