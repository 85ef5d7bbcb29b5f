"""Times the rewards and the Env of the Python package. bench/suites/python.mjs runs it, and reads its lines of JSON."""

import importlib.util
import json
import random
import statistics
import time

import water_jugs

SIZE = 1000


def replay_only(answer, row):
    """The least that a reward can do: whether a JSON list of moves ends at the target."""
    room = dict(zip("ABCD", row["capacities"], strict=True))
    held = dict.fromkeys(room, 0)
    try:
        for move in json.loads(answer):
            verb, jugs = move.split()
            volume = min(held[jugs[0]], room[jugs[-1]] - held[jugs[-1]])
            if verb == "pour":
                held[jugs[0]] -= volume
                held[jugs[-1]] += volume
            else:
                held[jugs] = room[jugs] if verb == "fill" else 0
    except (ValueError, KeyError):
        return 0.0
    return float(row["goal"]["amount"] in held.values())


def reasoning_gym_scorer():
    import reasoning_gym

    score_answer = reasoning_gym.create_dataset("jugs", size=1, seed=0).score_answer

    def score(answer, row):
        puzzle = {"jug_capacities": row["capacities"], "target": row["goal"]["amount"]}
        return score_answer(answer, {"metadata": {"puzzle": puzzle}})

    return score


def reasoning(plan):
    steps = "".join(
        f"{number}. {move.capitalize()}, and see what is left over.\n" for number, move in enumerate(plan, 1)
    )
    return (
        f"Let me work through this step by step.\n\n{steps * 4}\nThat works, so here is the list:\n{json.dumps(plan)}"
    )


def per_second(score, samples):
    """The median of three passes, after one to warm up."""
    rates = []
    for _ in range(4):
        began = time.perf_counter()
        for answer, row in samples:
            score(answer, row)
        rates.append(len(samples) / (time.perf_counter() - began))
    return statistics.median(rates[1:])


def steps_per_second(rows, actions_of):
    """Whole episodes, each in a new Env, so that its first solve counts too."""
    steps = 0
    began = time.perf_counter()
    for row in rows:
        env = water_jugs.Env(row)
        env.reset()
        for action in actions_of(row):
            steps += 1
            if any(env.step(action)[2:4]):
                break
    return steps / (time.perf_counter() - began)


def main():
    rows = list(water_jugs.generate(jugs=4, moves="8-12", max_capacity=100, size=SIZE, seed=1))
    draw = random.Random(1)
    answers = {
        "optimal": lambda plan: json.dumps(plan),
        "two wasted moves": lambda plan: json.dumps(plan[:1] * 2 + plan),
        "shuffled": lambda plan: json.dumps(draw.sample(plan, len(plan))),
        "wrongly impossible": lambda _: "impossible",
        "optimal, after 2 kB of reasoning": reasoning,
    }
    scorers = {"`reward`": water_jugs.reward, "Replay only, in Python": replay_only}
    if importlib.util.find_spec("reasoning_gym"):
        scorers["reasoning-gym's `score_answer`"] = reasoning_gym_scorer()
    for name, answer_to in answers.items():
        samples = [(answer_to(row["solution"]), row) for row in rows]
        is_list = samples[0][0].startswith("[")
        rewards = [water_jugs.reward(*sample) for sample in samples]
        if is_list and [score > 0 for score in rewards] != [replay_only(*sample) > 0 for sample in samples]:
            raise SystemExit(f"{name}: the reward and the replay disagree on which plans reach the target")
        # The others read nothing but a JSON list.
        rates = {
            key: per_second(score, samples) if is_list or key == "`reward`" else None for key, score in scorers.items()
        }
        print(json.dumps({"name": name, "mean": statistics.mean(rewards), "rates": rates}))
    moves = sorted({move for row in rows for move in row["solution"]})
    agents = {"best moves": lambda row: row["solution"], "20 random moves": lambda _: draw.choices(moves, k=20)}
    for name, actions_of in agents.items():
        print(json.dumps({"name": name, "steps": steps_per_second(rows, actions_of)}))


if __name__ == "__main__":
    main()
