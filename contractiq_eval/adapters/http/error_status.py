"""Names what a response with an error status says, without repeating the server's words."""

import re
import time
from collections.abc import Collection, Iterator
from email.utils import mktime_tz, parsedate_tz

import httpx

from contractiq_eval.adapters.http.outage import OutageCause, OutageError

CONTENT_FILTER = "content_filter"
UNSUPPORTED_PARAMETER = ("unsupported_parameter", "extra_forbidden")

_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
# An error body may quote a key or a question anywhere. A code in one of these well-known forms quotes neither.
_SPENT_CREDIT = re.compile(
    r"credit_balance_exhausted|(organization|project|api_key)_(spend|usage)_limit_exceeded|insufficient_quota"  # OpenAI
    r"|enforced_spend_limit_reached|billing_error"  # Anthropic
)
_PRECISE_CODES = (CONTENT_FILTER, *UNSUPPORTED_PARAMETER, "unsupported_value", "invalid_api_key")
_PLAIN_CODE = re.compile(r"[a-z_]{1,32}_(unavailable|exceeded|error|not_found|disabled)")
# Anthropic's 400 for these has the code of any bad request.
_SPENT_CREDIT_MESSAGES = ("Your credit balance is too low", "You have reached your specified")


def _entries(value: object) -> Iterator[tuple[str, str]]:
    """Each string of an error body, with its key. Providers and gateways nest the same keys at different depths."""
    if isinstance(value, list):
        for item in value:
            yield from _entries(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key == "loc" and isinstance(item, list):
                yield from ((key, step) for step in item[:2] if isinstance(step, str))
            elif isinstance(item, str):
                yield key, item
            elif key != "input":  # FastAPI echoes the request there.
                yield from _entries(item)


def _code(entries: Collection[tuple[str, str]]) -> str | None:
    """The well-known code that says most."""
    codes = [text for wanted in ("error_code", "code", "type", "detail") for key, text in entries if key == wanted]
    for is_known in (_SPENT_CREDIT.fullmatch, _PRECISE_CODES.__contains__, _PLAIN_CODE.fullmatch):
        if known := next(filter(is_known, codes), None):
            return known
    return None


def retry_after(headers: httpx.Headers) -> float | None:
    """The seconds to wait. OpenAI and Azure give milliseconds, and the standard header gives seconds or a date."""
    milliseconds, standard = headers.get("retry-after-ms", ""), headers.get("Retry-After", "")
    if _NUMBER.fullmatch(milliseconds):
        return float(milliseconds) / 1000
    if _NUMBER.fullmatch(standard):
        return float(standard)
    try:
        moment = parsedate_tz(standard)
        return max(0.0, mktime_tz(moment) - time.time()) if moment else None
    except (ValueError, OverflowError):
        return None


def _advice(cause: OutageCause, code: str | None, variables: str) -> str:
    if cause is OutageCause.REDIRECT:
        return " No redirect is followed: give the final URL."
    if code and code.endswith("_disabled"):
        return " Switch that on in the server."
    if cause is OutageCause.UNAUTHORIZED:
        return f" Check the credentials in {variables}." if variables else " Check the credentials."
    return ""


def outage_of(response: httpx.Response, problem: object, sent: Collection[str], variables: str) -> OutageError:
    """`problem` is the body as JSON, or None where it could not be read. `variables` hold the credentials.

    `sent` has the keys of the request's body. Those that the server blames are named, since they are our own words.
    """
    entries = list(_entries(problem))
    code, wait = _code(entries), retry_after(response.headers)
    blamed = {text for key, text in entries if key in ("param", "loc", "field")}
    fields = tuple(name for name in sent if name in blamed)
    # Spent credit often comes as a 429, which no wait will mend.
    is_spent = bool(_SPENT_CREDIT.fullmatch(code or "")) or any(
        key == "message" and text.startswith(_SPENT_CREDIT_MESSAGES) for key, text in entries
    )
    cause = OutageCause.REJECTED if is_spent else OutageCause.of_status(response.status_code)
    reason = f"the server answered HTTP {response.status_code}" + (f" ({code})" if code else "")
    if fields:
        reason += f" about {', '.join(map(repr, fields))} in the request"
    if wait is not None:
        reason += f" and asked for a wait of {wait:.6g} s"
    advice = " Add credit to the account, or raise its spend limit." if is_spent else _advice(cause, code, variables)
    return OutageError(cause, f"{reason}.{advice}", wait, code, fields)
