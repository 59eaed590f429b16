import subprocess
from pathlib import Path

SCRIPT = Path(__file__).with_name("stock_client.mjs")


def test_a_stock_javascript_client_can_play(node, server):
    done = subprocess.run([node, SCRIPT, server.url], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (0, "played\n"), done.stderr
