import pytest

from bot.outbox.pacing import Pacer


async def send_times(chats, rate_limit=30):
    """When each send leaves, on a clock that moves only while the sender sleeps."""
    now = 1000.0

    async def sleep(seconds):
        nonlocal now
        now += seconds

    pacer = Pacer(rate_limit, max(1, rate_limit / 30), lambda: now, sleep)
    times = []
    for chat in chats:
        await pacer.turn(chat)
        times.append(now - 1000)
    return times


def busiest(times, seconds):
    return max(sum(start <= each < start + seconds for each in times) for start in times)


@pytest.mark.parametrize(
    ("chats", "rate_limit", "seconds", "least", "most"),
    [
        (range(1, 200), 30, 1, 27, 30),
        (range(1, 20), 1, 1, 1, 1),
        (range(1, 1200), 1000, 1, 900, 1000),
        ([7] * 100, 30, 60, 60, 63),
        ([7] * 700, 300, 60, 600, 630),
        ([-7] * 100, 30, 60, 18, 20),
    ],
)
async def test_sends_come_close_to_the_limit_and_never_pass_it(
    chats, rate_limit, seconds, least, most
):
    assert least <= busiest(await send_times(chats, rate_limit), seconds) <= most


async def test_a_short_burst_in_one_chat_is_not_delayed():
    assert await send_times([7] * 5) == pytest.approx([0, 0, 0, 1, 2])
