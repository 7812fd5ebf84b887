"""Checks a puzzle, as `gofish puzzle` prints it, by trying every deal. It shares no code with the maker."""

import re
from fractions import Fraction
from itertools import product

SEATS = {"Ana": 1, "Leo": 2, "Max": 3}
PLURALS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces"
MARKS = dict(zip(PLURALS.split(), [*map(str, range(2, 11)), *"JQKA"], strict=True))
MOST_OFTEN = [Fraction(60 - Fraction(45, 6) * day, 100) for day in range(7)]


def check(data, steps):
    """`steps` are the explanation's pairs of sentences, in English. Returns the odds of a plain memory."""
    hands, story, goal = data["hands"], [tuple(each) for each in data["story"]], data["goal"]
    true = {rank: tuple(hand.get(rank, 0) for hand in hands) for hand in hands for rank in hand}
    deals = _every_deal(true, story)
    assert true in deals and all(sum(each) == 4 and max(each) < 4 for each in true.values())
    assert 3 <= len(story) <= 6 and goal >= 2 and 4 <= len(steps) <= 8
    for (asker, _, _, handed), (following, *_) in zip(story, [*story[1:], (0,)], strict=True):
        assert following == (asker if handed else (asker + 1) % 4)
    assert _needs_no_guess(deals, goal)
    odds = _plain_memory(true, story, goal)
    assert odds <= MOST_OFTEN[data["weekday"]]
    for move, reason in steps:
        name, plural, count = re.fullmatch(r"Ask (\w+) for (\w+), and get (\d)\.", move).groups()
        seat, rank = SEATS[name], MARKS[plural]
        assert all(deal[rank][seat] for deal in deals) and true[rank][seat] == int(count)
        assert reason.count(".") <= 2
        _check_reason(reason, seat, rank, deals, story)
        story = [*story, (0, seat, rank, int(count))]
        deals = [_taken(deal, seat, rank) for deal in deals if deal[rank][seat] == int(count)]
        true = _taken(true, seat, rank)
    assert _books(true) >= goal
    return odds


def _every_deal(true, story):
    """Deals each rank in every way, as it may have lain before the story, and plays the story forwards."""
    sizes, deals = [sum(each[seat] for each in true.values()) for seat in range(4)], [{}]
    for rank, split in true.items():
        starts = (each for each in product(range(4), repeat=4) if sum(each) == 4)
        ends = [end for start in starts if (end := _played(start, rank, story)) and end[0] == split[0]]
        deals = [deal | {rank: end} for deal in deals for end in ends]
        deals = [each for each in deals if all(_size(each, seat) <= sizes[seat] for seat in range(4))]
    return deals


def _played(start, rank, story):
    held = list(start)
    for asker, target, asked, handed in story:
        if asked == rank:
            if not held[asker] or held[target] != handed or held[asker] + handed == 4:
                return None
            held[asker], held[target] = held[asker] + handed, 0
    return tuple(held)


def _size(deal, seat):
    return sum(each[seat] for each in deal.values())


def _books(deal):
    return sum(each[0] == 4 for each in deal.values())


def _taken(deal, seat, rank):
    held = list(deal[rank])
    held[0], held[seat] = held[0] + held[seat], 0
    return deal | {rank: tuple(held)}


def _asks(deal):
    return [(seat, rank) for rank in deal if 0 < deal[rank][0] < 4 for seat in (1, 2, 3) if _size(deal, seat)]


def _needs_no_guess(deals, goal):
    if _books(deals[0]) >= goal:
        return True
    return any(
        all(
            _needs_no_guess([_taken(deal, seat, rank) for deal in deals if deal[rank][seat] == count], goal)
            for count in {deal[rank][seat] for deal in deals}
        )
        for seat, rank in _asks(deals[0])
        if all(deal[rank][seat] for deal in deals)
    )


def _plain_memory(true, story, goal):
    if _books(true) >= goal:
        return Fraction(1)
    gone = {(target, rank) for _, target, rank, _ in story}
    asks = [each for each in _asks(true) if each not in gone]
    asks = [each for each in asks if each in {(asker, rank) for asker, _, rank, _ in story}][:1] or asks
    return sum(
        _plain_memory(_taken(true, seat, rank), [*story, (0, seat, rank, 1)], goal)
        for seat, rank in asks
        if true[rank][seat]
    ) / Fraction(len(asks))


def _check_reason(reason, seat, rank, deals, story):
    """Each fact must hold in every deal, and the facts together must force the ask."""
    missing, name = 4 - deals[0][rank][0], next(each for each in SEATS if SEATS[each] == seat)
    if found := re.fullmatch(rf"{name} asked for (\w+), so must have some\.", reason):
        assert MARKS[found[1]] == rank and any(each[0] == seat and each[2] == rank for each in story)
    elif found := re.fullmatch(
        rf"{name} has (\d+) cards?\. The asks .* elsewhere, which leaves (\w+)\.", reason
    ):
        assert MARKS[found[2]] == rank and all(deal[rank][seat] == int(found[1]) for deal in deals)
    elif found := re.fullmatch(
        rf"{name} has (\d+) cards?\. Other kinds .* only (\d+) of them \((.*)\), so the rest are (\w+)\.",
        reason,
    ):
        most = {MARKS[plural]: int(count) for plural, count in re.findall(r"(\w+) ×(\d)", found[3])}
        assert MARKS[found[4]] == rank and int(found[2]) == sum(most.values()) < int(found[1]) == _size(
            deals[0], seat
        )
        assert all(
            deal[other][seat] <= most.get(other, 0) for deal in deals for other in deal if other != rank
        )
    else:
        ending = rf"That leaves {name}|You need {missing}, so {name} must have some"
        one, other, end = re.fullmatch(rf"(.*), and ((?:Ana|Leo|Max) .*)\. ({ending})\.", reason).groups()
        limits = dict(_limit(each, rank, deals, story) for each in (one, other))
        assert {seat, *limits} == {1, 2, 3} and sum(limits.values()) < (1 if "leaves" in end else missing)


def _limit(fact, rank, deals, story):
    name, said = fact.split(" ", 1)
    seat, most = SEATS[name], int(next(iter(re.findall(r"(\d+) card", said)), 0))
    if found := re.fullmatch(r"said no to (\w+)|has no (?!cards)(\w+) left", said):
        assert MARKS[found[1] or found[2]] == rank
        assert any((each[1], each[2], bool(each[3])) == (seat, rank, not found[1]) for each in story)
    elif found := re.fullmatch(
        r"has (?:nothing but the|at most \d+ cards? besides) (.*?)(?: that the asks show)?", said
    ):
        others = [MARKS[each] for each in re.split(", | and ", found[1])]
        assert all(any(each[0] == seat and each[2] == other for each in story) for other in others)
        assert all(_size(deal, seat) - sum(deal[other][seat] for other in others) <= most for deal in deals)
    else:
        assert re.fullmatch(r"has no cards left|has only \d+ cards?", said) and _size(deals[0], seat) == most
    assert all(deal[rank][seat] <= most for deal in deals)
    return seat, most
