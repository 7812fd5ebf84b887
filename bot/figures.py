"""What /metrics reads from the running bot."""

import discord

from bot.delivery.dispatcher import Dispatcher
from bot.metrics import Metrics
from bot.tables.changes import Changes
from bot.tables.timers import Timers


def watch_figures(
    metrics: Metrics, client: discord.Client, changes: Changes, timers: Timers, delivery: Dispatcher
) -> None:
    watch, counts = metrics.watch, changes.counts
    watch("open_tables", "Tables with an alarm set", lambda: len(timers.alarms))
    watch("tables_in_memory", "Tables held in memory", lambda: len(changes.cache.tables))
    watch("changes_total", "Moves and other changes committed", lambda: counts["changes"])
    watch("games_total", "Games played to the end", lambda: counts["games"])
    watch("storage_errors_total", "Changes that the database failed", lambda: counts["storage_errors"])
    watch("announce_errors_total", "Announcements that Discord failed", lambda: delivery.failures)
    watch("queued_requests", "Requests waiting under Discord's limit", lambda: delivery.sender.budget.queued)
    watch("gateway_latency_seconds", "Time from a heartbeat to its answer", lambda: client.latency)
