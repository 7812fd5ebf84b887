"""Lists what each kind of game says and shows in its own way. `bot.ui.phrasebook` lists them."""
