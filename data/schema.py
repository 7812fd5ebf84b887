"""Describes the tables, whose times are Unix seconds. A change needs a migration in migrations/versions."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, Table, Text

metadata = MetaData()


def _key(name: str, kind: Any = BigInteger) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


identity = Table(
    "identity",
    metadata,
    _key("only_row", Integer),
    *_required(Text, "database_id"),
    *_required(BigInteger, "application_id"),
    Column("path", Text),  # in a copy: the file that it was taken of
)

erasures = Table("erasures", metadata, _key("mark", Text))

tables = Table(
    "tables",
    metadata,
    _key("id", Text),
    *_required(BigInteger, "guild_id", "channel_id"),
    Column("parent_id", BigInteger),
    # The channel's id while the table is open: its uniqueness is "one table for each channel".
    Column("open_in", BigInteger),
    *_required(Integer, "revision", "shown", "format"),
    Column("message_id", BigInteger),
    Column("wake_at", Double),
    Column("ended_at", Double),
    *_required(Boolean, "set_aside"),
    *_required(Text, "snapshot", "log"),
    Column("notes", Text),  # delivery's, on what else the channel has been shown
    Index("tables_open_in", "open_in", unique=True),
    Index("tables_guild", "guild_id"),
    Index("tables_ended", "ended_at"),
)

earlier_hands = Table(
    "earlier_hands",
    metadata,
    _key("table_id", Text),
    _key("revision", Integer),  # at which the next hand was dealt
    *_required(BigInteger, "guild_id"),
    *_required(Text, "log"),
)

channels = Table(
    "channels",
    metadata,
    _key("channel_id"),
    *_required(BigInteger, "guild_id"),
    *_required(Text, "last_played"),
)

decks = Table("decks", metadata, _key("key", Text), *_required(Text, "deck"))

people = Table("people", metadata, _key("user_id"), *_required(Text, "preferences"))

leagues = Table(
    "leagues",
    metadata,
    _key("guild_id"),
    *_required(Text, "settings"),
    # Careers are out of date while the first is ahead of the second.
    *_required(Integer, "recounts_asked", "recounts_done"),
    Column("removed_at", Double),
    Column("week_ends_at", Double),  # when `standings.last_place` is next brought up to date
    Column("digested_at", Double),  # when the last digest was due
    Column("role_trouble", Text),
)

seasons = Table(
    "seasons",
    metadata,
    _key("guild_id"),
    _key("number", Integer),
    Column("name", Text),
    *_required(Text, "schedule", "period"),
    *_required(Double, "starts_at"),
    Column("ends_at", Double),
    *_required(Boolean, "closed", "announced"),
    Column("scale", Text),  # of points, from its first game on
    Column("counted", Integer),  # likewise: how many of each player's best games count, where 0 is all
)

results = Table(
    "results",
    metadata,
    _key("guild_id"),
    _key("number", Integer),
    *_required(Text, "table_id", "game"),
    *_required(Integer, "season"),
    *_required(BigInteger, "channel_id"),
    *_required(Double, "ended_at"),
    *_required(Boolean, "voided"),
    Column("parent_id", BigInteger),
    Index("results_table", "table_id", unique=True),
    Index("results_season", "guild_id", "season", "number"),
    Index("results_ended", "guild_id", "ended_at"),
)

# A person who erased their data lives on here under a random negative id, so that others' ratings hold.
entries = Table(
    "entries",
    metadata,
    _key("user_id"),  # first, so that a person's history lies together
    _key("guild_id"),
    _key("result", Integer),
    *_required(Integer, "place", "points", "score", "books", "asks", "hits", "longest_run"),
    *_required(Boolean, "won", "forfeit"),
    Column("rating", Integer),  # after this game, unless that is void or the rating provisional
    Column("team", Integer),
    Column("unopposed", Boolean),  # every opponent forfeited
    Column("struck", Boolean),  # the game was voided with all of this player's
    Index("entries_result", "guild_id", "result"),
    sqlite_with_rowid=False,
)

# Sums of the entries. Season 0 is all time, and game "" is every game.
standings = Table(
    "standings",
    metadata,
    _key("guild_id"),
    _key("season", Integer),
    _key("game", Text),
    _key("user_id"),
    *_required(Integer, "points", "wins", "books", "games"),
    Column("last_place", Integer),  # as last week ended
    *_required(BigInteger, "all_points", "tiebreak_1", "tiebreak_2"),  # `points` are those that count
    Column("passed_over", Text),  # for the title, as they were off the board when the season ended
    Index("standings_order", "guild_id", "season", "game", "points", "tiebreak_1", "tiebreak_2", "games"),
    sqlite_with_rowid=False,
)

careers = Table(
    "careers",
    metadata,
    _key("guild_id"),
    _key("user_id"),
    *_required(Text, "name"),
    *_required(Double, "mu", "sigma"),
    *_required(Integer, "games", "asks", "hits", "longest_run", "streak", "best_streak"),
    Index("careers_user", "user_id"),
    sqlite_with_rowid=False,
)

game_ratings = Table(
    "game_ratings",
    metadata,
    _key("guild_id"),
    _key("user_id"),
    _key("game", Text),
    *_required(Double, "mu", "sigma"),
    *_required(Integer, "games"),
    sqlite_with_rowid=False,
)

bars = Table("bars", metadata, _key("guild_id"), _key("user_id"), *_required(Double, "until"))

# Derived from the standings.
titles = Table("titles", metadata, _key("guild_id"), _key("season", Integer), _key("user_id"))

hidden = Table("hidden", metadata, _key("guild_id"), _key("user_id"))

# Those whom the bot has given a champion's role, and must take it from.
role_holders = Table("role_holders", metadata, _key("guild_id"), _key("user_id"), _key("role_id"))

# Games of one person against computers, by the strongest of those.
ladder = Table(
    "ladder",
    metadata,
    _key("user_id"),
    _key("guild_id"),
    _key("game", Text),
    _key("level", Text),
    _key("hinted", Boolean),
    *_required(Integer, "games", "wins"),
)

audit = Table(
    "audit",
    metadata,
    _key("guild_id"),
    _key("number", Integer),
    *_required(Double, "at"),
    Column("user_id", BigInteger),
    *_required(Text, "action", "detail"),
)

nights = Table(
    "nights",
    metadata,
    _key("id", Text),
    *_required(BigInteger, "guild_id", "channel_id"),
    Column("open_in", BigInteger),  # as for a table: one night for each channel
    Column("ended_at", Double),
    *_required(Text, "snapshot"),
    Index("nights_open_in", "open_in", unique=True),
    Index("nights_channel", "channel_id"),
)

night_results = Table(
    "night_results",
    metadata,
    _key("guild_id"),
    _key("night_id", Text),
    Column("ended_at", Double),  # unknown for the oldest
    *_required(Boolean, "voided"),
)

night_scores = Table(
    "night_scores",
    metadata,
    _key("guild_id"),
    _key("night_id", Text),
    _key("table_id", Text),
    _key("user_id"),
    *_required(Integer, "points"),
    *_required(Boolean, "won", "played"),  # a bye is not played
    Index("night_scores_table", "table_id"),
    Index("night_scores_user", "user_id"),
)

# Derived from the scores.
night_winners = Table("night_winners", metadata, _key("user_id"), _key("guild_id"), _key("night_id", Text))

invitations = Table(
    "invitations",
    metadata,
    _key("occasion", Text),
    _key("user_id"),
    *_required(BigInteger, "sender_id", "guild_id"),
    *_required(Double, "at"),
    *_required(Text, "outcome"),
    Index("invitations_user", "user_id"),
    Index("invitations_sender", "sender_id"),
)

homes = Table(
    "homes",
    metadata,
    _key("guild_id"),
    Column("channel_id", BigInteger),
    Column("message_id", BigInteger),  # of the panel, until it is deleted
    Column("checksum", BigInteger),  # of what that shows
    Column("trouble", Text),
)

# Servers that have been greeted. The row for server 0 says since when that has been done.
greetings = Table("greetings", metadata, _key("guild_id"), *_required(Double, "at"))

call_wishes = Table(
    "call_wishes",
    metadata,
    _key("guild_id"),
    _key("user_id"),
    Column("until", Double),  # none for always
    *_required(Integer, "ignored"),  # calls in a row
    *_required(Double, "called_at"),
)

calls = Table(
    "calls",
    metadata,
    _key("table_id", Text),
    *_required(BigInteger, "guild_id", "channel_id", "caller_id"),
    *_required(Double, "at"),
    *_required(Boolean, "is_open"),  # until its message has been cleared away
    Column("message_id", BigInteger),
)

called = Table(
    "called",
    metadata,
    _key("user_id"),
    _key("table_id", Text),
    *_required(BigInteger, "guild_id"),
    *_required(Double, "at"),
    *_required(Boolean, "is_last"),  # unless they answer it
)

puzzles = Table("puzzles", metadata, _key("day", Text), *_required(Text, "fingerprint", "secret", "puzzle"))

puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    _key("user_id"),
    _key("day", Text),
    *_required(Text, "asks"),
    *_required(Integer, "misses"),
    Column("solved", Boolean),  # none until it ends
)

# Where somebody has played a day's puzzle, or shared it.
puzzle_players = Table(
    "puzzle_players",
    metadata,
    _key("guild_id"),
    _key("day", Text),
    _key("user_id"),
    *_required(Text, "name"),
    *_required(Boolean, "shared"),
    Index("puzzle_players_user", "user_id"),
)

# The days on which anybody solved the puzzle in a server.
solved_days = Table("solved_days", metadata, _key("guild_id"), _key("day", Text))

morning_posts = Table("morning_posts", metadata, _key("guild_id"), *_required(Text, "day"))

# When the bot has been running, so that a day without it breaks no streak.
uptimes = Table("uptimes", metadata, _key("began_at", Double), *_required(Double, "until"))
