from contractiq_eval.engine.mutation import scratch
from contractiq_eval.engine.mutation.scratch import Scratch


def test_near_files_are_copied_and_what_is_too_much_is_linked(tmp_path, write, monkeypatch):
    monkeypatch.setattr(scratch, "_MOST_BYTES", 10)
    for name, text in {
        "gate.py": "1",
        "data/small": "2",
        "data/big": "3" * 20,
        ".venv/x": "",
        "out/report": "",
    }.items():
        write(f"project/{name}", text)
    project = tmp_path / "project"
    (project / "loop").symlink_to(project)
    copy = Scratch(project / "scratch")
    copy.fill([project], left_out=[project / "out"])

    root = copy.copy_of(project)
    is_link = {path.relative_to(root).as_posix(): path.is_symlink() for path in [*root.iterdir(), *root.glob("data/*")]}
    assert is_link == {
        "gate.py": False,
        "data": False,
        "data/small": False,
        "data/big": True,
        ".venv": True,
        "loop": True,
    }
    assert copy.original_of(root / "gate.py") == project / "gate.py"
