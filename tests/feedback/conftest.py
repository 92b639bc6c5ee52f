import subprocess
import sys
from contextlib import ExitStack

import pytest


@pytest.fixture
def start_server(tmp_path):
    """Starts `feedback serve` on a free port, with its votes in tmp_path/feedback. Gives the process and its URL."""
    with ExitStack() as stack:

        def start(*options):
            command = [sys.executable, "-m", "contractiq_eval", "feedback", "serve", "--port", "0", *options]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True))
            stack.callback(process.kill)
            [url] = (word for word in process.stdout.readline().split() if word.startswith("http://"))
            return process, url

        yield start
