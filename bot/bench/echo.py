"""The yardstick: a bot that says each message back, and stores nothing."""

from telegram import Update
from telegram.ext import Application, MessageHandler, filters

from bot.settings import Settings


async def _echo(update: Update, _: object) -> None:
    if update.message and update.message.text:
        await update.message.reply_text(update.message.text)


def main() -> None:
    settings = Settings.from_environment()
    builder = Application.builder().token(settings.token).base_url(f"{settings.api_url}/bot")
    # One update at a time is the library's default, and on loopback also its fastest way.
    application = builder.build()
    application.add_handler(MessageHandler(filters.TEXT, _echo))
    application.run_polling()


if __name__ == "__main__":
    main()
