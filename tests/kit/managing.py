"""A club's league: results to fill it, a manager's commands and the files that they send."""

from tests.kit.league import add_result


async def add(club, scores, **more):
    """Record a result directly, for tests that need many."""
    scores = {getattr(person, "id", person): score for person, score in scores.items()}
    names = {person.id: person.name for person in club.people} | more.pop("names", {})
    await add_result(
        club.bot.database, club.guild.id, scores, club.env.now().timestamp(), names=names, **more
    )


async def league(club, command, **options):
    reply = await club.run(club.manager, f"league {command}", **options)
    assert reply.ephemeral
    return reply


def files_of(club, reply):
    return {each.filename: club.env.backend.cdn.get(each.url) for each in club.read(reply).attachments}
