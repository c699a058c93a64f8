import pytest
from telegram.error import BadRequest

from bot.sandbox.chats import BOT_USERNAME
from model.errors import GanithaError
from tests.bot.pictures import png


@pytest.mark.parametrize(
    ("allowed", "refused"),
    [
        ({"photo": png(9000, 1000)}, {"photo": png(9000, 1001)}),
        ({"photo": png(10, 200)}, {"photo": png(10, 201)}),
        ({"photo": png(1, 1)}, {"photo": b"%PDF"}),
        ({"photo": png(1, 1), "caption": "අ" * 1024}, {"photo": png(1, 1), "caption": "අ" * 1025}),
    ],
    ids=["sides", "ratio", "content", "caption"],
)
async def test_a_photo_is_held_to_telegrams_limits(api, amaya, allowed, refused):
    assert (await api.send_photo(amaya.id, **allowed)).photo
    with pytest.raises(BadRequest):
        await api.send_photo(amaya.id, **refused)


async def test_a_bot_may_fetch_20_megabytes(api, amaya):
    fits, too_big = (amaya.send_document("x", bytes(20 * 2**20 + more)) for more in (0, 1))
    assert (await api.get_file(fits.file.id)).file_size == 20 * 2**20
    with pytest.raises(BadRequest, match="too big"):
        await api.get_file(too_big.file.id)


def test_a_deep_link_holds_64_plain_characters(amaya, amaya_in_class):
    link = f"https://t.me/{BOT_USERNAME}?start="
    assert amaya_in_class.open_link(link + "a" * 64) == amaya.messages[-1]
    for payload in ("a" * 65, "a.b"):
        with pytest.raises(GanithaError, match="not a deep link"):
            amaya.open_link(link + payload)
