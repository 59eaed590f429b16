"""The minigames as Gymnasium environments, which importing this registers."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'The environments need Gymnasium. Install it with: pip install "overheard[gym]"',
        name=error.name,
    ) from error

gymnasium.register(
    "Overheard/VGDL-v0",
    f"{__name__}.vgdl:VGDLEnv",
    vector_entry_point=f"{__name__}.vgdl_vector:VGDLVectorEnv",
)
for _name, _entry in {
    "Tetris": "puzzles:TetrisEnv",
    "Bobble": "puzzles:BobbleEnv",
    "Race": "race:RaceEnv",
}.items():
    gymnasium.register(f"Overheard/{_name}-v0", f"{__name__}.{_entry}")
