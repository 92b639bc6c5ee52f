"""Makes hostile text harmless to show."""


def visible(text: str) -> str:
    """Spell out every character that shows nothing or steers a terminal, as `<U+200B>`. Line breaks stay."""
    return "".join(c if c.isprintable() or c == "\n" else f"<U+{ord(c):04X}>" for c in text)
