"""From Telegram to the handlers: updates are stored first, and then handled once each."""
