import ast

import pytest
from mutmut.configuration import reset_config
from mutmut.mutation.file_mutation import create_mutations, deep_replace

from contractiq_eval.engine.mutation.source import edited
from tests.engine.mutation.sources import mutants_of, mutated_lines

AWKWARD = '''
LIMIT = 3


class Gate:
    def check(self, case, slack=1):
        if not (case.total
                >= LIMIT):  # é
            return min(
                case.total + slack,
                """two
        lines""".count("é"),
            )
        match case.kind:
            case "a" | -1:
                return 1 if case.a or case.b else 2
            case _:
                slack += 1
        return case.name not in self.names
'''


def test_every_mutant_of_mutmuts_own_is_made_to_the_letter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "src").mkdir()
    module, mutations, *_ = create_mutations("gate.py", AWKWARD)
    reset_config()
    theirs = {ast.dump(ast.parse(deep_replace(module, m.original_node, m.mutated_node).code)) for m in mutations}
    ours = {ast.dump(ast.parse(edited(m.source.text, [m.edit]))) for m in mutants_of(AWKWARD)}
    assert ours == theirs
    assert len(ours) > 25


def test_what_mutmut_run_skips_is_mutated():
    lines = mutated_lines("""
        LIMIT = 3

        @cache
        def long(text):
            return len(text.split(",")) > LIMIT
    """)
    assert {"LIMIT = 4", 'return len(text.split(",")) >= LIMIT', "return len(text.split(None)) > LIMIT"} <= lines


@pytest.mark.parametrize(
    "code",
    [
        "def f(a: Literal[1]) -> Literal[2]:\n    'Words.'",
        "@dataclass(frozen=True)\nclass A:\n    def __str__(self):\n        return 'a' + 'b'",
        "__all__ = ['a']\nT = TypeVar('T')",
        "if __name__ == '__main__':\n    main(1)",
        "def f():\n    logger.info('seen %s', 1)\n    print('seen')\n    raise ValueError('bad')",
        "def f():\n    return {'message': 'Wrong.'}",
        "from contractiq_eval import attack\n@attack('price')\ndef padded():\n    return pad(1)",
    ],
)
def test_what_decides_no_verdict_is_not_mutated(code):
    assert mutated_lines(code) == set()


@pytest.mark.parametrize(
    "code",
    [
        "def f(log):\n    return log.count('refund') > 1",
        "def f(text):\n    return judge(message=text[:1])",
        "def f(text):\n    return judge({'description': text[:1]})",
        "@at_least(1)\ndef f(): ...",
        "if __name__ == '__main__':\n    pass\nelse:\n    LIMIT = 1",
        "class A(Model):\n    page: Annotated[int, Field(gt=1)]",
        "RULES = [Rule('pages', limit=1)]",
    ],
)
def test_what_only_looks_like_that_is(code):
    assert any("2" in line for line in mutated_lines(code))


def test_of_a_gates_declaration_only_the_deciding_lambdas_are_mutated():
    lines = mutated_lines("""
        from contractiq_eval import Gate, Rule

        GATE = Gate("name", "Words.", [
            Rule(lambda c: c.x < c.y,
                 "Words.", lambda c: 1),
        ], applies=lambda c: not c.z)
    """)
    assert lines == {
        "Rule(lambda c: c.x <= c.y,",
        "Rule(lambda c: None,",
        "], applies=lambda c: c.z)",
        "], applies=lambda c: None)",
    }


def test_an_id_survives_edits_to_other_lines_and_to_comments():
    [before] = mutants_of("def f(a, b):\n    return a < b\n")
    after = mutants_of("X = 1\n\n\ndef f(a, b):\n    b = b + 1\n    return a<b  # Strictly.\n")
    assert before.id == "gate.py:f:496e62d5"
    assert [mutant.line for mutant in after if mutant.id == before.id] == [6]


def test_an_id_changes_with_its_line_and_no_two_are_alike():
    ids = [mutant.id for mutant in mutants_of("def f(a):\n    g(a < 1)\n    g(a < 1)\n    g(b < 1)\n")]
    assert len(set(ids)) == len(ids) == 9
