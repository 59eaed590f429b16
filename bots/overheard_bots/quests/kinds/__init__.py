"""The shipped kinds of quest, a file for each. To add one, write its file and list it here."""

from overheard_bots.quests.kinds.arrest import ARREST
from overheard_bots.quests.kinds.challenge import CHALLENGE
from overheard_bots.quests.kinds.corroborate import CORROBORATE
from overheard_bots.quests.kinds.deliver import DELIVER
from overheard_bots.quests.kinds.discover import DISCOVER
from overheard_bots.quests.kinds.gift import GIFT
from overheard_bots.quests.kinds.impound import IMPOUND
from overheard_bots.quests.kinds.investigate import INVESTIGATE
from overheard_bots.quests.kinds.locate import LOCATE
from overheard_bots.quests.kinds.patrol import PATROL
from overheard_bots.quests.kinds.perjury import PERJURY
from overheard_bots.quests.kinds.plea import PLEA
from overheard_bots.quests.kinds.recover import RECOVER
from overheard_bots.quests.kinds.retrieve import RETRIEVE
from overheard_bots.quests.kinds.revenge import REVENGE
from overheard_bots.quests.kinds.silence import SILENCE

# Generators go through them in this order, so changing it changes what a seed gives.
KINDS = (
    ARREST,
    IMPOUND,
    INVESTIGATE,
    RECOVER,
    REVENGE,
    GIFT,
    RETRIEVE,
    LOCATE,
    DELIVER,
    CHALLENGE,
    CORROBORATE,
    PLEA,
    PERJURY,
    SILENCE,
    PATROL,
    DISCOVER,
)
