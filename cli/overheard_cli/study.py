"""The `study` commands."""

import typer

from overheard_cli import study_authoring, study_running

study = typer.Typer(help="Design, rehearse and run a user study.", no_args_is_help=True)
study.command()(study_authoring.new)
study.command()(study_running.run)
study.command()(study_running.links)
study.command()(study_running.withdraw)
