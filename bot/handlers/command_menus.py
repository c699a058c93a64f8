"""The lists of commands that Telegram shows. They authorise nothing."""

import logging

from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from bot.chat.catalogue import DEFAULT_LANGUAGE, Catalogue, Catalogues
from bot.chat.replies import CommandMenu
from bot.groups.routes import GROUP_COMMANDS
from bot.handlers.routes import COMMANDS, STUDENT_COMMANDS

log = logging.getLogger(__name__)


async def publish_menus(bot: Bot, catalogues: Catalogues) -> None:
    menus = (
        (BotCommandScopeAllPrivateChats(), tuple(STUDENT_COMMANDS)),
        (BotCommandScopeAllGroupChats(), GROUP_COMMANDS),
    )
    for words in catalogues.all:
        language = None if words.lang == DEFAULT_LANGUAGE else words.lang
        for scope, names in menus:
            commands = [(name, words.say(f"command.{name}")) for name in names]
            try:
                await bot.set_my_commands(commands, scope, language)
            except TelegramError as error:
                log.warning("A command menu was not updated (%s)", error)


def tutors_menu(user_id: int, words: Catalogue) -> CommandMenu:
    return CommandMenu(user_id, tuple((name, words.say(f"command.{name}")) for name in COMMANDS))
