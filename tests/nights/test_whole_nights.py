"""Nights played to the podium through the real cogs, by taps."""

import re
from collections import Counter, defaultdict
from fractions import Fraction

import pytest


async def recount(club):
    """From the books in the league's own results, with none of the night's code."""
    games, points, wins, met = defaultdict(dict), Counter(), Counter(), defaultdict(list)
    for number, person, score in await club.sql("SELECT result, user_id, score FROM entries"):
        games[number][club.person(person).name] = score
    for game in games.values():
        for name, own in game.items():
            others = [score for other, score in game.items() if other != name]
            share = Fraction(sum((score < own) + (score <= own) for score in others), 2 * len(others))
            points[name] += 1 + int(10 * share + Fraction(1, 2))
            wins[name] += min(others) < own >= max(others)
            met[name] += [other for other in game if other != name]
    merits = {n: (points[n], wins[n], Fraction(sum(map(points.get, met[n])), len(met[n]))) for n in points}
    places = {name: 1 + sum(other > own for other in merits.values()) for name, own in merits.items()}
    return len(games), {name: (places[name], points[name], wins[name]) for name in points}


def read_standings(text):
    rows = re.findall(r"^(🥇|🥈|🥉|`\d+\.`) (.+?) · \*\*(\d+) pts?\*\*(?: · (\d+) win)?", text, re.M)
    return {
        name: ("🥇🥈🥉".find(mark) + 1 or int(mark.strip("`.")), int(points), int(wins or 0))
        for mark, name, points, wins in rows
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("people", "rounds", "tables"),
    [
        (2, 2, 1),
        pytest.param(7, 2, 2, marks=pytest.mark.one_database),
        pytest.param(24, 1, 6, marks=pytest.mark.one_database),
    ],
)
async def test_a_night_is_played_to_the_podium(club, evening, people, rounds, tables):
    await club.run(club.manager, "league defaults", game="dr_busby", empty_hand="ends")
    await evening.open(people, game="dr_busby", rounds=rounds)
    everyone = club.people[:people]
    assert f"In ({people})" in evening.message.text
    for number in range(1, rounds + 1):
        mark = club.mark()
        await club.wait(299 if number == 1 else 59)
        assert await evening.seated() == []
        await club.wait(1)
        assert await evening.seated() == sorted(person.name for person in everyone)
        assert set(club.pinged(mark)) == {person.id for person in everyone}
        assert f"Round {number} of {rounds}" in evening.message.text
        for match in (await evening.night()).matches if tables > 1 else ():
            thread = evening.place(match)
            assert f"<#{thread.id}>" in evening.message.text and thread.name.startswith(f"Round {number}, ")
            assert all(club.person(person).name in thread.name for person in match.people)
        await evening.play_round()
    assert len(evening.home.threads) == (0 if tables == 1 else rounds * tables)
    games, expected = await recount(club)
    assert (games, len(expected)) == (rounds * tables, people)
    assert read_standings((await club.tap(club.south, "Standings", evening.podium)).raw) == expected
    best = [name for name, (place, *_) in expected.items() if place == 1]
    (alt_text,) = evening.podium.alt_texts
    assert any(f"podium: 1st {name}, {expected[name][1]} points" in alt_text for name in best)
    assert evening.podium.attachments
    for person in everyone[:7] + [each for each in everyone if each.name in best]:
        stats = await club.run(person, "stats")
        assert ("nights won: 1" in stats.text) == (person.name in best)
    assert not any("Rematch" in label for seen in club.messages() for label in seen.labels)
    assert "Your night is open" in (await club.run(club.south, "night start")).text
