import asyncio

from bot.timing import Background


async def test_work_that_a_cancelled_task_begins_never_runs():
    background, ran = Background(), []

    async def follow_up():
        ran.append("after the stop")

    async def request():
        try:
            await asyncio.Event().wait()
        finally:
            background.run(follow_up())

    background.run(request())
    await background.stop(0.01)
    await asyncio.sleep(0)
    assert ran == []
