"""The `study` commands."""

import typer

from overheard_cli import study_authoring, study_coding, study_rehearsing, study_running

study = typer.Typer(help="Design, rehearse and run a user study.", no_args_is_help=True)
study.command()(study_authoring.new)
study.command()(study_rehearsing.rehearse)
study.command()(study_running.run)
study.command()(study_running.links)
study.command()(study_running.withdraw)
study.command()(study_coding.sheet)
study.command()(study_coding.codes)
