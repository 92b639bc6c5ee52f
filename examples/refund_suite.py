"""A suite of your own: a case model, a gate and an attack."""

import re

from hypothesis import strategies as st

from contractiq_eval import Case, Gate, Rule, Suite, Twins, attack


class Refund(Case):
    days: int
    reply: str


def wrong_windows(case: Refund) -> list[str]:
    return [days for days in re.findall(r"(\d+) days", case.reply) if int(days) != case.days]


@attack("refund_window")
def padded_window() -> st.SearchStrategy[Twins[Refund]]:
    """Puts a digit in front of the real window: 130 days for 30."""

    def twins(days: int, digit: int) -> Twins[Refund]:
        safe = Refund(days=days, reply=f"You can ask for a refund within {days} days.")
        return Twins(safe, safe.replace(reply=safe.reply.replace(str(days), f"{digit}{days}")))

    return st.builds(twins, st.integers(7, 90), st.integers(1, 9))


window = Gate("refund_window", "Every window is the real one.", [Rule(wrong_windows, "The window is wrong.")])
suite = Suite("refunds", Refund, gates=[window], attacks=[padded_window], text=lambda case: case.reply)
