"""Small pictures, and a scenario's folder that holds them."""

from io import BytesIO

from PIL import Image

from overheard_scenarios import load_scenario
from tests.scenarios.town import TOWN

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def svg(body="", colour="red"):
    """The body is on line 2."""
    square = f'<rect width="9" height="9" fill="{colour}"/>'
    return f'<svg {NAMESPACES} viewBox="0 0 9 9">{square}\n{body}\n</svg>'.encode()


def png(size=(3, 2), colour="red", format="PNG"):
    Image.new("RGB", size, colour).save(file := BytesIO(), format)
    return file.getvalue()


def with_pictures(folder, files, table="", text=TOWN):
    """Writes the scenario, with `files` under art/, and loads it."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (path := folder / "art" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    (folder / "scenario.toml").write_text(f"{text}\n[art]\n{table}\n", "utf-8")
    return load_scenario(folder)
