"""Coming and going."""

from dataclasses import replace

from bot.engine.refusal import Refusal
from bot.nights.model import MOST_PEOPLE, Entrant, Match, Night, Round
from bot.tables.lobby import unique_name


def join(night: Night, user_id: int, name: str, now: float) -> Night:
    """Also how somebody who is in already says that they are here."""
    entrant = night.entrant(user_id)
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
    if any(user_id in _people(each) for each in night.rounds):
        return night.with_entrant(user_id, out="left", asked=False)
    return replace(night, entrants=tuple(each for each in night.entrants if each is not entrant))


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
    entrants = tuple(
        Entrant(alias, name, 0.0, "left") if each.user_id == user_id else each for each in night.entrants
    )
    return replace(night, host=other(night.host), entrants=entrants, rounds=rounds)


def _people(seated: Round) -> list[int | None]:
    return [seated.bye, *(person for match in seated.matches for person in match.people)]
