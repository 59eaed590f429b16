import re

from overheard_client.protocol.reference import reference
from overheard_client.protocol.refusals import CODES


def test_the_protocol_page_is_current(repository):
    command = "python -m overheard_client.protocol.reference > docs/protocol.md"
    assert (repository / "docs/protocol.md").read_text() == reference() + "\n", f"run `{command}`"


def test_the_listed_refusal_codes_are_those_that_are_raised(repository):
    sources = [*repository.glob("server/**/*.py"), *repository.glob("client_api/**/*.py")]
    raised = {code for p in sources for code in re.findall(r'Refused\(\s*"(\w+)"', p.read_text())}
    assert raised == set(CODES)
