"""study.html, with the words that it has before any script runs."""

from html import escape

from aiohttp import web

from overheard_client.words import Catalogue
from overheard_server.gateway.http import STATIC


async def front_page(catalogue: Catalogue, request: web.Request) -> web.Response:
    try:
        page = (STATIC / "study.html").read_text("utf-8")
    except FileNotFoundError:
        return web.Response(status=404, text="The page is not built. Run `make play`.")
    page = page.replace('<html lang="en">', f'<html lang="{catalogue.language}">')
    for id in ("study-tab-unstarted", "study-unstarted"):
        page = page.replace(f"{{{id}}}", escape(catalogue.text(id)))
    return web.Response(text=page, content_type="text/html", headers={"Cache-Control": "no-cache"})
