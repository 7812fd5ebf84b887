"""Changes a table before the deal."""

from dataclasses import replace

from bot.engine.cards import Seat
from bot.engine.games import Choices, Game
from bot.engine.play import check_room
from bot.engine.refusal import Refusal
from bot.opponents.players import Level
from bot.tables.model import Player, Setup, Sitter, Table
from bot.tables.steps import presets, roll_call, teams
from bot.tables.steps.names import NAME_LENGTH, unique_name
from bot.tables.steps.step import Step
from bot.timing import MINUTE
from data.masking import is_among

ANYONE_DEALS_AFTER = 2 * MINUTE
_SITTERS_REMEMBERED = 10
COMPUTER_NAMES = ("Minnow", "Guppy", "Herring", "Pike", "Sprat", "Turbot", "Wrasse", "Bream", "Gudgeon")


def join(step: Step, user_id: int, name: str) -> None:
    if step.table.seat_of(user_id) is not None:
        raise Refusal("already_seated")
    table = step.table
    accepts = table.challenge is not None and user_id in table.invited
    if not accepts:
        require_lobby(step)
    if is_among(user_id, table.removed):
        raise Refusal("removed")
    seat_name = unique_name(name, {each.name for each in table.players})
    own_name = None if seat_name == name else name[:NAME_LENGTH]
    _seat(step, Player(seat_name, user_id, own_name=own_name, seen_at=step.now))
    step.table = replace(
        step.table,
        invitations=tuple(each for each in table.invitations if accepts or each.user_id != user_id),
        sitters=tuple(each for each in table.sitters if each.user_id != user_id),
        left_out=tuple(each for each in table.left_out if each != user_id),
    )
    if accepts:
        roll_call.deal_or_ask(step, user_id, roll_call.SILENT_AFTER)


def seat_computer(step: Step, user_id: int, level: Level) -> None:
    require_lobby(step)
    step.seat_of(user_id)
    require_host(step, user_id, patient=True)
    taken = {player.name for player in step.table.players}
    name = next((name for name in COMPUTER_NAMES if name not in taken), COMPUTER_NAMES[0])
    _seat(step, Player(unique_name(name, taken), level=level))


def fill(step: Step, user_id: int) -> None:
    """Fills the table with computers. A seat that is kept for somebody counts as theirs."""
    kept = step.table.rules.max_players - len(step.table.players) - step.table.free_seats(step.now)
    wanted = teams.empty_seats(step.table) - kept * bool(step.table.rules.teams)
    require_lobby(step)
    if wanted <= 0:
        raise Refusal("no_seat_to_fill")
    for _ in range(wanted):
        seat_computer(step, user_id, "normal")


def switch_team(step: Step, user_id: int) -> None:
    require_lobby(step)
    teams.switch(step, step.seat_of(user_id))


def shuffle_teams(step: Step, user_id: int) -> None:
    _require_own_lobby(step, user_id)
    teams.shuffle(step)


def remove(step: Step, user_id: int, who: str) -> None:
    """`who` is a person's id or a computer's name: seat numbers shift under an open menu."""
    _require_own_lobby(step, user_id)
    for seat, player in enumerate(step.table.players):
        if who == str(player.user_id or player.name):
            if player.user_id:
                step.table = replace(step.table, removed=(*step.table.removed, player.user_id))
            return unseat(step, seat)
    for sitter in step.table.sitters:
        if who == str(sitter.user_id):
            others = tuple(each for each in step.table.sitters if each != sitter)
            step.table = replace(step.table, removed=(*step.table.removed, sitter.user_id), sitters=others)
            return None
    raise Refusal("already_gone")


def get_up(step: Step, seat: Seat) -> None:
    player, challenge = step.table.players[seat], step.table.challenge
    if challenge:
        return step.close("declined" if player.user_id == challenge.user_id else "lobby_ended")
    sitter = Sitter(player.user_id or 0, player.name)
    step.table = replace(step.table, sitters=(*step.table.sitters[1 - _SITTERS_REMEMBERED :], sitter))
    return unseat(step, seat)


def unseat(step: Step, seat: Seat) -> None:
    step.table = replace(step.table, players=step.table.players[:seat] + step.table.players[seat + 1 :])
    people = step.table.people
    if not people:
        step.close("lobby_empty")
    elif step.table.host not in people:
        step.table = replace(step.table, host=people[0])


def leave_out_the_silent(step: Step) -> None:
    if step.table.challenge:
        step.close("challenger_silent")
    for user_id in step.table.roll_call:
        step.table = replace(step.table, left_out=(*step.table.left_out, user_id))
        unseat(step, step.seat_of(user_id))


def configure(step: Step, user_id: int, game: Game, setup: Setup) -> None:
    _require_own_lobby(step, user_id)
    rules, goal = game.resolve(setup.choices)
    check_room(rules, len(step.table.players))
    turn_seconds = int(setup.choices.get("turn_seconds", step.pace.turn))
    step.table = replace(step.table, setup=setup, rules=rules, goal=goal, turn_seconds=turn_seconds)
    teams.assign(step)


