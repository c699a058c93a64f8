"""The Bot API's methods for documents and photos."""

from http import HTTPStatus

from bot.sandbox import wire
from bot.sandbox.chats import File
from bot.sandbox.parameters import Parameters
from bot.sandbox.refusal import BadRequest, NotOffered, Refusal
from bot.sandbox.sending import post, read_text
from bot.sandbox.wire import Json
from bot.sandbox.world import World

MAX_CAPTION = 1024
MAX_UPLOAD_BYTES = 50 * 2**20
MAX_DOWNLOAD_BYTES = 20 * 2**20
MAX_PHOTO_BYTES = 10 * 2**20
MAX_PHOTO_SIDES = 10_000
MAX_PHOTO_RATIO = 20

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8"


async def send_document(world: World, call: Parameters) -> Json:
    return _post(world, call, File(world.new_id(), *call.upload("document")))


async def send_photo(world: World, call: Parameters) -> Json:
    photo = File(world.new_id(), *call.upload("photo"), is_photo=True)
    if photo.content.startswith(_JPEG):
        raise NotOffered("any photo but a PNG")
    if not photo.content.startswith(_PNG):
        raise BadRequest("IMAGE_PROCESS_FAILED")
    if len(photo.content) > MAX_PHOTO_BYTES:
        raise BadRequest("file is too big for a photo")
    short, long = sorted(photo.sides)
    if not short or short + long > MAX_PHOTO_SIDES or long > MAX_PHOTO_RATIO * short:
        raise BadRequest("PHOTO_INVALID_DIMENSIONS")
    return _post(world, call, photo)


async def get_file(world: World, call: Parameters) -> Json:
    if not (file := world.file(call.text("file_id"))):
        raise BadRequest("invalid file_id")
    if len(file.content) > MAX_DOWNLOAD_BYTES:
        raise BadRequest("file is too big")
    return wire.file(file) | {"file_path": f"documents/{file.id}"}


def _post(world: World, call: Parameters, file: File) -> Json:
    caption = read_text(call, "caption")
    if len(caption.text) > MAX_CAPTION:
        raise BadRequest("message caption is too long")
    if not file.content:
        raise BadRequest("file must be non-empty")
    if len(file.content) > MAX_UPLOAD_BYTES:
        raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    return post(world, call, caption, file=file)
