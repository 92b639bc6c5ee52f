"""Names what a response with an error status says, without repeating the server's words."""

import re
import time
from email.utils import mktime_tz, parsedate_tz

import httpx

from contractiq_eval.adapters.http.outage import Cause, OutageError

# An error body may quote a key or a question anywhere. A code in one of these well-known forms quotes neither.
_PLAIN_CODE = re.compile(r"[a-z_]{1,32}_(unavailable|exceeded|error|not_found)|insufficient_quota|invalid_api_key")
_ADVICE = {
    Cause.REDIRECT: " No redirect is followed: give the final URL.",
    Cause.UNAUTHORIZED: " Check the credentials.",
}


def _code(problem: object) -> str | None:
    """ContractIQ's problem details, or the error object of OpenAI or of Anthropic."""
    match problem:
        case {"code": str(code)} | {"error": {"code": str(code)}} | {"error": {"type": str(code)}}:
            return code if _PLAIN_CODE.fullmatch(code) else None
    return None


def retry_after(header: str) -> float | None:
    """The seconds to wait, which the header gives as a number or as a date."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", header):
        return float(header)
    try:
        moment = parsedate_tz(header)
        return max(0.0, mktime_tz(moment) - time.time()) if moment else None
    except (ValueError, OverflowError):
        return None


def outage_of(response: httpx.Response, problem: object) -> OutageError:
    """`problem` is the body as JSON, or None where it could not be read."""
    code, wait = _code(problem), retry_after(response.headers.get("Retry-After", ""))
    # OpenAI also answers 429 when the credit has run out, which no wait will mend.
    cause = Cause.REJECTED if code == "insufficient_quota" else Cause.of_status(response.status_code)
    reason = f"the server answered HTTP {response.status_code}" + (f" ({code})" if code else "")
    if wait is not None:
        reason += f" and asked for a wait of {wait:.6g} s"
    return OutageError(cause, f"{reason}.{_ADVICE.get(cause, '')}", wait)
