"""A club's league: results to fill it, a manager's commands and the files that they send."""

from datetime import UTC, datetime

from tests.kit.league import add_result


async def add(club, scores, **more):
    """Record a result directly, for tests that need many."""
    scores = {getattr(person, "id", person): score for person, score in scores.items()}
    names = {person.id: person.name for person in club.people} | more.pop("names", {})
    more.setdefault("channel_id", club.channel.id)
    await add_result(
        club.bot.database, club.guild.id, scores, club.env.now().timestamp(), names=names, **more
    )


async def league(club, command, **options):
    reply = await club.run(club.manager, f"league {command}", **options)
    assert reply.ephemeral
    return reply


def files_of(club, reply):
    return {each.filename: club.env.backend.cdn.get(each.url) for each in club.read(reply).attachments}


async def wait_until(club, moment):
    await club.wait(_seconds_until(club, moment))


async def begin_at(club, moment):
    """Keeps the bot down until then, which spares the test months of its upkeep."""
    await club.restart(down_for=_seconds_until(club, moment))


def _seconds_until(club, moment):
    return (datetime.fromisoformat(moment).replace(tzinfo=UTC) - club.env.now()).total_seconds()


def crownings(club, channel=None):
    return [
        seen.text for seen in club.messages(channel) if "champion!" in seen.text or "champions!" in seen.text
    ]
