"""A game night at a club, played by taps."""

from random import Random

from bot.league.recording import Venue
from tests.kit.tapping import tap_a_move


class Evening:
    def __init__(self, club):
        self.club, self.home, self.rng = club, club.channel, Random(1)

    async def open(self, people, **options):
        club = self.club
        while len(club.people) < people:
            club.people.append(club.guild.add_member(club.env.create_user(f"Guest {len(club.people)}")))
        await club.prefer_emojis()
        await club.run(club.north, "night start", **options)
        for person in club.people[1:people]:
            await self.tap(person, "Join")

    async def dealt(self, people, **options):
        await self.open(people, **options)
        await self.tap(self.club.north, "Deal now")

    @property
    def message(self):
        (message,) = [seen for seen in self.club.messages(self.home) if "## 🌙 Game night" in seen.text]
        return message

    @property
    def podium(self):
        (message,) = [seen for seen in self.club.messages(self.home) if "the night!" in seen.text]
        return message

    async def tap(self, who, label):
        return await self.club.tap(who, label, self.message)

    async def night(self):
        return await self.club.bot.services.nights._store.latest_in(
            Venue(self.club.guild.id, self.home.id, None)
        )

    def place(self, match):
        return next(each for each in (self.home, *self.home.threads) if each.id == match.channel_id)

    async def seated(self):
        """Everybody at an open table, by the tables themselves."""
        tables = [await self.club.saved(place) for place in (self.home, *self.home.threads)]
        return sorted(player.name for saved in tables if saved for player in saved.table.players)

    async def play(self, match):
        club, opened = self.club, set()
        club.channel = self.place(match)
        while saved := await club.saved():
            who = club.person(saved.table.players[saved.series.state.turn].user_id)
            if who.id not in opened:
                opened.add(who.id)
                await club.tap(who, "My hand")
            await tap_a_move(club, who, self.rng, luck=0.8)
        result, club.channel = club.messages()[-1], self.home
        return result

    async def play_round(self):
        for match in (await self.night()).unsettled:
            await self.play(match)

    async def give_everyone_a_turn(self):
        """At the only table, with asks that miss wherever they can."""
        while min(player.turns for player in (await self.club.saved()).table.players) < 2:
            saved = await self.club.saved()
            turn, state = saved.series.state.turn, saved.series.state
            ranks = [card // 4 for card in state.hands[turn]]
            target = (turn + 1) % len(state.hands)
            rank = min(ranks, key=lambda rank: sum(card // 4 == rank for card in state.hands[target]))
            who, whom = (self.club.person(saved.table.players[seat].user_id) for seat in (turn, target))
            await self.club.ask(who, whom, "23456789TJQKA"[rank])

    async def end(self, who):
        question = await self.club.run(who, "night end")
        await self.club.tap(who, "End the night", question)
        return question.text

    async def stop(self, table_id="all", who=None):
        who = who or self.club.manager
        return await self.club.pick(who, "night_stop", table_id, await self.tap(who, "Host…"))
