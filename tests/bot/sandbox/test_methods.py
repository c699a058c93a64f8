import aiohttp
import pytest
from telegram import (
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChat,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    ReplyKeyboardMarkup,
    ReplyParameters,
)
from telegram.error import BadRequest, EndPointNotFound, Forbidden, InvalidToken


def keyboard(data="next", rows=1, columns=1):
    button = InlineKeyboardButton("Next", callback_data=data)
    return InlineKeyboardMarkup([[button] * columns] * rows)


async def test_a_wrong_token_is_rejected(telegram, connect):
    bot = connect(telegram, token="123:wrong")
    with pytest.raises(InvalidToken):
        await bot.initialize()
    await bot.shutdown()
    assert telegram.refusals == ["getMe: Unauthorized"]


async def test_an_unknown_method_is_not_found(api):
    with pytest.raises(EndPointNotFound):
        await api.do_api_request("sendHomework")


@pytest.mark.parametrize(
    "fields",
    [
        {"text": "අ" * 4096},
        {"text": "🐘" * 4096},
        {"text": f"<b>{'&lt;' * 4096}</b>", "parse_mode": "HTML"},
        {"reply_markup": keyboard("x" * 64)},
        {"reply_markup": keyboard(rows=12, columns=8)},
        {"reply_markup": ForceReply()},
        {"reply_parameters": ReplyParameters(99, allow_sending_without_reply=True)},
    ],
)
async def test_a_message_within_the_limits_arrives(api, amaya, fields):
    sent = await api.send_message(**{"chat_id": amaya.id, "text": "Hello"} | fields)
    assert (await amaya.hear()).text == sent.text


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"text": " \n"}, "text is empty"),
        ({"text": "<b></b>", "parse_mode": "HTML"}, "text is empty"),
        ({"text": "අ" * 4097}, "message is too long"),
        ({"text": "<b></b>" * 5000, "parse_mode": "HTML"}, "text is too long"),
        ({"text": "x < 5", "parse_mode": "HTML"}, "can't parse entities"),
        ({"parse_mode": "LaTeX"}, "unsupported parse_mode"),
        ({"parse_mode": "MarkdownV2"}, "does not offer"),
        ({"chat_id": 12345}, "chat not found"),
        ({"message_thread_id": 7}, "message thread not found"),
        ({"reply_parameters": ReplyParameters(99)}, "message to be replied not found"),
        ({"reply_markup": keyboard("x" * 65)}, "button_data_invalid"),
        ({"reply_markup": keyboard("අ" * 22)}, "button_data_invalid"),
        ({"reply_markup": keyboard(None)}, "text buttons are unallowed"),
        ({"reply_markup": keyboard(rows=101)}, "reply markup is too long"),
        ({"reply_markup": keyboard(columns=9)}, "reply markup is too long"),
        ({"reply_markup": ReplyKeyboardMarkup([["Next"]])}, "does not offer"),
        (
            {"reply_markup": InlineKeyboardMarkup([[InlineKeyboardButton("Go", "javascript:1")]])},
            "is invalid",
        ),
    ],
)
async def test_a_faulty_message_is_refused(api, amaya, fields, error):
    with pytest.raises(BadRequest, match=f"(?i){error}"):
        await api.send_message(**{"chat_id": amaya.id, "text": "Hello"} | fields)
    assert amaya.unread == []


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"json": {"text": "Hello", "reply_markup": {"inline_keyboard": []}}}, 200),
        ({"params": {"text": "Hello"}}, 200),
        ({"json": {"text": "\ud800"}}, 400),
        ({"json": {"text": ["Hello"]}}, 400),
        ({"json": {"text": "Hello", "chat_id": "Amaya"}}, 400),
        ({"json": {"text": "Hello", "reply_markup": {"inline_keyboard": [[1]]}}}, 400),
        ({"json": {"text": "Hello", "reply_markup": {"inline_keyboard": [1]}}}, 400),
        ({"json": [1]}, 400),
        ({"data": {"text": "Hello", "reply_markup": "{"}}, 400),
        ({"data": {"text": "Hello", "reply_markup": "[" * 100_000}}, 400),
        ({"data": {"text": "9" * 1_048_577}}, 413),
    ],
)
@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_any_body_gets_an_answer_in_telegrams_form(telegram, amaya, body, status):
    url = f"{telegram.api_url}/bot{telegram.token}/SENDMESSAGE?chat_id={amaya.id}"
    async with aiohttp.request("POST", url, **body) as response:
        assert (response.status, (await response.json())["ok"]) == (status, status == 200)


async def test_the_bot_cannot_write_first_to_someone_it_met_in_a_group(api, telegram):
    kavin = telegram.person("Kavin")
    kavin.join(telegram.group("Grade 5")).say("/quiz")
    with pytest.raises(Forbidden, match="can't initiate conversation"):
        await api.send_message(kavin.id, "Hello")


