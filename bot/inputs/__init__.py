"""Reading what operators write by hand: text files, `.env` lines and the names of settings."""
