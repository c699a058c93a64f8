"""How the Bot API says no."""

from http import HTTPStatus


class Refusal(Exception):
    """A failed call. Its words are Telegram's, because bots tell errors apart by them."""

    def __init__(
        self, status: HTTPStatus, detail: str = "", *, retry_after: int = 0, moved_to: int = 0
    ) -> None:
        self.status = status
        self.description = f"{status.phrase}: {detail}" if detail else status.phrase
        self.retry_after = retry_after
        self.moved_to = moved_to
        super().__init__(self.description)


class BadRequest(Refusal):
    def __init__(self, detail: str) -> None:
        super().__init__(HTTPStatus.BAD_REQUEST, detail)


class NotOffered(BadRequest):
    """Telegram would do this. Ignoring it here would let a test pass on a pretence."""

    def __init__(self, feature: str) -> None:
        super().__init__(f"the sandbox does not offer {feature}")
