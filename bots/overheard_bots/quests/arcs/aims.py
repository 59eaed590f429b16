"""What a giver wants. An aim is a word that kinds of quest serve, and perhaps a tag."""

from collections.abc import Mapping

from overheard_bots.quests.giver import QuestGiver

# For a faction that lists none.
POLICE_AIMS = {"order": 5, "gain contraband": 2, "learn": 2, "protect": 2, "win_over": 2}
OTHER_AIMS = {"gain": 4, "protect": 3, "secret": 3, "harm": 2, "learn": 2, "win_over": 2}


def aims_of(giver: QuestGiver) -> Mapping[str, float]:
    """Its own setting, or else, for a leader, its faction's."""
    me = giver.me
    if giver.settings.aims or not me.leader:
        return giver.settings.aims  # type: ignore[no-any-return]
    own = next((it["aims"] for it in me.about["factions"] if it["id"] == me.faction), None)
    return own or (POLICE_AIMS if giver.is_police else OTHER_AIMS)
