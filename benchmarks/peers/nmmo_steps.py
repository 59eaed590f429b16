"""Prints Neural MMO's agent steps for each CPU second in `step`. environments.py runs it."""

import sys
import time

import nmmo

env, cpu, steps, episode, living = nmmo.Env(), 0.0, 0, 0, []
while cpu < float(sys.argv[1]):
    if not living:
        env.reset(seed=(episode := episode + 1))
        living = list(env.realm.players)
    actions = {it: env.action_space(it).sample() for it in living}
    began = time.process_time()
    _, _, ended, cut, _ = env.step(actions)
    cpu, steps = cpu + time.process_time() - began, steps + len(living)
    living = [it for it in living if it in env.realm.players and not (ended[it] or cut[it])]
print(steps / cpu)
