"""Teach a newcomer to explore Bentham. It needs `pip install sb3-contrib`."""

from sb3_contrib import MaskablePPO

from overheard_lab.env import SingleAgentEnv, parallel_env

env = SingleAgentEnv(parallel_env(agents=1, cast=False, max_cycles=60, rewards={"rooms": 1}))
model = MaskablePPO("MlpPolicy", env, n_steps=600, batch_size=200, learning_rate=1e-3, seed=1)
model.learn(24_000)


def rooms_found(policy, seed):
    (seen, info), total, over = env.reset(seed=seed), 0, False
    while not over:
        seen, reward, _, over, info = env.step(policy(seen, info["action_mask"]))
        total += reward
    return total


policies = {
    "random": lambda seen, mask: env.action_space.sample(mask),
    "trained": lambda seen, mask: model.predict(seen, action_masks=mask)[0],
}
for name, policy in policies.items():
    print(name, sum(rooms_found(policy, seed) for seed in range(100, 130)) / 30)
