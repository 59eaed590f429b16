import re

from overheard_client.protocol.reference import reference
from overheard_client.protocol.refusals import CODES


def test_the_protocol_page_is_current(repository):
    page = "docs/reference/protocol.md"
    command = f"python -m overheard_client.protocol.reference > {page}"
    assert (repository / page).read_text("utf-8") == reference() + "\n", f"run `{command}`"


def test_the_listed_refusal_codes_are_those_that_are_raised(repository):
    sources = [*repository.glob("server/**/*.py"), *repository.glob("client_api/**/*.py")]
    # A whodunit has an API, and codes, of its own.
    sources = [path for path in sources if "cases" not in path.parts]
    raised = {code for p in sources for code in re.findall(r'Refused\(\s*"(\w+)"', p.read_text())}
    assert raised == set(CODES)
