"""Lets people join a night and leave it."""

from dataclasses import replace

from bot.engine.refusal import Refusal
from bot.nights.model import MOST_PEOPLE, Absence, Entrant, Match, Night, Round
from bot.tables.steps.names import unique_name
from data.masking import is_among, masked


def join(night: Night, user_id: int, name: str, now: float) -> Night:
    """This is also how somebody who is in already says that they are here."""
    entrant = night.entrant(user_id)
    if is_among(user_id, night.removed):
        raise Refusal("night_removed")
    if entrant is None or entrant.out:
        if not night.has_more_rounds:
            raise Refusal("night_last_round")
        if len(night.present) >= MOST_PEOPLE:
            raise Refusal("night_full", most=MOST_PEOPLE)
    if entrant:
        return night.with_entrant(user_id, out=None, asked=False, seen_at=now)
    name = unique_name(name, {each.name for each in night.entrants})
    return replace(night, entrants=(*night.entrants, Entrant(user_id, name, now)))


def leave(night: Night, user_id: int) -> Night:
    entrant = night.entrant(user_id)
    if entrant is None or entrant.out:
        raise Refusal("night_not_in")
    return _take_out(night, user_id, "left")


def remove(night: Night, user_id: int) -> Night:
    """They keep any points, and cannot join again."""
    if night.entrant(user_id) is None or user_id in night.removed:
        raise Refusal("night_already_out")
    return _take_out(replace(night, removed=(*night.removed, user_id)), user_id, "removed")


def _take_out(night: Night, user_id: int, why: Absence) -> Night:
    if any(user_id in _people(each) for each in night.rounds):
        return night.with_entrant(user_id, out=why, asked=False)
    night = replace(night, entrants=tuple(each for each in night.entrants if each.user_id != user_id))
    stays_open = night.entrants or (night.weekly and night.is_planned)
    return night if stays_open else replace(night, stage="over", ending="too_few")


def erased(night: Night, user_id: int, alias: int, name: str) -> Night:
    """Their scores stay under `alias`, since other people's places hang on them."""

    def other(person: int) -> int:
        return alias if person == user_id else person

    def match(old: Match) -> Match:
        scores = tuple(replace(score, user_id=other(score.user_id)) for score in old.scores)
        return replace(old, people=tuple(map(other, old.people)), scores=scores)

    if (entrant := night.entrant(user_id)) and not entrant.out:
        night = leave(night, user_id)
    rounds = tuple(
        Round(each.seated_at, tuple(map(match, each.matches)), each.bye and other(each.bye))
        for each in night.rounds
    )
    nameless = Entrant(alias, name, 0.0, "left")
    entrants = tuple(nameless if each.user_id == user_id else each for each in night.entrants)
    removed = tuple(masked(each) if each == user_id else each for each in night.removed)
    host = night.present[0].user_id if night.host == user_id and night.present else other(night.host)
    return replace(night, host=host, entrants=entrants, rounds=rounds, removed=removed)


def _people(seated: Round) -> list[int | None]:
    return [seated.bye, *(person for match in seated.matches for person in match.people)]
