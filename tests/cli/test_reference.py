from overheard_cli.main import app
from tests.cli.commands_page import reference


def test_the_commands_page_is_current(repository):
    page = "docs/reference/commands.md"
    command = f"python -m tests.cli.commands_page > {page}"
    assert (repository / page).read_text("utf-8") == reference() + "\n", f"Run: {command}"


def test_each_command_is_in_a_file_or_folder_of_its_name():
    found = {command.callback.__name__: command.callback for command in app.registered_commands}
    for group in app.registered_groups:
        for command in group.typer_instance.registered_commands:
            found[f"{group.name}.{command.callback.__name__}"] = command.callback
    assert {"play", "study.run"} <= found.keys()
    for name, function in found.items():
        assert function.__module__.removeprefix("overheard_cli.commands.") in (
            name,
            name.partition(".")[0],
        )
