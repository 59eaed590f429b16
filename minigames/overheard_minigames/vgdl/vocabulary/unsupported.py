"""Words of VGDL that the engine does not play. None is ever taken for a misspelling."""


def _because(reason: str, words: str) -> dict[str, str]:
    return dict.fromkeys(words.split(), reason)


UNSUPPORTED = {
    **_because(
        "it belongs to games with continuous physics",
        "BirdAvatar CarAvatar InertialAvatar LanderAvatar MarioAvatar PlatformerAvatar "
        "RandomInertial SpaceshipAvatar Walker WalkerJumper WizardAvatar "
        "bounceDirection killIfFast killIfNotUpright killIfSlow wallBounce wallReverse wallStop "
        "friction gravity jump_strength mass max_speed physicstype",
    ),
    **_because("it belongs to games for two players", "StopCounter count_score no_players"),
    **_because("it belongs to templates of games", "GameSpace ParameterSet"),
    **_because(
        "none of GVGAI's single-player grid games has it",
        "AimedAvatar AimedFlakAvatar AlternateChaser AStarChaser Conveyor ErraticMissile "
        "NullAvatar RandomAltChaser ResourcePack RotatingAvatar ShootOnlyAvatar VerticalAvatar "
        "decreaseSpeedToAll increaseSpeedToAll killIfAlive removeScore spawnIfCounterSubTypes "
        "updateSpawnType",
    ),
    "killIfScoreNegative": (
        "GVGAI has no such effect either, and drops this line and all after it, endings included"
    ),
}
# With these values they say only what is so anyway.
HARMLESS = {"no_players=1", "physicstype=grid"}
