import signal
import socket
import subprocess
import sys

import httpx

from contractiq_eval.adapters import serving
from tests.reference.samples import ACME


def test_it_serves_on_the_address_that_it_prints_until_ctrl_c():
    command = [sys.executable, "-m", "contractiq_eval", "serve", "--port", "0", "--no-model", "--rate-limit", "1"]
    question = {"question": "Why?", "customerId": ACME.customer_id, "contractId": ACME.id, "language": "en"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            with httpx.Client(base_url=f"{url}/api/v1", timeout=60, trust_env=False) as client:
                statuses = [client.post("/assistant/answers", json=question).status_code for _ in range(2)]
                statuses.append(client.get(f"/contracts/{ACME.id}").status_code)
            server.send_signal(signal.SIGINT)
            _, errors = server.communicate(timeout=60)
        finally:
            server.kill()

    assert url.startswith("http://127.0.0.1:")
    assert statuses == [503, 429, 200]
    assert (server.returncode, errors) == (0, "")


def test_a_taken_port_is_bad_set_up(cli):
    with socket.create_server((serving.LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("serve", "--port", port)

    assert result.code == 2
    assert f"port {port} is taken" in result.err


def test_a_missing_extra_names_its_install_command(cli, monkeypatch):
    monkeypatch.setattr(serving, "find_spec", lambda _: None)

    result = cli("serve", "--port", 0)

    assert result.code == 2
    assert 'pip install ".[server]"' in result.err


def test_a_bad_world_is_refused_before_listening(cli):
    result = cli("serve", "--port", 0, "--world", "nowhere")

    assert (result.code, result.out) == (2, "")
    assert "contracts.json: not found" in result.err


def test_a_connection_sends_small_responses_at_once():
    with serving._listen(serving.LOOPBACK, 0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
