"""Why the server will not do something, in words for the player. Each has its HTTP status."""

from http import HTTPStatus

from duellum.errors import DuellumError


class UnknownProfileError(DuellumError):
    pass


class ForbiddenError(DuellumError):
    pass


class NotFoundError(DuellumError):
    pass


class TooLargeError(DuellumError):
    pass


class LimitError(DuellumError):
    """It may work later."""


class BusyError(DuellumError):
    """The fault is the server's, and may pass."""


class StorageError(BusyError):
    """The database cannot be used, or not just now."""


_STATUSES = {
    UnknownProfileError: HTTPStatus.UNAUTHORIZED,
    ForbiddenError: HTTPStatus.FORBIDDEN,
    NotFoundError: HTTPStatus.NOT_FOUND,
    TooLargeError: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    LimitError: HTTPStatus.TOO_MANY_REQUESTS,
    BusyError: HTTPStatus.SERVICE_UNAVAILABLE,
    StorageError: HTTPStatus.SERVICE_UNAVAILABLE,
}


def status_of(error: DuellumError) -> HTTPStatus:
    return _STATUSES.get(type(error), HTTPStatus.BAD_REQUEST)
