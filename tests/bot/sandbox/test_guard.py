import aiohttp
import pytest


async def say_from_page(telegram, person, headers=None, **fields):
    body = {"user": person.id, "chat": person.chat.id, "text": "42"} | fields
    url = f"{telegram.api_url}/page/say"
    async with aiohttp.request("POST", url, json=body, headers=headers) as response:
        return response.status


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "other.example", "Origin": "http://other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
async def test_only_the_sandboxs_own_page_can_act(telegram, amaya, headers, status):
    assert await say_from_page(telegram, amaya, headers) == status
    assert (amaya.messages[-1].text == "42") == (status == 200)


@pytest.mark.parametrize(
    "fields", [{"user": 1}, {"chat": "x"}, {"text": ""}, {"text": {}}, {"reply_to": 99}]
)
async def test_a_faulty_action_is_refused(telegram, amaya, fields):
    assert await say_from_page(telegram, amaya, **fields) == 400
    assert len(amaya.messages) == 1


async def test_the_page_cannot_be_framed_and_loads_nothing_from_outside(telegram):
    async with aiohttp.request("GET", telegram.api_url) as response:
        policy = response.headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in policy
    assert "default-src 'self'" in policy
