"""Turning a class's `chart` into a `transitions` machine, which both runs it and draws it."""

from collections.abc import Iterable
from typing import Any, NamedTuple, cast

from transitions.core import Event, State, Transition
from transitions.extensions.diagrams import GraphMachine
from transitions.extensions.diagrams_mermaid import Graph

Chart = dict[str, dict[str, str]]
ENDS = ("done", "failed")
# The trigger of every transition out of a choice state.
CHOOSE = "choose"


class Interrupt(NamedTuple):
    """When the method named `when` returns true, drop the running behaviour and go to `to`.

    `during` names the states that it can interrupt. By default it can interrupt any.
    """

    when: str
    to: str
    during: tuple[str, ...] = ()


def is_choice(edges: Iterable[str]) -> bool:
    return any(key.startswith("if ") for key in edges)


class _State(State):
    """The library's `name` and `value` are properties, for the sake of enums, and cost calls."""

    name = value = ""

    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(name, **options)
        self.name = self.value = name


class _Transition(Transition):
    def is_open(self, model: object) -> bool:
        """The library would compare the result with True, so that a list could never pass."""
        return not self.conditions or bool(getattr(model, str(self.conditions[0].func))())


class _Event(Event):
    """Charts declare no callbacks, and looking for them is most of a transition's cost."""

    def trigger(self, model: Any, *_: Any, **__: Any) -> bool:
        machine = self.machine
        for transition in self.transitions[model.state]:
            if not transition.conditions or transition.is_open(model):  # type: ignore[attr-defined]
                machine.set_state(machine.states[transition.dest], [model])  # type: ignore[index]
                return True
        return False


class ChartMachine(GraphMachine):
    """One for each class. Instances are passed to its events as models, but never added to it,
    since that would cost each of them kilobytes.
    """

    state_cls = _State
    event_cls = _Event
    # GraphMachine's own would restyle a diagram at every transition.
    transition_cls = _Transition  # type: ignore[assignment]

    def __init__(self, owner: type, chart: Chart) -> None:
        _check(owner, chart)
        ends = [end for end in ENDS if any(end in edges.values() for edges in chart.values())]
        super().__init__(
            model=None,
            states=[*chart, *ends],
            initial=next(iter(chart)),
            auto_transitions=False,
            show_conditions=True,
            graph_engine="mermaid",
        )
        self.choice_states = {state for state, edges in chart.items() if is_choice(edges)}
        for state, edges in chart.items():
            for key, target in edges.items():
                if key.startswith("if "):
                    self.add_transition(CHOOSE, state, target, conditions=key.removeprefix("if "))
                elif state not in self.choice_states:
                    self.add_transition(key, state, target)
            if state in self.choice_states:
                self.add_transition(CHOOSE, state, edges["else"])

    def first_open_target(self, model: object, choice_state: str) -> str:
        choices = cast(list[_Transition], self.events[CHOOSE].transitions[choice_state])
        return str(next(choice for choice in choices if choice.is_open(model)).dest)

    def mermaid(self) -> str:
        """The library's diagram, less its colours."""
        drawn = Graph(self).get_graph().source.splitlines()  # type: ignore[arg-type]
        *edges, start = (line for line in drawn if " --> " in line)
        return "\n".join(["stateDiagram-v2", start, *edges])


def _check(owner: type, chart: Chart) -> None:
    def has_method(name: str) -> bool:
        return callable(getattr(owner, name, None))

    for state, edges in chart.items():
        for name in (state, *edges.values()):
            if name in ENDS or (name in chart and (has_method(name) or is_choice(chart[name]))):
                continue
            raise TypeError(f"{owner.__name__}'s state {name!r} needs a chart entry and a method")
        if is_choice(edges):
            conditions = [key.removeprefix("if ") for key in edges if key != "else"]
            if "else" not in edges or not all(map(has_method, conditions)):
                raise TypeError(
                    f"{owner.__name__}'s choice {state!r} needs an 'else', "
                    "and a method for each 'if'"
                )
