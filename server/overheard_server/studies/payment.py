"""The code and the link on somebody's last page, by which they are paid."""

import re
from urllib.parse import unquote

from overheard_scenarios.studies.model import Study

_AT_PROLIFIC = re.compile(r"(?i)https?://([\w-]+\.)*prolific\.com?/")
_PROLIFIC_CODE = re.compile(r"[?&]cc=([^&#]+)")


def payment(
    study: Study, own_code: str | None, *, completed: bool, by_link: bool
) -> dict[str, str | None]:
    """Prolific accepts only the `cc` of its completion link, so its people see no other code."""
    url = study.completion_url if completed else study.incomplete_url
    if url and "{code}" in url:
        url = own_code and url.replace("{code}", own_code)
    if by_link:
        return {"code": own_code, "url": None if _AT_PROLIFIC.match(url or "") else url}
    code = _PROLIFIC_CODE.search(url or "")
    return {"code": unquote(code[1]) if code else None, "url": url}
