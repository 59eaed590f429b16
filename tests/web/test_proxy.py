import socket

from playwright.async_api import expect

from tests.support.processes import Running
from tests.web.page import click, join, reload, walk

CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr notice;
events {}
http {
    access_log off;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    uwsgi_temp_path temp;
    scgi_temp_path temp;
    server {
        listen 127.0.0.1:PORT;
        location / { return 404; }
        location /studies/town/ {
            proxy_pass UPSTREAM;
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection "upgrade";
        }
    }
}
"""


async def test_the_game_and_the_operators_page_work_under_a_sub_path(page, server, nginx, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    config = tmp_path / "nginx.conf"
    config.write_text(CONFIG.replace("PORT", str(port)).replace("UPSTREAM", server.url))
    url, addresses = f"http://127.0.0.1:{port}/studies/town/", []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("websocket", lambda opened: addresses.append(opened.url.replace("ws:", "http:")))

    with Running("-p", tmp_path, "-c", config, "-e", "stderr", command=[nginx]) as proxy:
        # It logs its version once it is listening.
        proxy.wait_for("nginx/")
        await join(page, url)
        await walk(page, "Back Lane")

        key = (tmp_path / "data" / "operator.key").read_text().strip()
        await page.goto(f"{url}operator/?world=stillwater#tab=People&key={key}")
        await expect(page.get_by_role("list", name="People")).to_contain_text("Back Lane")
        await click(page, "Pause the town")
        await expect(page.get_by_text("Paused", exact=True)).to_be_visible()
        await reload(page)
        await expect(page.get_by_text("Paused", exact=True)).to_be_visible()
        assert page.url == f"{url}operator?world=stillwater#tab=People"

    assert any("transport=websocket" in address for address in addresses)
    assert all(address.startswith(url) for address in addresses)
