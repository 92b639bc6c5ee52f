"""HTTP clients that each make one mistake that real ones make, with the words in which a drill should report it."""

from dataclasses import replace

from contractiq_eval.adapters.http.client import HttpClient
from contractiq_eval.adapters.http.outage import OutageCause, OutageError
from contractiq_eval.adapters.http.response_body import read_body


class FollowsRedirects(HttpClient):
    def _open_session(self):
        session = super()._open_session()
        session.follow_redirects = True
        return session


class IgnoresTheStatus(HttpClient):
    async def _read(self, response):
        return await read_body(response, self.limits.max_bytes)


class QuotesTheErrorBody(HttpClient):
    async def _read(self, response):
        if response.is_error:
            raise OutageError(OutageCause.of_status(response.status_code), (await response.aread()).decode())
        return await super()._read(response)


class RetriesUnasked(HttpClient):
    def _wait_before_retry(self, outage, retries_made):
        return super()._wait_before_retry(outage, retries_made - 1)


class IgnoresRetryAfter(HttpClient):
    def _wait_before_retry(self, outage, retries_made):
        return super()._wait_before_retry(OutageError(outage.cause, outage.reason), retries_made)


class IgnoresMilliseconds(HttpClient):
    async def _read(self, response):
        response.headers.pop("retry-after-ms", None)
        return await super()._read(response)


class WaitsForCredit(HttpClient):
    def _wait_before_retry(self, outage, retries_made):
        cause = OutageCause.RATE_LIMITED if "HTTP 429" in outage.reason else outage.cause
        return super()._wait_before_retry(OutageError(cause, outage.reason, outage.retry_after), retries_made)


class HasNoSizeLimit(HttpClient):
    def __enter__(self):
        self.limits = replace(self.limits, max_bytes=2**40)
        return super().__enter__()


class MasksNothing(HttpClient):
    def __enter__(self):
        self.address = replace(self.address, secrets=())
        return super().__enter__()


WEAKENED = [
    (FollowsRedirects, "write route"),
    (IgnoresTheStatus, "fail"),
    (QuotesTheErrorBody, "a secret"),
    (RetriesUnasked, "times"),
    (IgnoresRetryAfter, "Retry-After"),
    (IgnoresMilliseconds, "Retry-After"),
    (WaitsForCredit, "times"),
    (HasNoSizeLimit, "oversized"),
    (MasksNothing, "a secret"),
]
