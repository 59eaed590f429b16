"""Whatever is done to a file, it either loads or is refused with a ScenarioError."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from overheard_scenarios import Scenario, ScenarioError, parse_scenario
from tests.scenarios.town import TOWN

LINES = TOWN.splitlines()
VALUES = ["[]", "{}", "[[]]", "[{}]", "{ a = [] }", '""', '"\u200d"', '"tower"', '["tower"]']
VALUES += ["-1", "1e999", "nan", "true", "2020-01-01", "0x" + "f" * 99, '"\ufdfa\ufdfa\ufdfa"']
SCRAPS = st.sampled_from([*"[]{}=,.#'\"\\\n\r\0", '"""', "'''"]) | st.text(max_size=3)


@st.composite
def mangled(draw):
    lines = list(LINES)
    for _ in range(draw(st.integers(1, 4))):
        n = draw(st.integers(0, len(lines) - 1))
        line, other = lines[n], draw(st.sampled_from(LINES))
        match draw(st.sampled_from(["delete", "copy", "value", "value", "key", "scrap"])):
            case "delete":
                lines[n] = ""
            case "copy":
                lines.insert(n, other)
            case "value" if " = " in line:
                lines[n] = f"{line.partition(' = ')[0]} = {draw(st.sampled_from(VALUES))}"
            case "key":
                key = draw(st.sampled_from(list(Scenario.model_fields)) | st.text(max_size=3))
                lines[n] = f"{json.dumps(key)} = {draw(st.sampled_from(VALUES))}"
            case "scrap":
                cut = draw(st.integers(0, len(line)))
                lines[n] = line[:cut] + draw(SCRAPS) + line[cut + draw(st.integers(0, 2)) :]
    return "\n".join(lines)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(mangled())
def test_a_mangled_file_loads_or_is_explained(text):
    try:
        scenario = parse_scenario(text, "town.toml")
    except ScenarioError as error:
        assert error.problems
        for problem in error.problems:
            assert str(problem).isprintable()
            assert problem.line is None or 1 <= problem.line <= text.count("\n") + 1
    else:
        stored = json.dumps(scenario.model_dump(mode="json"), allow_nan=False)
        assert Scenario.model_validate(json.loads(stored)) == scenario
