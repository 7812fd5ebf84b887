"""While a deploy overlaps, what the later release has written is left alone."""

import pytest

NEWER = "A newer version of me"


async def rows(club):
    return [await club.sql(f"SELECT * FROM {name}") for name in ("tables", "people", "leagues", "nights")]


@pytest.mark.parametrize(
    "changes",
    [
        ["UPDATE tables SET format = 99"],
        ["""UPDATE tables SET snapshot = replace(snapshot, '"away":', '"mood":1,"away":')"""],
        [
            """UPDATE tables SET log = log || '["Cheered"]'""",
            "UPDATE alembic_version SET version_num = '9999'",
        ],
    ],
    ids=["format", "field", "event"],
)
async def test_a_table_is_not_set_aside(club, changes):
    await club.at("7H 2C / 7S 3C | pond 9C")
    ((version,),) = await club.sql("SELECT * FROM alembic_version")
    for change in changes:
        await club.sql(change)
    club.bot.parts.cache.drop(club.channel.id)
    before = await rows(club)
    reply = await club.ask(club.north, club.south, "7")
    after = await rows(club)
    await club.sql(f"UPDATE alembic_version SET version_num = '{version}'")
    assert reply.ephemeral and NEWER in reply.text and after == before
    club.errors.clear()


async def test_options_and_settings_are_not_overwritten(club):
    options = await club.run(club.north, "fish options")
    await club.run(club.manager, "league digest", on=True)
    await club.sql("""UPDATE people SET preferences = '{"sound":true}'""")
    await club.sql("""UPDATE leagues SET settings = '{"sound":true}'""")
    before = await rows(club)
    await club.pick(club.north, "ping", "never", options)
    assert NEWER in (await club.run(club.manager, "league timezone", zone="Europe/Berlin")).text
    assert await rows(club) == before
    club.errors.clear()