def use_preset(step: Step, user_id: int, name: str, server: Choices | None = None) -> None:
    old = step.table.setup
    configure(step, user_id, step.game, presets.with_preset(old, step.game, name, server or {}))
    was, now = (set(presets.CASUAL_PRESETS) & set(each.origins.values()) for each in (old, step.table.setup))
    if name in presets.CASUAL_PRESETS or (was and not now):
        mark_casual(step, user_id, bool(now))


def take_form(step: Step, user_id: int, game_id: str, filled: Choices) -> None:
    table, goal = step.table, step.table.goal
    if step.game.id != game_id:
        raise Refusal("old_form")
    in_force = {name: getattr(table.rules, name) for name in step.game.options}
    in_force |= {"to_points": goal.to_points} if goal.to_points else {"rounds": goal.rounds or 1}
    in_force["turn_seconds"] = table.turn_seconds
    setup = presets.with_form(table.setup, step.game, filled, in_force)
    if setup.choices != table.setup.choices or setup.dropped:
        configure(step, user_id, step.game, setup)


def deal_to_last_book(step: Step, user_id: int) -> None:
    step.seat_of(user_id)
    require_host(step, user_id, patient=True)
    use_preset(step, step.table.host, "last_book")
    deal(step, user_id)


def move_away(step: Step, user_id: int, thread_id: int) -> None:
    _require_undealt(step, user_id)
    step.close("moved")
    step.table = replace(step.table, moved_to=thread_id)


def make_slow(step: Step, user_id: int) -> None:
    """Gives a challenge day-long turns, and so a day in which to be accepted."""
    _require_undealt(step, user_id)
    setup = presets.with_preset(step.table.setup, step.game, "slow", {})
    step.table = replace(step.table, setup=setup, turn_seconds=int(setup.choices["turn_seconds"]))


def _require_own_lobby(step: Step, user_id: int) -> None:
    require_lobby(step)
    require_host(step, user_id)


def _require_undealt(step: Step, user_id: int) -> None:
    """Lets the host of a lobby through, and of a challenge that has yet to be accepted."""
    if step.table.stage != "lobby":
        raise Refusal("already_dealt")
    require_host(step, user_id)
    if step.table.roll_call:
        raise Refusal("roll_call_under_way", at=int(step.table.deadline))


def set_language(step: Step, user_id: int, code: str) -> None:
    _require_own_lobby(step, user_id)
    step.table = replace(step.table, language=code)


def mark_casual(step: Step, user_id: int, casual: bool) -> None:
    _require_own_lobby(step, user_id)
    step.table = replace(step.table, casual=casual)


def deal(step: Step, user_id: int) -> None:
    if user_id not in step.table.roll_call:
        require_lobby(step)
    step.seat_of(user_id)
    require_host(step, user_id, patient=True)
    # Whoever deals over the host's head must not take their silence for consent.
    roll_call.deal_or_ask(step, user_id, ANYONE_DEALS_AFTER)


def play_computer(step: Step, user_id: int) -> None:
    require_lobby(step)
    step.seat_of(user_id)
    if not step.table.is_solo:
        raise Refusal("others_joined")
    if not step.table.can_deal:
        fill(step, user_id)
    deal(step, user_id)


def require_host(step: Step, user_id: int, *, patient: bool = False) -> None:
    """`patient` lets any seated player act for a host who has kept the lobby waiting."""
    table = step.table
    if user_id == table.host:
        return
    if not patient:
        raise Refusal("host_only", host=table.host)
    if step.now < (opens := table.opened_at + ANYONE_DEALS_AFTER):
        raise Refusal("host_first", host=table.host, at=int(opens))


def require_lobby(step: Step) -> None:
    """A challenge stays as it was offered."""
    if step.table.stage != "lobby":
        raise Refusal("already_dealt")
    if challenge := step.table.challenge:
        if step.table.roll_call:
            raise Refusal("challenge_waits", host=challenge.sender_id, guest=challenge.user_id)
        raise Refusal("challenge_stands", host=challenge.sender_id, guest=challenge.user_id)


def require_seat_to_offer(table: Table, table_id: str | None, user_id: int, now: float) -> None:
    """Lets through somebody who sits in this very lobby, if it has room for another."""
    if table.id != table_id:
        raise Refusal("old_game")
    if table.stage != "lobby":
        raise Refusal("already_dealt")
    if user_id not in table.people:
        raise Refusal("not_seated_lobby")
    require_seat(table, now)


def require_seat(table: Table, now: float, user_id: int | None = None) -> None:
    rules = table.rules
    if len(table.players) >= rules.max_players:
        raise Refusal("needs_stock" if rules.needs_two_players else "table_full", most=rules.max_players)
    if table.free_seats(now, user_id) <= 0:
        kept = (each.kept_until for each in table.invited.values() if each.kept_until > now)
        raise Refusal("seats_kept", at=int(min(kept)) + 1)


def _seat(step: Step, player: Player) -> None:
    require_seat(step.table, step.now, player.user_id)
    step.table = replace(step.table, players=(*step.table.players, player))
    teams.assign(step)
