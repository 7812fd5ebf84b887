"""The only code that sends to Discord. `plan` decides, `sender` sends, and `shown` remembers."""
