"""A case in the words and pictures of its house."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from overheard_client.cases.testimony import contradictions, statements_in
from overheard_client.protocol import cases as c
from overheard_client.words import Noun, catalogue_for
from overheard_client.words.catalogue import Argument
from overheard_client.words.nouns import with_article
from overheard_lab.cases.plot import Errand, Plot, Premise
from overheard_scenarios.model import ItemSort, Room
from overheard_server.world.views import art

# A shorter answer than one of these is padded. Else the culprit, often alone, would say the least.
_WORDS = range(4, 22)


def _noun(thing: Room | ItemSort) -> Noun:
    return Noun(with_article(thing.article, thing.name), thing.gender)


class Wording:
    def __init__(self, premise: Premise, brief: c.Brief) -> None:
        scenario = premise.scenario
        self._premise, self._brief, self._guests = premise, brief, premise.house.guests
        self._words = catalogue_for(scenario.language, scenario.own_messages())
        self._names = {key: Noun(it.name, it.gender) for key, it in self._guests.items()}
        self._rooms = {key: _noun(room) for key, room in scenario.rooms.items()}
        self._common = {
            "item": _noun(scenario.items[premise.crime.item]),
            "host": premise.house.host,
        }
        self._said: set[str] = set()

    def story(self) -> c.CaseStory:
        scenario, crime, brief = self._premise.scenario, self._premise.crime, self._brief
        pictures = scenario.art.pictures if scenario.art else {}
        scenes = self._words.listed((self._rooms[it] for it in brief["scenes"]), "or")
        times = self._words.listed(map(self._time, brief["taken_in"]), "or")
        rules = ["culprit", *(it for it in ("secret", "accomplice") if brief.get(it)), "honest"]
        return {
            "language": scenario.language,
            "house": scenario.name,
            "title": crime.title,
            "text": crime.story,
            "deeds": [
                self._text("deed-took", room=self._rooms[brief["taken_from"]], times=times),
                self._text(f"deed-{crime.kind}", rooms=scenes, time=self._time(brief["used_at"])),
            ],
            "rules": [self._text(f"rule-{it}") for it in rules + ["rumours"] * brief["secret"]],
            "item": scenario.items[crime.item].name,
            "item_picture": pictures.get(f"items/{crime.item}"),
            "people": {
                key: self._person(key, pictures.get(f"cast/guest/{key}"))
                for key in brief["suspects"]
            },
            "rooms": {
                key: {
                    "name": scenario.rooms[key].name,
                    "phrase": str(self._rooms[key]),
                    "position": scenario.rooms[key].position,
                    "picture": pictures.get(f"rooms/{key}"),
                    "landmark": pictures.get(f"landmarks/{key}"),
                }
                for key in brief["rooms"]
            },
            "art": art.spec(scenario.art) if scenario.art else None,
        }

    def _person(self, key: str, picture: str | None) -> c.CasePerson:
        guest = self._guests[key]
        ties = {
            tie: [it for it in getattr(guest, tie) if it in self._brief["suspects"]]
            for tie in ("friends", "rivals")
        }
        said = (self._text(tie, names=self._listed(keys)) for tie, keys in ties.items() if keys)
        return {
            "name": guest.name,
            "description": guest.description,
            "motive": guest.motive,
            "ties": " ".join(said),
            "picture": picture,
        }

    def word(self, clue: c.Clue, secret: str | None, rng: Random) -> None:
        """Fills in its `text`. It is not told which statements are false."""
        if clue["kind"] == "statement":
            clue["text"] = " ".join(self._answer(clue, rng))
            if rumour := clue.get("rumour"):
                source, suspect = self._names[rumour["source"]], self._names[rumour["suspect"]]
                room = self._rooms[rumour["room"]]
                rumour["text"] = self._version(
                    "rumour", rng, source=source, suspect=suspect, room=room
                )
        elif clue["kind"] == "room":
            room, time = self._rooms[clue["room"]], clue["used_at"]
            verdict = self._text("found", room=room, time=self._time(time))
            found = f"{self._premise.crime.found} {verdict}"
            clue["text"] = self._text("not-found", room=room) if time is None else found.strip()
        elif clue["secret"] and secret:
            verdict = self._text("secret", suspect=self._names[clue["suspect"]])
            clue["text"] = f"{self._premise.house.secrets[secret].found} {verdict}"
        else:
            clue["text"] = self._text("no-secret", suspect=self._names[clue["suspect"]])

    def _answer(self, said: c.Statement, rng: Random) -> list[str]:
        room, company = self._rooms[said["room"]], self._listed(said["company"])
        parts = [self._version("with" if company else "alone", rng, room=room, company=company)]
        if said["item_there"] is not None:
            parts.append(self._version("item-there" if said["item_there"] else "item-gone", rng))
        lacking = rng.choice(_WORDS) - len(" ".join(parts).split())
        if lacking > 4:
            parts += self._aside(self._premise.house.pastimes.get(said["room"], []), rng)
        if lacking in range(1, 5) or lacking > 11:
            parts[:0] = self._aside(self._guests[said["speaker"]].remarks, rng)
        return parts

    def _aside(self, lines: list[str], rng: Random) -> list[str]:
        """None is said twice in a case."""
        fresh = [it for it in lines if it not in self._said]
        chosen = rng.sample(fresh, min(len(fresh), 1))
        self._said.update(chosen)
        return chosen

    def events(self, plot: Plot) -> list[list[str]]:
        """For each period, what nobody was meant to see."""
        errands: dict[str, Errand | None] = {
            "took": plot.taking,
            self._premise.crime.kind: plot.using,
            "cover": plot.cover,
            "secret": plot.slipping,
        }
        events: list[list[str]] = [[] for _ in self._brief["times"]]
        culprit = self._names[self._premise.culprit]
        for name, it in errands.items():
            if it:
                suspect, room = self._names[it.guest], self._rooms[it.room]
                said = self._text(f"event-{name}", suspect=suspect, room=room, culprit=culprit)
                events[it.period].append(said)
        return events

    def steps(self, grounds: dict[str, list[c.Clue]]) -> list[c.ProofStep]:
        """From the clues that rule out each innocent. Those with the same reason share a step."""
        alike: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for suspect in sorted(grounds, key=lambda it: len(grounds[it])):
            alike[self._reason(suspect, grounds[suspect])].append(suspect)
        steps: list[c.ProofStep] = []
        for (reason, detail), suspects in alike.items():
            names = self._listed(suspects, "or" if reason == "lies" else "standard")
            text = self._text(f"step-{reason}", names=names, count=len(suspects), detail=detail)
            ids = dict.fromkeys(clue["id"] for it in suspects for clue in grounds[it])
            steps.append({"suspects": suspects, "clues": list(ids), "text": text})
        return steps

    def _reason(self, suspect: str, clues: list[c.Clue]) -> tuple[str, str]:
        """Its name, and who clash or else where others saw the suspect."""
        if [it["kind"] for it in clues] == ["person"]:
            return "secret", ""
        for one, other in contradictions(clues)[:1]:
            names = self._listed([one["speaker"], other["speaker"]])
            return "lies", self._text("clash", names=names, time=self._time(one["time"]))
        seen = {(it["time"], it["room"]) for it in statements_in(clues) if suspect in it["company"]}
        places = [
            self._text("place", room=self._rooms[room], time=self._time(time))
            for time, room in sorted(seen)
        ]
        return "alibi" if places else "no-chance", self._words.listed(places)

    def _listed(self, guests: Iterable[str], style: str = "standard") -> str:
        return self._words.listed(sorted(self._names[it] for it in guests), style)

    def _time(self, period: int | None) -> str:
        return "" if period is None else self._brief["times"][period]

    def _text(self, name: str, **arguments: Argument) -> str:
        return self._words.text(f"case-{name}", **self._common, **arguments)

    def _version(self, name: str, rng: Random, **arguments: Argument) -> str:
        line = rng.choice(self._words.lines(f"case-{name}"))
        return self._words.say(line, self._common | arguments)
