"""The chat page in a real browser, with the test itself playing the bot."""

import pytest
from playwright.async_api import expect
from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from bot.sandbox.cast import GROUP, gather_class
from bot.sandbox.chats import BOT_USERNAME
from tests.bot.pictures import png

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
async def fathima(page, telegram):
    gather_class(telegram)
    await page.goto(telegram.api_url)
    await page.get_by_role("button", name="Start").click()
    person = telegram.person("Fathima")
    await person.until(lambda: person.messages)
    return person


@pytest.fixture
def next_update(api):
    async def take():
        *_, update = await api.get_updates(timeout=30)
        await api.get_updates(update.update_id + 1)
        return update

    return take


async def type_in(page, text):
    await page.get_by_role("textbox", name="Message").fill(text)
    await page.keyboard.press("Enter")


async def test_a_visitor_taps_sees_toasts_and_uses_the_menu(page, api, fathima, next_update):
    assert (await next_update()).message.text == "/start"
    await api.set_my_commands([("problem", "A new problem"), ("help", "How it works")])
    markup = InlineKeyboardMarkup([[InlineKeyboardButton("Easy", callback_data="easy")]])
    await api.send_message(fathima.id, "🐘 <b>How <i>hard</i></b>?", "HTML", reply_markup=markup)
    await expect(page.locator(".text b i")).to_have_text("hard")

    await page.get_by_role("button", name="Easy").click()
    await (await next_update()).callback_query.answer("Saved")
    await expect(page.get_by_role("status")).to_have_text("Saved")

    await page.get_by_role("button", name="Easy").click()
    query = (await next_update()).callback_query
    await query.answer("That button is old", show_alert=True)
    await expect(page.get_by_role("dialog")).to_contain_text("That button is old")
    await page.get_by_role("button", name="OK").click()
    await query.edit_message_reply_markup(None)
    await expect(page.get_by_role("button", name="Easy")).to_have_count(0)

    await page.get_by_role("button", name="Menu").click()
    await page.get_by_role("button", name="A new problem").click()
    assert (await next_update()).message.text == "/problem"


async def test_text_stays_text_and_inside_the_phone(page, api, fathima):
    texts = [MARKUP, "ප්‍රශ්නය " * 30, "கணக்கு" * 30]
    for text in texts:
        await type_in(page, text)
        await expect(page.locator(".text").last).to_have_text(text)
    markup = InlineKeyboardMarkup([[InlineKeyboardButton(MARKUP, callback_data="x")]])
    await api.send_message(fathima.id, MARKUP, reply_to_message_id=2, reply_markup=markup)

    await expect(page.get_by_role("log").get_by_text(MARKUP)).to_have_count(4)
    await expect(page.get_by_role("log").locator("img")).to_have_count(0)
    await expect(page.locator(".text:lang(si), .text:lang(ta)")).to_have_count(2)
    await expect(page.get_by_role("button", name=MARKUP)).to_be_in_viewport()
    assert await page.locator("#scroller").evaluate("e => e.scrollWidth === e.clientWidth")


async def test_a_member_of_the_group_replies_to_the_bot(page, api, telegram, fathima, next_update):
    await next_update()
    await api.send_message(telegram.group(GROUP).id, "How many mangoes?")
    await expect(page.get_by_role("button", name=GROUP).get_by_role("img")).to_be_visible()
    await page.get_by_role("button", name=GROUP).click()
    await page.get_by_label("Speak as").select_option("Kavya")
    await page.get_by_role("article").filter(has_text="mangoes").get_by_label("Reply").click()
    await type_in(page, "42")

    message = (await next_update()).message
    assert (message.from_user.first_name, message.text) == ("Kavya", "42")
    assert message.reply_to_message.text == "How many mangoes?"


async def test_a_link_to_the_bot_stays_in_the_sandbox(page, api, telegram, fathima, next_update):
    await next_update()
    join = InlineKeyboardButton("Join", f"https://t.me/{BOT_USERNAME}?start=class-5")
    await api.send_message(
        telegram.group(GROUP).id, "Welcome", reply_markup=InlineKeyboardMarkup([[join]])
    )
    await page.get_by_role("button", name=GROUP).click()
    await page.get_by_label("Speak as").select_option("Nimal")
    await page.get_by_role("link", name="Join").click()

    await expect(page.get_by_text("you are Nimal")).to_be_visible()
    message = (await next_update()).message
    assert (message.chat.first_name, message.text) == ("Nimal", "/start class-5")


async def test_a_visitor_votes_in_a_quiz(page, api, fathima, next_update):
    await next_update()
    await api.send_poll(
        fathima.id,
        MARKUP,
        ["42", MARKUP],
        is_anonymous=False,
        type="quiz",
        correct_option_ids=[0],
        explanation="Six sevens",
    )
    await expect(page.get_by_text("Six sevens")).to_have_count(0)
    await page.get_by_role("button", name=MARKUP).click()
    assert (await next_update()).poll_answer.option_ids == (1,)
    await expect(page.locator(".option.right")).to_contain_text("42")
    await expect(page.get_by_text("Six sevens")).to_be_visible()
    await expect(page.get_by_role("log").locator("img")).to_have_count(0)


async def test_files_go_both_ways(page, api, fathima, next_update):
    await next_update()
    upload = {"name": "ගණිතය.csv", "mimeType": "text/csv", "buffer": b"\xff\xfe1"}
    await page.locator("#file").set_input_files(upload)
    assert (await next_update()).message.document.file_name == "ගණිතය.csv"
    assert fathima.messages[-1].file.content == b"\xff\xfe1"

    await api.send_photo(fathima.id, png(900, 300))
    await expect(page.get_by_role("img", name="Photo")).to_have_js_property("naturalWidth", 900)
    await api.send_document(fathima.id, b"%PDF", filename="sheet.pdf")
    async with page.expect_download() as started:
        await page.get_by_role("link", name="sheet.pdf").click()
    download = await started.value
    assert download.suggested_filename == "sheet.pdf"
    assert (await download.path()).read_bytes() == b"%PDF"
