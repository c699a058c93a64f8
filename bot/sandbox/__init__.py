"""A local stand-in for Telegram: a strict Bot API for the bot, and a chat page for people."""
