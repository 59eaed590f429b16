"""Prints Griddly's steps a second, with random actions and its grid of planes as the observation.

python griddly_steps.py GAME SECONDS
"""

import random
import sys
import time

from griddly import GymWrapper, gd

game, seconds = sys.argv[1], float(sys.argv[2])
env = GymWrapper(
    f"Single-Player/GVGAI/{game}.yaml",
    player_observer_type=gd.ObserverType.VECTOR,
    global_observer_type=gd.ObserverType.NONE,
    level=0,
    max_steps=2000,
)
env.reset()
actions = [random.randrange(env.action_space.n) for _ in range(1000)]
steps, began = 0, time.perf_counter()
while time.perf_counter() - began < seconds:
    for action in actions:
        if env.step(action)[2]:
            env.reset()
    steps += len(actions)
print(steps / (time.perf_counter() - began))
