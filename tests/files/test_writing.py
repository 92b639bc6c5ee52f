import json
import os
from decimal import Decimal

import pytest

from contractiq_eval.core.errors import InputError
from contractiq_eval.core.model import Model
from contractiq_eval.files import journal
from contractiq_eval.files.writing import insert_text, json_line, write_text


class Vote(Model):
    number: int


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    path = tmp_path / "report.json"
    write_text(path, "old")

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(InputError, match="No space left"):
        write_text(path, "new")
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"report.json": "old"}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "codec"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-be"), ("\ufeff", "utf-32-le"), ("", "utf-16-le")],
)
def test_an_insertion_changes_only_what_it_adds(tmp_path, mark, codec, line_end):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.write_bytes(f"{mark}one{line_end}two\r\nfour\n".encode(codec))
    real.chmod(0o640)
    link.symlink_to(real.name)
    insert_text(link, len("one\ntwo\n"), "três\n")
    assert real.read_bytes() == f"{mark}one{line_end}two\r\ntrês{line_end}four\n".encode(codec)
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)


@pytest.mark.parametrize("amount", ["4800.00", "0.1", "12345678901234567.89"])
def test_a_decimal_keeps_every_digit(amount):
    assert Decimal(json.loads(json_line(Decimal(amount)), parse_float=Decimal)) == Decimal(amount)


def test_a_torn_line_costs_the_journal_nothing_else(tmp_path):
    path = tmp_path / "journal.jsonl"
    journal.append(path, {"number": 1})
    path.write_bytes(path.read_bytes() + b'{"numb')
    journal.append(path, {"number": 2}, {"number": 3})
    assert [vote.number for vote in journal.entries(path, Vote)] == [1, 2, 3]