@pytest.mark.parametrize(("in_group", "error"), [(False, "was blocked"), (True, "was kicked")])
async def test_a_blocked_bot_cannot_write(api, amaya, amaya_in_class, in_group, error):
    person = amaya_in_class if in_group else amaya
    person.block()
    with pytest.raises(Forbidden, match=error):
        await api.send_message(person.chat.id, "Hello")
    person.unblock()
    await api.send_message(person.chat.id, "Hello again")
    assert [message.text for message in person.unread] == ["Hello again"]


async def test_an_edit_must_change_something(api, amaya):
    sent = await api.send_message(amaya.id, "Level?", reply_markup=keyboard())
    with pytest.raises(BadRequest, match="is not modified"):
        await sent.edit_text("Level? ", reply_markup=keyboard())
    with pytest.raises(BadRequest, match="is not modified"):
        await sent.edit_reply_markup(keyboard())
    assert (await sent.edit_reply_markup(keyboard("back"))).reply_markup == keyboard("back")


async def test_new_words_are_heard_and_an_edit_without_a_keyboard_removes_it(api, amaya):
    sent = await api.send_message(amaya.id, "Level?", reply_markup=keyboard())
    assert (await amaya.hear()).labels == ["Next"]
    await sent.edit_reply_markup(keyboard("back"))
    assert amaya.unread == []
    await sent.edit_text("O/L it is.")
    edited = await amaya.hear()
    assert (edited.id, edited.text, edited.labels) == (sent.id, "O/L it is.", [])


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"message_id": 1}, "can't be edited"),
        ({"message_id": 99}, "to edit not found"),
        ({"text": "9" * 4097}, "too_long"),
        ({"reply_markup": ForceReply()}, "keyboard expected"),
    ],
)
async def test_a_faulty_edit_is_refused(api, amaya, fields, error):
    sent = await api.send_message(amaya.id, "Level?")
    edit = {"text": "O/L it is.", "chat_id": amaya.id, "message_id": sent.id}
    with pytest.raises(BadRequest, match=error):
        await api.edit_message_text(**edit | fields)


async def test_a_tap_is_answered_briefly_and_once(api, amaya):
    await api.send_message(amaya.id, "Right!", reply_markup=keyboard())
    tap = amaya.tap("Next")
    with pytest.raises(BadRequest, match="too_long"):
        await api.answer_callback_query(tap.id, "අ" * 201)
    await api.answer_callback_query(tap.id, "අ" * 200)
    with pytest.raises(BadRequest, match="is too old"):
        await api.answer_callback_query(tap.id, "Again")
    assert amaya.toasts == [await amaya.toast(tap)] == ["අ" * 200]


async def test_a_tap_grows_too_old_to_answer(api, amaya, clock):
    await api.send_message(amaya.id, "Right!", reply_markup=keyboard())
    tap = amaya.tap("Next")
    clock.now += 16
    with pytest.raises(BadRequest, match="is too old"):
        await api.answer_callback_query(tap.id)


async def test_each_person_sees_the_narrowest_menu_in_their_language(api, telegram, amaya):
    group = telegram.group("Grade 5")
    kavin, tutor = telegram.person("Kavin", language="ta"), telegram.person("Tutor")
    tutor.say("/start")
    await api.set_my_commands([("problem", "A problem")])
    await api.set_my_commands([("problem", "கணக்கு")], language_code="ta")
    await api.set_my_commands([("review", "Flags")], BotCommandScopeChat(tutor.id))
    await api.set_my_commands([("flag", "Flag")], BotCommandScopeAllGroupChats())
    await api.set_my_commands([("quiz", "Quiz")], BotCommandScopeAllChatAdministrators())
    people = [amaya, kavin, tutor, kavin.join(group), tutor.join(group, admin=True)]
    shown = [person.menu[0].description for person in people]
    assert shown == ["A problem", "கணக்கு", "Flags", "Flag", "Quiz"]


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"commands": [("Problem", "A problem")]}, "command_invalid"),
        ({"commands": [("p" * 33, "A problem")]}, "command_invalid"),
        ({"commands": [("problem", "")]}, "description_invalid"),
        ({"commands": [("problem", "p" * 257)]}, "description_invalid"),
        ({"commands": [("problem", "A problem")] * 101}, "too_much"),
        ({"language_code": "sinhala"}, "language code"),
        ({"scope": BotCommandScopeChat(12345)}, "not found"),
    ],
)
async def test_a_faulty_menu_is_refused(api, amaya, fields, error):
    with pytest.raises(BadRequest, match=error):
        await api.set_my_commands(**{"commands": [("problem", "A problem")]} | fields)
    assert amaya.menu == ()
