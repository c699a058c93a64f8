"""Reading a `reply_markup`."""

from bot.sandbox.chats import Button, Keyboard
from bot.sandbox.formatting import is_link
from bot.sandbox.parameters import Parameters
from bot.sandbox.refusal import BadRequest, NotOffered

MAX_DATA_BYTES = 64
MAX_BUTTONS = 100
MAX_BUTTONS_IN_ROW = 8


def read_keyboard(markup: Parameters) -> Keyboard:
    if "keyboard" in markup:
        raise NotOffered("reply keyboards")
    rows = markup.array("inline_keyboard")
    if not all(isinstance(row, list) for row in rows):
        raise BadRequest('field "inline_keyboard" must be an Array of Arrays')
    if sum(map(len, rows)) > MAX_BUTTONS or any(len(row) > MAX_BUTTONS_IN_ROW for row in rows):
        raise BadRequest("reply markup is too long")
    return tuple(
        tuple(_read_button(Parameters.of(button, "InlineKeyboardButton")) for button in row)
        for row in rows
        if row
    )


def _read_button(button: Parameters) -> Button:
    label, data, url = button.text("text"), button.text("callback_data"), button.text("url")
    if not label:
        raise BadRequest("can't parse inline keyboard button: Can't find field \"text\"")
    if url:
        if not is_link(url):
            raise BadRequest(f"inline keyboard button URL '{url}' is invalid")
        return Button(label, url=url)
    if not data:
        raise BadRequest(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    if len(data.encode()) > MAX_DATA_BYTES:
        raise BadRequest("BUTTON_DATA_INVALID")
    return Button(label, data=data)
