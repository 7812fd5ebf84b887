"""Gives hints and reviews for Go Fish, Rainbow Fish and the family games."""

from random import Random

from bot.coach.costs import Costs
from bot.coach.evidence import against, explain, in_favour
from bot.coach.reasons import Advice, Moment, Review, Slip
from bot.coach.replay import ended_turn, positions
from bot.engine.actions import Answer, Ask
from bot.engine.events import Asked
from bot.engine.play import legal_actions
from bot.engine.view import PlayerView
from bot.opponents.features import Position
from bot.opponents.players import best_of, remember


def hint(view: PlayerView) -> Advice:
    """Returns `hard`'s pick of the moves that a review would pass, as `hard` itself may sit on a sure hit."""
    position, actions = Position(view, remember(view)), legal_actions(view)
    costs = Costs(position, actions)
    sound = [action for action in actions if not costs.of(action)]
    hopeful = [action for action in sound if costs.chances.get(action) != 0]
    return in_favour(explain(position, best_of(hopeful or sound, position, Random(view.decision))))


def review(view: PlayerView, hand_number: int = 1) -> Review:
    """Reviews one hand from its events. A move on turn costs nothing while the turn goes on."""
    assert view.seat is not None
    found = Review()
    for position, decision in positions(view.rules, view.seat, len(view.sizes), view.events):
        actions, made = legal_actions(position.view), decision.action
        if len(actions) < 2:
            continue
        costs = Costs(position, actions)
        is_final = isinstance(made, Answer) or ended_turn(view.events, decision)
        loss, slips = costs.of(made) if is_final else None, []
        if loss:
            worse = against(explain(position, made), view.seat)
            better = in_favour(explain(position, loss.better))
            slips = [Slip(moment_of(position.view, hand_number), worse, better, loss.points)]
        is_sure = isinstance(made, Ask) and costs.chances[made] == 1
        found = found.plus(Review(1, is_sure, bool(loss and loss.is_sure_hit), tuple(slips)))
    return found


def moment_of(view: PlayerView, hand_number: int) -> Moment:
    last_ask = next((event for event in reversed(view.events) if isinstance(event, Asked)), None)
    return Moment(hand_number, len(view.events), view.stock, tuple(sorted(view.hand)), last_ask)
