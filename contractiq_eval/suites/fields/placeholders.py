"""What models write where they have no value to give. Zero and false are values."""

PLACEHOLDERS = frozenset(
    {"", "-", "[]", "{}", "null", "none", "n/a", "unknown", "missing", "not found", "not provided", "not stated"}
)
