"""Every name that a release had and the source no longer has. This must import nothing of the bot's."""

from typing import Literal, NamedTuple

How = Literal["same", "english", "lingo", "renamed"]


class Old(NamedTuple):
    how: How
    source: str  # what serves it, as `module:name`
    use: str  # what to use instead


def moved(module: str, same: str = "", /, how: How = "same", **called: str) -> dict[str, Old]:
    """Now in `module`: some under the `same` names, and others `called` something else.

    An "english" function has gained a first argument, the language. A "lingo" one calls that `words`.
    """
    called = {name: name for name in same.split()} | called
    return {old: Old(how, f"{module}:{new}", f"{module}.{new}") for old, new in called.items()}


def renamed(**called: str) -> dict[str, Old]:
    """Members of a class."""
    return {old: Old("renamed", new, f".{new}") for old, new in called.items()}


def adapted(place: str, /, **use: str) -> dict[str, Old]:
    """Served by the same names in `place`: a module of this package, or `module:Class` for members."""
    joint = "." if ":" in place else ":"
    return {old: Old("same", f"bot.compat.{place}{joint}{old}", new) for old, new in use.items()}


_DISPATCHER, _SHOWN = "bot.delivery.dispatcher.Dispatcher", "bot.delivery.shown"

# By old module, or by `module:Class` for members that a class of today has lost.
OLD_NAMES: dict[str, dict[str, Old]] = {
    "bot.client:GoFishBot": {
        **renamed(lingos="phrasebook", caretaker="recovery"),
        **adapted("tables:OldBot", desk=".changes and .timers"),
        **adapted("delivery:HasBoards", boards=".delivery"),
    },
    "bot.league.admin:Admin": adapted("league:OldAdmin", settings="bot.league.reports.Reports.settings"),
    "bot.league.calendar": moved("bot.league.zones", "zones_like"),
    "bot.opponents.advice": {
        **moved("bot.coach.costs", "NOTABLE_GAP"),
        **adapted("advice", hint="bot.coach.fishing.hint", review="bot.coach.fishing.review"),
        **adapted("advice", Prospect="bot.coach.reasons.Advice", Slip="bot.coach.reasons.Slip"),
        **adapted("advice", Review="bot.coach.reasons.Review"),
    },
    "bot.tables.actions:Tables": adapted(
        "tables:OldTables",
        move=".play",
        come_back=".attend",
        look=".current",
        shown="TableCache.mark_shown",
        pace="Changes.pace",
        preferences=".people.preferences",
        prefer=".people.prefer",
        note_orders_offered=".people.note_orders_offered",
        apply_preferences=".people.apply_preferences",
    ),
    "bot.tables.caretaker": {
        **moved("bot.tables.recovery", "log KEEP_DAYS SECOND_LOOK"),
        **adapted("tables", Caretaker="bot.tables.recovery.Recovery"),
    },
    "bot.tables.desk": {
        **moved("bot.tables.changes", "Change Repeated"),
        **moved("bot.tables.timers", "log RETRY_SECONDS FAULT_SECONDS"),
        **adapted("tables", Desk="bot.tables.changes.Changes and bot.tables.timers.Timers"),
    },
    "bot.tables.scene": adapted("tables", Caller="bot.tables.scene.Actor", Announcer="Changes.news.listen"),
    "bot.tables.service": adapted("tables", Tables="bot.tables.actions.Tables"),
    "bot.tables.shelf": {
        **moved("bot.tables.cache", "log IDLE_SECONDS SWEEP_SECONDS MARK_SECONDS MARKS_AT_ONCE BUSY_TABLES"),
        **adapted("tables", Shelf="bot.tables.cache.TableCache"),
    },
    "bot.tables.store": moved("bot.tables.store", Held="LoadedTable"),
    "bot.ui.allowance": moved("cogs.allowance", "Allowance"),
    "bot.ui.art.race": moved("bot.ui.art.race", how="english", draw_race="race_picture"),
    "bot.ui.boards": moved("bot.delivery.follower", "log") | adapted("delivery", Boards=_DISPATCHER),
    "bot.ui.emojis": {
        **moved("bot.delivery.emojis", "log"),
        **adapted("delivery", load_emojis="bot.delivery.emojis.load_emojis"),
    },
    "bot.ui.exchange": {
        **moved("bot.delivery.responder", "log DEFER_AFTER"),
        **moved("bot.delivery.sender", "NO_PINGS"),
        **adapted("exchange", Exchange="bot.delivery.responder.Responder", Redraw=f"{_SHOWN}.Message"),
        **adapted("exchange", pings="bot.delivery.sender.Sender.ping", uploads="bot.ui.screen.Upload"),
    },
    "bot.ui.herald": {
        **moved("bot.delivery.herald", "log"),
        **adapted("delivery", ChannelHerald="bot.delivery.herald.ChannelHerald"),
    },
    "bot.ui.layout": {
        **moved("bot.ui.layout", how="english", named_button="verb_button"),
        **adapted("screens", View="bot.ui.screen.Screen"),
        **adapted("visits", files_note="bot.ui.layout.download"),
    },
    "bot.ui.lingo": {
        **moved("bot.ui.game_words", "Emojis BACK_EMOJI playing_card_emoji rainbow_emoji"),
        **moved("bot.ui.game_words", "colour_name colour_label", how="english"),
        **adapted("words", Lingo="bot.ui.game_words.GameWords", Lingos="bot.ui.phrasebook.Phrasebook"),
        **adapted("words", PlayingCards="bot.ui.games.playing_cards.PlayingCards"),
        **adapted("words", RainbowCards="bot.ui.games.rainbow.RainbowCards"),
        **adapted("words", FamilyCards="bot.ui.games.family.FamilyCards"),
    },
    "bot.ui.narration": moved("bot.ui.story", "narrate", how="lingo"),
    "bot.ui.reading": moved(
        "bot.language.reading",
        "tokens read_rank read_playing_card read_family read_family_card",
        how="english",
    ),
    "bot.ui.refusals": adapted("words", explain="bot.ui.refusals.refusal_text"),
    "bot.ui.screens": {},
    "bot.ui.screens.admin": moved("bot.ui.admin", "settings_screen games_screen", how="english"),
    "bot.ui.screens.advice": adapted(
        "advice", hint_text="bot.ui.advice.hint_text", review_screen="bot.ui.advice.review_screen"
    ),
    "bot.ui.screens.hand": {
        **moved("bot.ui.options", "orders_offer options_screen", how="english"),
        **adapted("screens", hand_screen="bot.ui.hand.hand_screen"),
    },
    "bot.ui.screens.league": {
        **moved("bot.ui.league", "EVERY_GAME_OPTION RACE_FILE"),
        **moved("bot.ui.league", "season_label season_end name_in", how="english"),
        **moved("bot.ui.league", "leaderboard_screen crowning_screen", how="english"),
        **moved("bot.ui.stats", "stats_screen", how="english"),
    },
    "bot.ui.screens.lobby": {
        **moved("bot.tables.presets", "LAST_PLAYED"),
        **moved("bot.ui.lobby", "lobby_screen dealt_screen", how="lingo"),
        **adapted("screens", setup_screen="bot.ui.setup.setup_screen"),
    },
    "bot.ui.screens.result": {
        **moved("bot.ui.result", "LAST_BOOK"),
        **moved("bot.ui.result", "medal", how="english"),
        **moved("bot.ui.result", "closed_screen", how="lingo"),
        **adapted("screens", result_screen="bot.ui.result.result_screen"),
    },
    "bot.ui.screens.rules": {
        **moved("bot.ui.rules", "sentences in_force rules_screen", how="lingo"),
        **moved("bot.ui.rules", "action_cards_screen help_screen", how="english"),
    },
    "bot.ui.screens.story": moved("bot.ui.highlights", how="lingo", story="highlights"),
    "bot.ui.screens.table": {
        **moved("bot.ui.story", "last_turn_began"),
        **moved("bot.ui.table", "answer_buttons", how="english"),
        **moved("bot.ui.table", "why_it_ended recent_screen", how="lingo"),
        **moved("bot.ui.books", "books_screen", how="lingo"),
        **adapted("screens", table_screen="bot.ui.table.table_screen"),
    },
    "bot.ui.stage": {
        **moved("bot.delivery.responder", "TOKEN_SECONDS"),
        **moved("bot.delivery.plan", "SLOW_TURN"),
        **adapted("stage", Stage=f"{_SHOWN}.Shown", Panel=f"{_SHOWN}.Drawing"),
        **adapted("stage", WATCHING_SECONDS=f"{_SHOWN}.PATIENCE"),
        **adapted("screens", public_screen="bot.ui.showing.public_screen"),
    },
    "bot.ui.text": moved(
        "bot.language.catalogue",
        how="english",
        listing="Language.listing",
        duration="Language.duration",
        ordinal="Language.ordinal",
    ),
    "bot.ui.trouble": {
        **moved("bot.delivery.failures", "DISCORD_FAULTS NEEDED classify describe", Trouble="Failure"),
        **adapted("delivery", require_permissions="bot.delivery.failures.missing_permissions"),
    },
    "bot.ui.words": adapted(
        "words",
        WORDS="bot.language.catalogue.english().entries",
        say="bot.language.catalogue.english().say",
        vocabulary="bot.language.catalogue.english().vocabulary",
    ),
    "cogs.hands": adapted(
        "visits",
        Unfinished="bot.ui.hand.Focus",
        own_scene="cogs.hands.attend_seat",
        open_hand="Visit.deliver",
        make_move="cogs.hands.play_move",
        answering="cogs.hands.play_move",
    ),
    "cogs.league": moved("cogs.managing", "confirm_new_season cancel"),
    "cogs.lobby": moved(
        "cogs.setup",
        "pick_preset open_setup pick_game pick_option pick_length add_chosen_computer remove mark_casual",
    )
    | moved("cogs.threads", "start_in_thread"),
    "cogs.options": moved("cogs.options", how="english", read_season="find_season"),
    "cogs.services": {
        **moved("cogs.visit", "log"),
        **moved("cogs.visit", how="english", display_name="shown_name"),
        **adapted("visits", Services="cogs.visit.Services", Visit="cogs.visit.Visit"),
        **adapted("visits", Announce="Visit.deliver"),
    },
    "cogs.taps": adapted("visits", tap_item="cogs.taps.Taps"),
    "cogs.visit:Services": {
        **renamed(lingos="phrasebook"),
        **adapted("delivery:HasBoards", boards=".delivery"),
    },
    "cogs.visit:Visit": {
        **renamed(require_voice="require_access"),
        **adapted("visits:OldVisit", caller=".actor", come_back="Tables.attend", slim="nothing in its place"),
    },
}
