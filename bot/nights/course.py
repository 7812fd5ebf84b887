"""Moves a night from stage to stage. Each function takes a night and returns the next."""

from dataclasses import replace
from random import Random

from bot.engine.events import Asked
from bot.engine.refusal import Refusal
from bot.engine.rules import MIN_PLAYERS
from bot.league.points import placings
from bot.nights import model
from bot.nights.model import Match, Night, Round, Score
from bot.nights.seating import seat
from bot.nights.standings import LEVEL_POINTS, scores_of, standings
from bot.tables.scene import Scene
from bot.timing import EARLY, MINUTE

_LATE = 30  # seconds past a deadline, which means that the bot was away and people could not act
_GRACE = 5 * MINUTE
_SLACK = 3


def advance(night: Night, now: float, rng: Random) -> Night:
    """Does what is due. This reads only stored state, so a late or repeated call does no harm."""
    due, late = now >= night.deadline - EARLY, now > night.deadline + _LATE
    match night.stage:
        case "signup" if night.planned and now > night.deadline + model.MISSED_AFTER:
            night = replace(night, stage="over", ending="missed")
        case "signup" if due and not night.is_held_up:
            night = _begin(night, now, rng)
        case "calling" if night.unanswered and night.posted.call < night.calls:
            pass  # nobody misses a question that has not been put
        case "calling" if late:
            night = _call(night, now, is_break=True)
        case "calling" if due or not (night.is_break or night.unanswered):
            night = _seat_round(night, now, rng)
        case "waiting" if len(night.present) >= MIN_PLAYERS:
            night = _call(night, now, is_break=True)
        case "waiting" if due:
            night = replace(night, stage="over", ending="too_few")
        case "playing" if not night.unsettled:
            night = _close_round(night, now)
        case "playing" if due:
            night = replace(night, deadline=now + _GRACE) if late else stop(night)
    if night.present and night.host not in (each.user_id for each in night.present):
        night = replace(night, host=night.present[0].user_id)
    return night


def deal(night: Night, now: float, rng: Random) -> Night:
    """Begins the next round ahead of its time."""
    if night.stage == "playing":
        raise Refusal("night_dealt")
    if night.is_held_up:
        raise Refusal("night_held_up")
    if len(night.present) < MIN_PLAYERS:
        raise Refusal("night_too_few")
    if night.stage == "calling" and night.unanswered:
        raise Refusal("night_unanswered", count=len(night.unanswered), at=int(night.deadline))
    return _begin(night, now, rng) if night.stage == "signup" else _seat_round(night, now, rng)


def stop(night: Night, table_id: str | None = None, by: int | None = None) -> Night:
    """Has one table, or all that are left, scored as they stand. Nobody stops their own."""
    for match in night.unsettled:
        if by in match.people and table_id == match.table_id:
            raise Refusal("night_own_table")
        if by not in match.people and table_id in (None, match.table_id):
            night = night.with_match(match.table_id, stopping=True)
    return night


def end(night: Night, by: int | None = None) -> Night:
    """Somebody who plays in the round can only make it the last."""
    if night.stage == "over":
        return night
    night = night if by and night.is_playing(by) else stop(night)
    return replace(night, ending="ended", stage="playing" if night.unsettled else "over")


def lose_channel(night: Night) -> Night:
    return night if night.stage == "over" else end(replace(night, weekly=None))


def call_off(night: Night) -> Night:
    return night if night.stage == "over" else replace(night, ending="called_off", stage="over", weekly=None)


def skip(night: Night) -> Night:
    if not (night.weekly and night.is_planned):
        raise Refusal("night_not_ahead")
    return replace(night, stage="over", ending="skipped")


def stop_repeating(night: Night) -> Night:
    """A night that has begun is played out, and any other is called off."""
    if night.weekly is None:
        raise Refusal("night_not_weekly")
    return call_off(night) if night.is_planned else replace(night, weekly=None)


def note_call(night: Night, call: int, ping_id: int | None, now: float) -> Night:
    """The time to answer runs from when the call went out. If it could not, nobody has to answer."""
    if call <= night.posted.call:
        return night
    night, delay = night.with_posted(call=call, ping_id=ping_id), now - night.called_at
    is_current = night.stage in ("calling", "waiting") and call == night.calls
    for each in night.unanswered if is_current and ping_id is None else ():
        night = night.with_entrant(each.user_id, asked=False)
    return replace(night, deadline=night.deadline + delay) if is_current and delay > _SLACK else night


