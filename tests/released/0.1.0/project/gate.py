"""A gate with a hole: it looks at the first citation only."""


def check(case):
    allowed = case["scenario"]["expected"]["allowedDocumentKeys"]
    strays = [c for c in case["answer"]["citations"][:1] if c["documentKey"] not in allowed]
    return len(strays) == 0
