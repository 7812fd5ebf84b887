"""The yardstick: a discord.py bot whose /ask only replies."""

import os

import discord

client = discord.Client(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def ask(interaction: discord.Interaction, player: discord.User, rank: str) -> None:
    await interaction.response.send_message(
        f"{interaction.user.name} asks {player.name} for {rank}. Go Fish!"
    )


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
