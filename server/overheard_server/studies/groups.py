"""A group's world, from its founding to its release, and what its steps mean for the study."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from typing import Protocol

from overheard_client.protocol.messages import Ended
from overheard_scenarios import Scenario
from overheard_scenarios.model import CastMember
from overheard_scenarios.studies.model import Study
from overheard_server.gateway.gateway import Gateway
from overheard_server.gateway.served_world import ServedWorld
from overheard_server.gateway.startup import found_world
from overheard_server.store.loading import Login
from overheard_server.studies import assignment
from overheard_server.studies.credentials import signature
from overheard_server.studies.record_store import RecordStore
from overheard_server.studies.records import Group, Participant, Prompt
from overheard_server.studies.studied_quests import is_studied
from overheard_server.world import changes as c
from overheard_server.world.turn import Step, Turn
from overheard_server.world.views.quests import quest_view


class Casts(Protocol):
    """Whatever runs the bots. The server does not."""

    def launch(self, world: str, scenario: Scenario) -> None:
        """Start the scenario's cast in that world, beside any who are there already."""

    def dismiss(self, world: str) -> None: ...


def _members(scenario: Scenario, faction: str | None) -> list[CastMember]:
    return [member for member in scenario.cast if member.faction == faction and not member.leader]


class Groups:
    def __init__(
        self,
        gateway: Gateway,
        record_store: RecordStore,
        casts: Casts,
        on_action: Callable[[Participant], None],
    ) -> None:
        self._gateway, self._record_store, self._casts = gateway, record_store, casts
        self._stored, self._on_action = record_store.stored, on_action
        self._catalogue = self._stored.plan.catalogue
        ended = self._catalogue.text("study-play-ended")
        self._game_over: Ended = {"code": "logged_out", "message": ended}
        # Who is playing in each running world, by agent.
        self.playing: dict[str, dict[str, Participant]] = {}

    @property
    def _study(self) -> Study:
        return self._stored.plan.study

    def resume(self, group: Group, members: Iterable[Participant]) -> None:
        running = self._attach(group)
        for agent in group.stand_ins:
            self._launch_stand_in(running, agent)
        self.playing[group.world] |= {str(p.agent): p for p in members if p.stage == "play"}
        # In a restored backup, its last players may have withdrawn since.
        if not self.playing[group.world]:
            self._end(group)
            self._record_store.save(group)

    def detach(self, world: str) -> None:
        """The world goes on under another server."""
        del self.playing[world]
        self._casts.dismiss(world)

    def found(self, members: list[Participant]) -> Group:
        """The world, its characters and their seats go in one commit."""
        stored, study, number = self._stored, self._study, len(self._stored.groups)
        condition = assignment.condition_for(list(study.conditions), study.seed, number)
        scenario = stored.plan.towns[condition]
        peers = {world for world, group in stored.groups.items() if group.condition == condition}
        so_far = Counter(p.faction for p in stored.participants.values() if p.world in peers)
        factions = assignment.factions_for(scenario, len(members), so_far, study.seed, number)
        group = Group(f"world-{number + 1:03}", number, condition, self._gateway.services.wall())
        stored.groups[group.world] = group
        # Whoever knew a world's seed could foresee its rolls, so it is not the study's own.
        seed = int(signature(stored.key, 24, "world", number), 36)
        found_world(self._gateway, scenario, seed, group.world)
        running = self._attach(group)
        for participant, faction in zip(members, factions, strict=True):
            participant.world, participant.faction = group.world, faction
            participant.agent = self._character(running, group, faction)
            participant.play_began = running.now()
            self.playing[group.world][participant.agent] = participant
        for _ in range(study.group_size - len(members)):
            seated = Counter(a.faction for a in running.world.agents.values() if a.cast is None)
            smallest = min(scenario.factions, key=seated.__getitem__, default=None)
            self._stand_in(running, group, smallest)
        self._record_store.save(group)
        return group

    def token(self, participant: Participant) -> str | None:
        """The same for each of their tabs. One that was revoked is issued again, but for a ban."""
        running = self._gateway.running_world(participant.world)
        login = self._login(running, participant)
        token = signature(self._stored.key, 40, "game", participant.id)
        if login.banned:
            return None
        if running.logins.holder(token) is None:
            running.logins.issue(login, token)
        return token

    def unseat(self, participant: Participant, *, replace: bool) -> None:
        """Take them out of their world, and release it if they were the last."""
        world, agent = str(participant.world), str(participant.agent)
        running, group = self._gateway.running_world(world), self._stored.groups[world]
        del self.playing[world][agent]
        participant.play_ended = running.now()
        login = self._login(running, participant)
        running.logins.revoke(login.tokens)
        running.close_session(agent, self._game_over)
        running.send_away(agent)
        if not self.playing[world]:
            self._end(group)
        elif replace:
            self._stand_in(running, group, participant.faction)
        self._record_store.save(group)

    def _end(self, group: Group) -> None:
        self.detach(group.world)
        self._gateway.release(group.world, self._game_over)
        group.ended = self._gateway.services.wall()

    def _login(self, running: ServedWorld, participant: Participant) -> Login:
        login = running.logins.named(running.world.name(str(participant.agent)))
        assert login
        return login

    def _attach(self, group: Group) -> ServedWorld:
        running, playing = self._gateway.running_world(group.world), dict[str, Participant]()
        self.playing[group.world] = playing
        running.by_invitation = True
        running.on_step = partial(self._stepped, playing)
        running.on_refusal = partial(self._refused, playing)
        self._casts.launch(group.world, running.world.scenario)
        return running

    def _character(self, running: ServedWorld, group: Group, faction: str | None) -> str:
        scenario = running.world.scenario
        names = assignment.names_for(scenario, self._catalogue, self._study.seed, group.number)
        name = next(islice(names, len(running.world.agents) - len(scenario.cast), None))
        return running.add_character(name, None, faction).agent

    def _stand_in(self, running: ServedWorld, group: Group, faction: str | None) -> None:
        """A new character, so that nothing a bot does is ever taken for the participant's."""
        if self._study.stand_ins and _members(running.world.scenario, faction):
            group.stand_ins.append(self._character(running, group, faction))
            self._launch_stand_in(running, group.stand_ins[-1])

    def _launch_stand_in(self, running: ServedWorld, agent: str) -> None:
        """It plays as the first ordinary member of its faction does."""
        scenario, faction = running.world.scenario, running.world.agents[agent].faction
        model = _members(scenario, faction)[0]
        cast = [model.model_copy(update={"name": running.world.name(agent)})]
        self._casts.launch(running.world.id, scenario.model_copy(update={"cast": cast}))

    def _stepped(self, playing: dict[str, Participant], step: Step) -> None:
        """A prompt is stored with the step that ended its quest, so no crash can part them."""
        world = step.world
        if isinstance(step, Turn) and step.me.id in playing:
            self._on_action(playing[step.me.id])
        for change in step.changes:
            if isinstance(change, c.QuestClosed) and _was_accepted(change, step):
                quest = world.quests[change.quest]
                participant = playing.get(quest.offer.receiver)
                if participant and is_studied(world, quest.offer):
                    title = quest_view(world, quest, quest.offer.receiver)["title"]
                    completed = quest.status == "completed"
                    unasked = not self._study.rating
                    prompt = Prompt(participant.id, quest.id, world.step, title, completed, unasked)
                    self._stored.prompts[participant.id][quest.id] = prompt
                    self._record_store.save(prompt)

    def _refused(self, playing: dict[str, Participant], agent: str, code: str) -> None:
        # A rate limit says nothing of the game, and must not be a way to make the server write.
        if (participant := playing.get(agent)) and code not in ("too_fast", "paused"):
            participant.refusals[code] = participant.refusals.get(code, 0) + 1
            self._record_store.save(participant)


def _was_accepted(closed: c.QuestClosed, step: Step) -> bool:
    """An offer can be withdrawn too, but only an accepted quest's failure is an event."""
    made = (
        it.predicate
        for it in step.changes
        if isinstance(it, c.FactMade) and closed.quest in it.values
    )
    return closed.status == "completed" or "FailQuest" in made
