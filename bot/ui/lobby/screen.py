"""Draws the lobby."""

from bot.engine.games import GOAL_OPTIONS
from bot.engine.rules import MIN_PLAYERS
from bot.language.catalogue import Language
from bot.tables.model import Invitation, Player, Table
from bot.tables.scene import Scene
from bot.tables.steps.lobby import ANYONE_DEALS_AFTER
from bot.tables.steps.presets import LAST_PLAYED, SERVER, presets_on
from bot.ui.games.words import GameWords
from bot.ui.layout import GREY, Block, Button, Option, acting_menu, card, divider, note, verb_button
from bot.ui.lobby.gathering import here_button, reply_buttons
from bot.ui.phrasebook import Phrasebook
from bot.ui.screen import Screen
from bot.ui.table.public import crowned
from bot.ui.table.rules import unusual
from bot.ui.table.teams import team_name
from bot.ui.text import bold, dotted, lines, plain, small, time_of_day, when

INVITE, ADD_COMPUTER, HOW_TO_PLAY, LEAVE = "invite", "computer", "rules", "leave"
FILL, SHUFFLE = "fill", "shuffle"


_FIRST_GAMES = ("go_fish", "rainbow", "literature")


def lobby_screen(scene: Scene, phrasebook: Phrasebook, generation: int = 0) -> Screen:
    table, words = scene.table, phrasebook.at(scene)
    host = plain(table.host_name)
    if table.challenge:
        return _challenge_screen(table, words, table.challenge)
    seated = words.say("lobby.seated", count=len(table.players), most=table.rules.max_players)
    if table.roll_call:
        prompt = None
    elif not table.can_deal:
        prompt = words.say("lobby.waiting_for_teams" if table.rules.teams else "lobby.waiting")
    else:
        opens = time_of_day(table.opened_at + ANYONE_DEALS_AFTER)
        prompt = words.say("lobby.ready", host=f"**{host}**", when=opens)
    calling = [verb_button(words, "call", table.id)] if table.may_call else []
    return card(
        lines(words.say("lobby.wants", name=host, title=plain(words.title)), *_rules(table, words)),
        divider(),
        lines(seated, *_seats(words, table), *(_guest_line(words, each) for each in table.invitations)),
        lines(
            stakes(words, table),
            small(prompt) if prompt else _roll_call(words, table),
            small(words.tip(table)),
        ),
        *_buttons(words, table),
        None if table.roll_call else [*calling, *_moving(words, table)],
        game_menu(scene, phrasebook, generation),
        _more(scene, words, generation),
    )


def _challenge_screen(table: Table, words: GameWords, challenge: Invitation) -> Screen:
    names = {"host": bold(challenge.sender_name), "guest": bold(challenge.name)}
    lapses = small(words.say("lobby.challenge_lapses", when=when(table.deadline)))
    answers = [here_button(words, table)] if table.roll_call else reply_buttons(words, table)
    slower = _moving(words, table) if table.is_slow else [verb_button(words, "slow", table.id)]
    return card(
        lines(words.say("lobby.heading", title=plain(words.title)), *_rules(table, words)),
        divider(),
        words.say("lobby.challenge", **names),
        lines(stakes(words, table), _roll_call(words, table) if table.roll_call else lapses),
        [*answers, verb_button(words, "withdraw", table.id)],
        None if table.roll_call else slower,
    )


def _moving(words: Language, table: Table) -> list[Button]:
    """Offers a thread to a slow game, which would otherwise hold its channel for weeks."""
    is_in_the_way = table.is_slow and not table.venue.parent_id
    return [verb_button(words, "move_to_thread", table.id)] if is_in_the_way else []


def game_menu(scene: Scene, phrasebook: Phrasebook, generation: int) -> Block:
    games = sorted(phrasebook.catalogue, key=lambda game: (*_FIRST_GAMES, game.id).index(game.id))
    options = [Option(phrasebook[game].title, game.id, phrasebook[game].about()[:100]) for game in games]
    prompt = phrasebook.language.say("setup.game")
    return acting_menu("game", scene.table.id, generation, prompt, options, scene.game.id)


def _rules(table: Table, words: GameWords) -> list[str | None]:
    on = [words.say(f"preset.{name}.name") for name in presets_on(table.setup, words.game)]
    return [
        words.how_to_win(table.rules),
        words.say("lobby.presets_on", names=dotted(*on)) if on else None,
        small(" ".join(unusual(table, words))),
        what_was_dropped(table, words),
    ]


