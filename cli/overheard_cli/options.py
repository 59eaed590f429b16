"""Arguments and options that several commands take, with their defaults."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_DATA = Path("overheard-data")
DEFAULT_PORT = 8040
DEFAULT_URL = f"http://127.0.0.1:{DEFAULT_PORT}"
DEFAULT_LEASE = 10.0

ScenarioName = Annotated[
    str | None,
    typer.Argument(metavar="SCENARIO", help="A shipped name or a path; bentham by default."),
]
Language = Annotated[
    str | None,
    typer.Option(metavar="CODE", help="The language, such as es; the scenario's own by default."),
]
Data = Annotated[Path, typer.Option(help="The folder that keeps the world.")]
Url = Annotated[str, typer.Option(help="The server's address.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=1024, help="How many processes; one a core by default.")
]
Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Do the work on this Dask scheduler's workers."),
]
World = Annotated[str | None, typer.Option(help="Which of the server's worlds.")]
Key = Annotated[
    str | None,
    typer.Option(
        envvar="OVERHEARD_OPERATOR_KEY", help="The operator's key; read from --data by default."
    ),
]
Stored = Annotated[
    str, typer.Argument(metavar="DIR", help="A data folder, in use or not, or a database's URL.")
]
OneWorld = Annotated[str | None, typer.Option(help="Only this one of the stored worlds.")]
Exclude = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE", help="Prolific's export, or a list of ids to leave out. May be repeated."
    ),
]

# For the commands that listen on a port.
Browser = Annotated[bool, typer.Option(help="Open the page in a browser.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")]
Host = Annotated[str, typer.Option(help="The address to listen on.")]
Origins = Annotated[
    list[str] | None,
    typer.Option("--origin", help="A public address of the page, such as https://example.org."),
]
BehindProxy = Annotated[
    bool, typer.Option("--behind-proxy", help="Trust X-Forwarded-For for clients' addresses.")
]
DATABASE_OPTION = typer.Option(
    "--database",
    metavar="URL",
    envvar="OVERHEARD_DATABASE",
    help="A PostgreSQL database that servers share, such as postgresql://user@host/name.",
)
DatabaseUrl = Annotated[str | None, DATABASE_OPTION]
PublicUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="With --database: how clients reach this server.")
]
LeaseSeconds = Annotated[
    float,
    typer.Option(
        min=1, max=600, help="With --database: how long a silent server keeps its worlds."
    ),
]
Generator = Annotated[
    str | None,
    typer.Option(help="Make every leader use arcs, story, thesis, random or module:Class."),
]