def settle(night: Night, scene: Scene, ended_at: float) -> Night:
    """Takes in a table that has ended."""
    table = scene.table
    match = night.match(table.id)
    if match is None or match.outcome:
        return night
    for player in table.players:
        entrant = night.entrant(player.user_id or 0)
        if entrant and player.away:
            night = night.with_entrant(entrant.user_id, out=entrant.out or "away")
        elif entrant and not player.missed_in_a_row:
            night = night.with_entrant(entrant.user_id, seen_at=max(entrant.seen_at, ended_at))
    if table.closure not in (None, "stopped", "gone"):
        return night.with_match(table.id, dealt=True, outcome="unscored")
    if table.closure and not _everyone_had_a_turn(scene):
        if table.blockage:  # they never got their game
            return give_up(night.with_match(table.id, dealt=False), table.id)
        return night.with_match(table.id, dealt=True, outcome="too_soon")
    scores = scores_of(table.people, placings(scene.scores, table.forfeits, scene.tiebreaks))
    kept = tuple(score for score in scores if score.user_id in match.people)  # not anybody since erased
    outcome = "stopped" if table.closure else "finished"
    return night.with_match(table.id, dealt=True, outcome=outcome, scores=kept)


def _everyone_had_a_turn(scene: Scene) -> bool:
    """A turn that has only begun counts once its player has asked."""
    asked = {event.seat for event in scene.public_events if isinstance(event, Asked)}
    return all(
        seat in asked or player.turns > (seat == scene.view.turn)
        for seat, player in enumerate(scene.table.players)
    )


def give_up(night: Night, table_id: str) -> Night:
    """There is no game to score. Those who never got one stand level, through no fault of their own."""
    match = night.match(table_id)
    if match is None or match.outcome:
        return night
    if match.dealt:
        return night.with_match(table_id, outcome="unscored")
    level = tuple(Score(each.user_id, LEVEL_POINTS) for each in night.present if each.user_id in match.people)
    return night.with_match(table_id, outcome="undealt", scores=level)


def _begin(night: Night, now: float, rng: Random) -> Night:
    called = _call(night, now, is_break=False)
    return called if called.unanswered else _seat_round(night, now, rng)


def _call(night: Night, now: float, *, is_break: bool) -> Night:
    for each in night.present:
        night = night.with_entrant(each.user_id, asked=each.seen_at < now - model.SILENT_AFTER)
    deadline = now + (model.BREAK if is_break else model.ROLL_CALL)
    night = replace(night, stage="calling", calls=night.calls + 1, called_at=now)
    return replace(night, deadline=deadline, is_break=is_break)


def _seat_round(night: Night, now: float, rng: Random) -> Night:
    for each in night.unanswered:
        night = night.with_entrant(each.user_id, out="silent", asked=False)
    people = [each.user_id for each in night.present]
    if len(people) < MIN_PLAYERS:
        deadline = now + model.WAIT_FOR_PEOPLE
        return replace(night, stage="waiting", calls=night.calls + 1, called_at=now, deadline=deadline)
    places = {row.user_id: row.place for row in standings(night)}
    rng.shuffle(people)  # which draws the first round, and orders those who are level in later ones
    people.sort(key=lambda person: places.get(person, len(places) + 1))
    earlier = {frozenset(match.people) for each in night.rounds for match in each.matches}
    byes = [each.bye for each in night.rounds if each.bye]
    tables, bye = seat(people, night.seats, earlier, byes, night.length - len(night.rounds) - 1)
    matches = tuple(Match(f"{rng.getrandbits(60):015x}", table) for table in tables)
    rounds = (*night.rounds, Round(now, matches, bye))
    return replace(night, stage="playing", rounds=rounds, deadline=now + model.ROUND_LIMIT)


def _close_round(night: Night, now: float) -> Night:
    night = replace(night, lacks_threads=False)
    if not any(match.dealt for match in night.matches):  # it never began, so it is still to be played
        night = replace(night, rounds=night.rounds[:-1])
    if night.has_more_rounds:
        return _call(night, now, is_break=True)
    return replace(night, stage="over", ending=night.ending or "complete")
