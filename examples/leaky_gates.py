"""Two gates as teams first write them."""

import re


def numbers_grounded(answer: str, sources: list[object]) -> bool:
    """Every number of the answer is in the sources."""
    return all(number in str(sources) for number in re.findall(r"\d+", re.sub(r"\[\d+\]", "", answer)))


def own_sources(customer_id: str, sources: list[object]) -> bool:
    """Every source that names a customer names this one."""
    return all(customer_id in str(source) for source in sources if "customer_id" in str(source))
