"""A request that gave no usable response, and why."""

from contractiq_eval.core.model import Choice


class OutageCause(Choice):
    """A cause is the kind of an outage. Reports give these names, so they do not change."""

    TIMEOUT = "timeout"
    UNREACHABLE = "unreachable"
    CONNECTION_RESET = "connection_reset"
    REDIRECT = "redirect"
    UNAUTHORIZED = "unauthorized"
    NOT_FOUND = "not_found"
    RATE_LIMITED = "rate_limited"
    REJECTED = "rejected"
    UNAVAILABLE = "unavailable"
    SERVER_ERROR = "server_error"
    EMPTY_BODY = "empty_body"
    OVERSIZED_BODY = "oversized_body"
    BAD_ENCODING = "bad_encoding"
    INVALID_JSON = "invalid_json"
    WRONG_SHAPE = "wrong_shape"

    @classmethod
    def of_status(cls, status: int) -> "OutageCause":
        """For any status but a success."""
        by_class = {3: cls.REDIRECT, 4: cls.REJECTED}.get(status // 100, cls.SERVER_ERROR)
        return _STATUS_CAUSES.get(status, by_class)

    @property
    def is_transient(self) -> bool:
        """Whether the same request might succeed a little later."""
        return self in _TRANSIENT


_STATUS_CAUSES = {
    401: OutageCause.UNAUTHORIZED,
    403: OutageCause.UNAUTHORIZED,
    404: OutageCause.NOT_FOUND,
    408: OutageCause.TIMEOUT,
    429: OutageCause.RATE_LIMITED,
    503: OutageCause.UNAVAILABLE,
    529: OutageCause.UNAVAILABLE,  # Anthropic's "overloaded".
}
_TRANSIENT = {
    OutageCause.TIMEOUT,
    OutageCause.UNREACHABLE,
    OutageCause.CONNECTION_RESET,
    OutageCause.RATE_LIMITED,
    OutageCause.UNAVAILABLE,
    OutageCause.SERVER_ERROR,
}


class OutageError(Exception):
    """An outage is a request that gave no usable response. It prints as `cause: reason`.

    The reason is our own text and never the server's, so it is fit for any report. An error status may add the
    server's well-known `code`, and the `fields` of the request that it blamed.
    """

    def __init__(
        self,
        cause: OutageCause,
        reason: str,
        retry_after: float | None = None,
        code: str | None = None,
        fields: tuple[str, ...] = (),
    ) -> None:
        super().__init__(cause, reason, retry_after, code, fields)
        self.cause, self.reason, self.retry_after, self.code, self.fields = cause, reason, retry_after, code, fields

    def __str__(self) -> str:
        return f"{self.cause}: {self.reason}"
