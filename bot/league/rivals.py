"""Works out what a result did to the race: whom each player passed, and who is next."""

from collections.abc import Mapping
from dataclasses import dataclass

from data.database import Connection
from data.rows import race_rows, result_rows
from data.rows.standing_rows import Board, Standing

_NAMED = 3


@dataclass(frozen=True, slots=True)
class Rival:
    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Race:
    passed: tuple[Rival, ...] = ()  # the best few
    passed_in_all: int = 0
    ahead: Rival | None = None
    gap: int = 0  # in points


async def race_of(
    connection: Connection,
    board: Board,
    user_id: int,
    before: Mapping[int, Standing],
    after: Mapping[int, Standing],
) -> Race:
    """`before` and `after` are the standings of everyone in the game. A newcomer has passed nobody."""
    own, passed, in_all = after[user_id].merit, [], 0
    if user_id in before:
        was = before[user_id].merit
        passed = [each for each in before if before[each].merit > was and after[each].merit < own]
        outsiders, in_all = await race_rows.between(connection, board, was, own, list(after), _NAMED)
        passed, in_all = [*passed, *outsiders][:_NAMED], in_all + len(passed)
    ahead = await race_rows.next_ahead(connection, board, own) if after[user_id].place > 1 else None
    named = [*passed, *(ahead or ())[:1]]
    careers = await result_rows.careers_of(connection, board.guild_id, named) if named else {}
    rivals = {each: Rival(each, career.name) for each, career in careers.items()}
    chased, gap = (rivals[ahead[0]], ahead[1] - own[0]) if ahead else (None, 0)
    return Race(tuple(rivals[each] for each in passed), in_all, chased, gap)
