"""Which stored worlds' seeds may be shown. A seed foretells every roll of the dice."""

from sqlalchemy import Connection

from overheard_server.store.loading import world_rows


def simulation_seeds(connection: Connection) -> dict[str, int]:
    """By world, for those that were simulated and never served, as any other can be again."""
    # A server draws a seed of 128 bits, and raises the epoch whenever it opens a world.
    seeds = {row.world: int(row.seed) for row in world_rows(connection) if row.epoch == 1}
    return {world: seed for world, seed in seeds.items() if seed < 2**64}
