"""The yardstick: a discord.py bot whose /ask only replies, on the same event loop as the real one."""

import os

import discord
import uvloop

client = discord.Client(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def ask(interaction: discord.Interaction, player: discord.User, rank: str) -> None:
    await interaction.response.send_message(
        f"{interaction.user.name} asks {player.name} for {rank}. Go Fish!"
    )


async def main() -> None:
    async with client:
        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    uvloop.run(main())
