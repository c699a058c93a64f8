import logging
import subprocess
import sys

from tests.bot.classroom import problem

SCRIPT = """
import logging
from bot.logs import log_to_standard_error

log_to_standard_error("123456:" + "very-secret")
logging.error("No page at /bot123456%3A" + "very-secret", exc_info=ValueError("very-" + "secret"))
"""


def test_the_token_is_hidden_wherever_it_turns_up():
    logged = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True).stderr
    assert logged.count("<token>") == 2
    assert "secret" not in logged


async def test_even_debug_logs_hold_neither_the_token_nor_a_reply(empty_room, amaya, caplog):
    caplog.set_level(logging.DEBUG)
    await empty_room.start()
    await amaya.ask("/help")
    await empty_room.stock(problem())
    await amaya.ask("/problem")
    await amaya.ask("12 stamps, I think")
    assert "Listening as" in caplog.text
    assert empty_room.settings.token.partition(":")[2] not in caplog.text
    assert "I think" not in caplog.text
