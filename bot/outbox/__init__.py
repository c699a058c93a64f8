"""From the store to Telegram: replies go out in order, at the pace that Telegram allows."""
