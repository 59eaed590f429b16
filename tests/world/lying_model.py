"""The model, for a town with lies. It too uses none of the server's code.

`visible` is what each agent saw for itself. The model decides who must be told of which fact, and
checks the logged words against what their speaker saw, was told, hid and altered.
"""

from collections import defaultdict

from tests.world.model import Model, words

REMARKS = ("seen", "denied", "cleared")


def _version(account):
    return {key: account[key] for key in ("terms", *REMARKS) if key in account}


def _quoted(version):
    """It, and each version within it, with the prefix by which `hide` names their terms."""
    path = ""
    while version:
        yield path, version
        path, version = f"{path}fact.", version["terms"].get("said")


class LyingModel(Model):
    def __init__(self, *given):
        super().__init__(*given)
        self.heard = defaultdict(lambda: defaultdict(list))
        self._action, self._spoken, self._is_only_mentioned = {}, [], False

    def check_copy(self, agent, copy):
        fact, terms = copy["id"], copy["terms"]
        saw, heard = self.terms(agent, fact), self.heard[agent][fact]
        assert all(terms.get(term, ...) == saw[term] for term in saw), "what it saw is overwritten"
        if "accounts" in copy and "invented" not in copy:
            assert set(copy.get("witnessed", ())) == saw.keys(), "that is not what it saw"
        for account in copy.get("accounts", ()):
            if account["source"] == agent:
                assert account.keys() & {"denied", "cleared"}, "an own account is no doubt"
                for term, value in account["terms"].items():
                    assert value in self._held(agent, fact, term), "a doubt has news in it"
            else:
                assert (account["source"], _version(account)) in heard, "nobody said that account"
        for term in terms.keys() - saw.keys():
            said = [it["terms"].get(term, ...) for it in copy.get("accounts", ())]
            assert terms[term] in said, "nobody said that term"
        assert set(copy.get("masked", ())) == self.events[fact].terms.keys() - terms.keys()
        self.reached["disputed"] += "believed" in copy

    def _witnesses(self, scene, actor, kind, event, events):
        if kind == "invent":
            witnesses = {actor: event.dice[actor]}
        elif event.predicate == "Accuse":
            witnesses = {agent: set() for agent in scene.crowd(event.terms["room"])}
        elif event.predicate == "Overturn":
            witnesses = {event.terms["agent"]: set(), event.terms["target"]: set()}
        else:
            as_kind = "tell" if kind == "deny" else kind
            witnesses = super()._witnesses(scene, actor, as_kind, event, events)
        return {id: it | {"said"} if "fact" in it else it for id, it in witnesses.items()}

    def _pass_on(self, before, after, actor, action, reply, events):
        kind, talk = action["type"], before.talk.get(actor, set())
        self._action, self._spoken, self._is_only_mentioned = action, [], False
        if kind == "ask" and "fact" not in action["pattern"]:
            cited = action["pattern"].get("terms", {}).get("fact")
            action = {**action, "pattern": {"fact": cited}}
            self._is_only_mentioned = True
        if kind == "deny":
            self._tell(actor, talk, action["fact"], action.get("hide", ()))
        elif kind == "overturn":
            charge = self.events[action["arrest"]].terms
            self._spoken.append((charge["fact"], charge["said"]))
        elif kind == "believe" and action.get("doubt"):
            self.ids[actor].add(actor)
        elif kind == "accuse":
            self._accuse(actor, before.crowd(before.room[actor]), action, events[0])
        super()._pass_on(before, after, actor, action, reply, events)
        for event in events:
            if event.predicate in ("Tell", "Thank", "Arrest", "Overturn") and kind != "invent":
                quoted = event.terms["fact"], event.terms["said"]
                assert quoted in self._spoken, "a fact quotes what was not said"

    def _accuse(self, accuser, room, action, event):
        said, fact = event.terms["said"], event.terms["fact"]
        directly = (action["target"], said) in self.heard[accuser][fact]
        assert directly or said in self._held(accuser, action["fact"], "said"), (
            "a made-up quotation"
        )
        self._tell(accuser, room, fact, said=None)
        assert not self._spoken[0][1]["terms"], "an accusation spreads its accuser's copy"
        for evidence in action.get("evidence", ()):
            self._tell(accuser, room, evidence, said="accuse")

    def _sell(self, traders, last):
        for seller in sorted(traders, key=lambda trader: trader == last):
            for answer, _ in self._for_sale.get(seller, ()):
                self._action = answer
                self._tell(seller, traders, answer["fact"], answer["hide"])
                self.reached["sold answer"] += 1

    def _held(self, agent, fact, term):
        versions = [self.terms(agent, fact), *(it["terms"] for _, it in self.heard[agent][fact])]
        return [terms[term] for terms in versions if term in terms]

    def _tell(self, teller, listeners, fact, hide=(), said="tell"):
        if not fact:
            return
        kind, speaker, told, versions = self.claims.pop(0)
        expected = said, teller, listeners - {teller}, fact
        assert (kind, speaker, told, versions[-1][0]) == expected, "that is not who was told what"
        self._check_words(teller, fact, versions, hide)
        self._spoken.append(tuple(versions[-1]))
        if said:
            copies = [(id, it["terms"], it.get("seen")) for id, it in versions]
            for agent in {teller, *listeners}:
                self.tellings[agent].append((said, teller, told, copies))
        for agent in told:
            self.ids[agent] |= {teller, *words(versions)}
            for id, version in versions:
                self.visible[agent].setdefault(id, set())
                if not self._is_only_mentioned:
                    self.heard[agent][id].append((teller, version))

    def _check_words(self, teller, fact, versions, hide):
        alter, whole = self._action.get("alter", {}), versions[-1][1]
        layers = list(_quoted(whole))
        for (_, quoted), (_, inner) in zip(layers, versions[::-1], strict=False):
            assert not inner["terms"] or inner == quoted, "an inner fact is not as it is quoted"
        for path, version in layers:
            hidden = {name.removeprefix(path) for name in hide if name.startswith(path)}
            hidden |= {"fact", "said"} if hidden & {"fact", "said"} else set()
            assert not hidden & version["terms"].keys(), "a hidden term was said"
            is_dated = "seen" in version and f"{path}seen" not in alter
            assert not ("time" in hidden and is_dated), "a hidden term was said"
            self.reached["hidden within" if path else "hidden"] += bool(hidden)
        for term, value in whole["terms"].items():
            if term in alter:
                assert value == alter[term], "an altered term was not said"
                self.reached["altered"] += 1
            elif term != "said":
                assert value in self._held(teller, fact, term), "its speaker never held that"
