"""The rules of practice. They change the store, and know nothing of Telegram or of wording."""
