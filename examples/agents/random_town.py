from overheard_lab.env import parallel_env

env = parallel_env(scenario="bentham", agents=4, cast=True, max_cycles=30)
observations, infos = env.reset(seed=1)
while env.agents:
    actions = {
        agent: env.action_space(agent).sample(observations[agent]["action_mask"])
        for agent in env.agents
    }
    observations, rewards, terminations, truncations, infos = env.step(actions)
print(env.text("player_0"))
env.close()
