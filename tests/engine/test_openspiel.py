import os
from itertools import count, islice

import pytest

from tests.kit.openspiel import compare

GAMES = int(os.environ.get("TEST_OPENSPIEL_GAMES", 500))


def test_turns_legal_asks_and_books_agree_with_openspiel():
    pyspiel = pytest.importorskip("pyspiel")
    endings = list(islice(filter(None, (compare(pyspiel, seed) for seed in count())), GAMES))
    print(f"{len(endings)} games, {endings.count('stalled')} of them stalled")
    assert endings.count("all_books") > 0.99 * GAMES
