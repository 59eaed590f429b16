"""Random stages for a quest. They ask for what a few random actions will often bring about."""

from overheard_client.plans import branch, do, have, learn, pattern, stage

FINDS = {"who": "agent", "what": "item", "that": "id"}


def random_stages(random, items, people, by_leader, lead="Drop"):
    """Names are found by the first stage, from a fact of the predicate `lead`, or not at all."""
    count, has_names = random.randint(1, 4), random.random() < 0.7
    choice = random.choice

    def goal(proof, is_named):
        item = choice([*items, *["$what"] * 2 * is_named])
        person = choice([*people, *["$who"] * 2 * is_named])
        news = [learn("Drop", agent=person), learn("Pickup"), learn("Pickup", item=item)]
        return {
            "deed": choice([do("Drop"), do("Pickup"), do("Move"), do("Drop", item=item)]),
            "news": choice([*news, *[learn("$that")] * is_named]),
            "item": have(item),
        }[proof]

    def way(position, is_choice, is_first):
        if by_leader and not is_first and random.random() < 0.3:
            return branch("Leave", do(choice(["Drop", "Move"])), next=None, walks_away=True)
        then = position + 1 if is_first else choice([None, *range(position + 1, count)])
        then = None if then == count else then
        proof = "deed" if is_choice and then else choice(["deed", "news", "item"])
        options = {"next": then, "outcome": "{$who}, then." if has_names else "Done."}
        if random.random() < 0.4:
            options["reward"] = {"gold": random.randint(0, 2), "rank": 0}
        if has_names and position == 0:
            return branch("Look", do("Drop") if is_choice else learn(lead), **options, finds=FINDS)
        return branch("Go", goal(proof, has_names), **options)

    def twist(position):
        is_named = has_names and position > 0
        causes = [{"after": choice([3, 8])}, {"when": pattern("Pickup", agent=choice(people))}]
        causes += [{"doubted": choice([*FINDS])}] * 4 * is_named
        then = {"next": random.randrange(count if is_named or not has_names else 1)}
        return choice(causes) | {"text": "Oh."} | choice([then, {} if by_leader else then])

    def one(position):
        ways = choice([1, 1, 2, 3])
        branches = [way(position, ways > 1, not number) for number in range(ways)]
        return stage("Well?", *branches, twists=[twist(position) for _ in range(choice([0, 1, 2]))])

    return [one(position) for position in range(count)]