def what_was_dropped(table: Table, words: GameWords) -> str | None:
    named = []
    for each in table.setup.dropped:
        if each.name == "turn_seconds":
            rule = words.say("setup.turn_seconds", time=words.duration(int(each.value)))
        elif each.name in GOAL_OPTIONS:
            key = "setup.to_points" if each.name == "to_points" else "setup.rounds"
            rule = words.say(key, count=each.value)
        else:
            rule = words.say(f"option.{each.name}.{each.value}.brief", book=words.book, pond=words.the_pond)
        named.append(words.say("lobby.servers_rule", rule=rule) if each.origin == SERVER else rule)
    return words.say("lobby.dropped", rules=dotted(*named)) if named else None


def stakes(words: Language, table: Table) -> str:
    if table.unranked:
        return words.say("lobby.unranked", why=words.say(f"unranked.{table.unranked}"))
    return words.say("lobby.ranked")


def dealt_screen(scene: Scene, words: GameWords) -> Screen:
    """Draws what the lobby shrinks to once the game has moved on."""
    names = words.listing(plain(player.name) for player in scene.table.players)
    rules = " ".join(unusual(scene.table, words))
    heading = words.say("lobby.dealt", title=plain(words.title), names=names)
    return card(lines(heading, small(rules)), accent=GREY)


def arrival_screen(before: Table, scene: Scene, words: Language) -> Screen | None:
    """Draws one line for somebody who has sat down, or for a roll call, if that is what has changed."""
    table, players = scene.table, scene.table.players
    if table.roll_call and len(players) == len(before.players):
        return note(_roll_call(words, table))
    if len(players) <= len(before.players):
        return None
    key, player = "lobby.computer_joined" if players[-1].level else "lobby.joined", players[-1]
    return note(words.say(key, name=bold(player.name), vary=len(players)))


def _buttons(words: GameWords, table: Table) -> list[list[Button]]:
    join = verb_button(words, "join", table.id, style="primary")
    setup = verb_button(words, "setup", table.id)
    leave = verb_button(words, "leave", table.id)
    deal = verb_button(words, "deal", table.id, style="success")
    if table.roll_call:
        return [[here_button(words, table), join, leave]]
    if table.rules.teams:
        onward = deal if table.can_deal else verb_button(words, "fill", table.id, style="success")
        return [[join, verb_button(words, "switch", table.id), setup, onward]]
    if len(table.players) < MIN_PLAYERS:
        return [[join, setup, verb_button(words, "solo", table.id, style="success")]]
    if not words.ends_too_soon(table):
        return [[join, leave, setup, deal]]
    deal["label"] = words.say("button.deal_short")
    return [[join, leave, setup], [deal, verb_button(words, "deal_long", table.id, style="success")]]


def _more(scene: Scene, words: GameWords, generation: int) -> Block:
    table = scene.table
    names = [
        INVITE,
        ADD_COMPUTER,
        *([FILL, SHUFFLE] if table.rules.teams else []),
        *scene.game.presets,
        *([SERVER] if table.has_server_rules else []),
        *([LAST_PLAYED] if table.last_played else []),
        HOW_TO_PLAY,
        *([LEAVE] if len(table.players) < MIN_PLAYERS or table.rules.teams else []),
    ]
    options = [
        Option(words.say(f"preset.{name}.name"), name, words.say(f"preset.{name}.does")) for name in names
    ]
    return acting_menu("preset", table.id, generation, words.say("lobby.presets"), options)


def _roll_call(words: Language, table: Table) -> str:
    names = words.listing(bold(each.name) for each in table.players if each.user_id in table.roll_call)
    if table.challenge:
        return words.say("lobby.challenge_accepted", name=names, when=when(table.deadline))
    return words.say("lobby.roll_call", names=names, count=len(table.roll_call), when=when(table.deadline))


def _guest_line(words: Language, invitation: Invitation) -> str:
    key = "lobby.guest" if invitation.kept_until else "lobby.guest_no_seat"
    key = "lobby.guest_declined" if invitation.declined else key
    return small(words.say(key, name=plain(invitation.name), until=time_of_day(invitation.kept_until)))


def _seats(words: Language, table: Table) -> list[str]:
    found = [] if table.rules.teams else [_seat_line(words, table, player) for player in table.players]
    for team in range(table.rules.teams):
        seated = [_seat_line(words, table, player) for player in table.players if player.team == team]
        found += [f"**{team_name(words, team)}**", *(seated or [small(words.say("team.empty"))])]
    return found


def _seat_line(words: Language, table: Table, player: Player) -> str:
    if player.level:
        level = words.say(f"level.{player.level}.name")
        return words.say("lobby.computer", name=plain(player.name), level=level)
    name = crowned(words, plain(player.name), player.crowned)
    return words.say("lobby.host", name=name) if player.user_id == table.host else name
