"""Behind nginx, with HTTPS, under a sub-path, by the settings in the guide to hosting."""

import asyncio
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import aiohttp

from overheard_server.gateway import http
from tests.server.harness import PASSWORD, serving, spare_port, until
from tests.server.raw import TRANSPORTS, dial
from tests.support.outside import missing

MANUAL = Path(__file__).parents[2] / "docs/guides/host-a-server.md"
SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
PLAYER = """
import asyncio, sys
from overheard_client import connect

async def main(url, password):
    async with connect(url) as client:
        me = await client.join("Ann", password)
        await me.drop(gold=1)
        print(me.gold)

asyncio.run(main(*sys.argv[1:]))
"""


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not found:
        missing(f"This needs {name}. On Debian: apt-get install nginx-light openssl")
    return found


def configuration(folder, port, upstream):
    top, block = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    for documented, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/example.org": f"{folder}/throwaway",
        "127.0.0.1:8040": f"127.0.0.1:{upstream}",
    }.items():
        assert documented in block
        block = block.replace(documented, here)
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in SCRATCH)
    return (
        f"daemon off; master_process off; pid {folder}/pid; {top}\n"
        f"http {{ access_log {folder}/access.log; error_log {folder}/error.log;\n"
        f"{scratch}\n{block} }}"
    )


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def test_the_page_the_api_and_the_socket_work_through_the_proxy(tmp_path, quiet):
    nginx, port, certificate = program("nginx"), spare_port(), tmp_path / "throwaway.crt"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test"
    files = "-keyout", tmp_path / "throwaway.key", "-out", certificate
    named = "-addext", "subjectAltName=IP:127.0.0.1"
    making = [program("openssl"), *request.split(), *named, *files]
    subprocess.run(making, check=True, capture_output=True)
    async with serving(tmp_path / "data", behind_proxy=True) as server:
        (tmp_path / "nginx.conf").write_text(configuration(tmp_path, port, server.port))
        proxy = subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"])
        try:
            await until(lambda: listening(port) or proxy.poll() is not None)
            await visit(server, f"https://127.0.0.1:{port}", certificate)
            await throng(f"https://127.0.0.1:{port}/town/", certificate)
            await fail(f"https://127.0.0.1:{port}/?PROLIFIC_PID=5f3a", certificate)
        finally:
            proxy.terminate()
            proxy.wait()
    assert [(tmp_path / log).read_text() for log in ("access.log", "error.log")] == ["", ""]


async def throng(url, certificate):
    """More than fit in the 768 connections that Debian allows."""
    trust = ssl.create_default_context(cafile=certificate)
    address = f"{url}socket.io/?EIO=4&transport=websocket"
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, ssl=trust)) as http:
        sockets = [await http.ws_connect(address) for _ in range(400)]
        assert all([(await each.receive_str()).startswith("0") for each in sockets])


async def fail(url, certificate):
    """nginx counts a missing file as an error."""
    trust = ssl.create_default_context(cafile=certificate)
    async with aiohttp.ClientSession() as http, http.get(url, ssl=trust) as response:
        assert response.status == 404


async def visit(server, origin, certificate):
    url, trust = f"{origin}/town/", ssl.create_default_context(cafile=certificate)
    async with aiohttp.ClientSession(raise_for_status=True) as browser:
        async with browser.get(f"{url}api/about", ssl=trust) as about:
            assert (await about.json())["name"] == "Millbrook"
        if os.environ.get("CI") or (http.STATIC / "index.html").exists():
            async with browser.get(url.rstrip("/"), ssl=trust) as page:
                assert str(page.url) == url
                links = re.findall(r'(?:src|href)="([^"]+)"', await page.text())
            assert any(link.endswith(".js") for link in links)
            for link in links:
                async with browser.get(urljoin(url, link), ssl=trust) as asset:
                    assert str(asset.url).startswith(url) and await asset.read()

    for transport in TRANSPORTS:
        headers = {"Origin": origin, "X-Forwarded-For": "192.0.2.1"}
        async with dial(url, transport, headers=headers, ssl=trust) as raw:
            assert (await (await raw.join("Ann")).act("drop", gold=1))["ok"]
            assert server.host.sessions[raw.agent].connection.address == "127.0.0.1"

    player = await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-c", PLAYER, url, PASSWORD],
        env={**os.environ, "SSL_CERT_FILE": str(certificate)},
        capture_output=True,
        text=True,
    )
    assert (player.stdout, player.stderr) == ("97\n", "")
