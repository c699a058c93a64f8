"""Delivers problems: the command line, the Telegram bot, its store and the sandbox."""
