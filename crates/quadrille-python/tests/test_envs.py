import copy
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import quadrille_puzzles as qp

GAME, SLIDING, MAZE = (f"quadrille/{name}-v0" for name in ("2048", "Sliding", "Monocycle"))
VARIANTS = [
    (GAME, {}),
    (GAME, {"size": 2}),
    (GAME, {"size": "4x3"}),
    (GAME, {"size": (5, 6)}),
    (GAME, {"board": [[2**50, 2], [2**50, 0]]}),
    (SLIDING, {}),
    (SLIDING, {"size": (3, 2), "shuffle": 2, "goal": "first"}),
    (SLIDING, {"board": "AB/_C"}),
    (MAZE, {}),
    (MAZE, {"size": (7, 4)}),
    (MAZE, {"board": ["S...#", ".##..", "....T"]}),
    (MAZE, {"size": 5, "colours": 2, "turn_cost": 3, "heading": "east"}),
    (MAZE, {"size": 4, "colours": 200, "colour": 199}),
]


@pytest.mark.parametrize(("name", "options"), VARIANTS)
@pytest.mark.filterwarnings("ignore:.*The Box observation space")
def test_gymnasium_accepts_it(name, options):
    check_env(gymnasium.make(name, **options).unwrapped)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_the_native_vector_is_gymnasiums_own_vector_of_lone_ones(name, options, mode):
    options = {"num_envs": 5, "max_episode_steps": 30, **options}
    native = gymnasium.make_vec(name, autoreset_mode=mode, **options)
    plain = gymnasium.make_vec(
        name, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options
    )
    assert type(native).__name__.endswith("VectorEnv") and type(native) is not type(plain)
    assert native.observation_space == plain.observation_space
    assert data_equivalence(native.reset(seed=3), plain.reset(seed=3))
    native.action_space.seed(1)
    for _ in range(100):
        actions = native.action_space.sample()
        (*ours, our_info), (*theirs, their_info) = native.step(actions), plain.step(actions)
        assert data_equivalence(ours, theirs, exact=True)
        assert our_info.keys() == their_info.keys()
        for key in our_info.keys() - {"final_info"}:
            assert data_equivalence(our_info[key], their_info[key], exact=True)
        if mode is AutoresetMode.DISABLED and (ended := ours[2] | ours[3]).any():
            restarted = [envs.reset(options={"reset_mask": ended})[0] for envs in (native, plain)]
            assert np.array_equal(*restarted)


@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_the_mask_tells_which_actions_change_something(name, options):
    env = gymnasium.make(name, **options).unwrapped
    env.action_space.seed(1)
    before, info = env.reset(seed=1)
    for _ in range(50):
        actions = range(env.action_space.n)
        changes = [not np.array_equal(copy.deepcopy(env).step(it)[0], before) for it in actions]
        assert changes == info["action_mask"].astype(bool).tolist() == env.action_masks().tolist()
        before, _, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert before in env.observation_space
        if is_over:
            before, info = env.reset()


def test_episodes_differ_unless_they_are_seeded():
    def starts(prepare):
        env = gymnasium.make(SLIDING).unwrapped
        prepare(env)
        return [env.reset()[0].tobytes() for _ in range(3)]

    assert len({*starts(lambda env: None), *starts(lambda env: None)}) == 6
    for prepare in (
        lambda env: env.reset(seed=0),
        lambda env: env.reset(seed=2**70),
        lambda env: setattr(env, "np_random", np.random.default_rng(1)),
    ):
        assert starts(prepare) == starts(prepare)


def follow_expert(env, seed, until=lambda observation: False):
    first, _ = env.reset(seed=seed)
    while True:
        observation, _, is_over, is_cut, info = env.step(env.unwrapped.expert_action(level=2))
        assert not is_cut
        if is_over or until(observation):
            return first, observation, info["score"]


def test_the_expert_takes_the_shortest_way():
    for seed in range(5):
        start, _, score = follow_expert(gymnasium.make(SLIDING, size=3), seed)
        assert -score == qp.solve_sliding(start).length
        start, _, score = follow_expert(gymnasium.make(MAZE), seed)
        route = qp.solve_maze(start[0], (8, 0), (0, 8), goal_colour=start[3].max() - 1)
        assert -score == route.time


def test_the_expert_solves_a_large_board_and_wins_2048():
    _, last, _ = follow_expert(gymnasium.make(SLIDING, size=6), 1)
    assert last.ravel().tolist() == [*range(1, 36), 0]
    _, last, score = follow_expert(gymnasium.make(GAME), 1, lambda it: it.max() == 11)
    assert last.max() == 11 and score > 20_000


def test_the_experts_of_a_vector_recover_from_stray_actions():
    envs = gymnasium.make_vec(SLIDING, 20, size=3)
    boards, _ = envs.reset(seed=1)
    envs.action_space.seed(1)
    for _ in range(3):
        envs.expert_actions()
        strayed, *_ = envs.step(envs.action_space.sample())
        boards, *_ = envs.step(envs.expert_actions())
        before, after = ([it.length for it in qp.solve_sliding_batch(b)] for b in (strayed, boards))
        assert after == [length - 1 for length in before]


@pytest.mark.parametrize(
    ("name", "board", "text"),
    [
        (GAME, [[2, 0], [16, 4]], " 2  .\n16  4\n"),
        (SLIDING, [[1, 2], [0, 3]], "1 2\n. 3\n"),
        (MAZE, ["S.#", "..T"], "^.#\n..T\n^ 0  T 0\n"),
    ],
)
def test_it_renders_as_text_and_as_a_picture(name, board, text):
    envs = gymnasium.make_vec(name, 2, board=board, render_mode="ansi")
    envs.reset()
    assert envs.render() == (text, text)
    env = gymnasium.make(name, board=board, render_mode="rgb_array")
    _, info = env.reset()
    before = env.render()
    env.step(info["action_mask"].argmax())
    assert before.shape == env.render().shape and not np.array_equal(before, env.render())


def test_bad_arguments_are_value_errors():
    for name, options in [
        (GAME, {"size": 9}),
        (GAME, {"size": "big"}),
        (GAME, {"num_envs": 10**12}),
        (SLIDING, {"shuffle": 0}),
        (SLIDING, {"board": [[2, 1], [3, 0]]}),
        (SLIDING, {"shuffle": 5, "board": [[1, 2], [0, 3]]}),
        (SLIDING, {"board": [[1, 2], [0, 3]], "size": 3}),
        (GAME, {"board": [[2, 2], [0, 4]], "size": "2x3"}),
        (MAZE, {"board": "S.T", "size": 3}),
        (MAZE, {"goal_colour": 3, "colours": 3}),
        (MAZE, {"board": "..."}),
        (MAZE, {"render_mode": "paper"}),
    ]:
        with pytest.raises(ValueError, match=next(iter(options))):
            gymnasium.make_vec(name, **options)
    envs = gymnasium.make_vec(MAZE, 2)
    envs.reset()
    for actions in ([0, 3], [-1, 0], [0]):
        with pytest.raises(ValueError, match="action"):
            envs.step(actions)


def play(env, steps=40):
    """All that a seeded run of random actions shows."""
    env.action_space.seed(2)
    return [env.step(env.action_space.sample())[:4] for _ in range(steps)]


@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_a_pickle_goes_on_as_the_original(name, options):
    for env in (gymnasium.make(name, **options), gymnasium.make_vec(name, 3, **options)):
        env.reset(seed=1)
        play(env, 3)
        twin = pickle.loads(pickle.dumps(env))
        assert data_equivalence(play(twin), play(env), exact=True)
        assert data_equivalence(twin.reset(), env.reset(), exact=True)


def test_the_first_version_of_a_pickle_opens():
    stored = pickle.loads((Path(__file__).parent / "episodes-v1.pickle").read_bytes())
    for name, episodes in zip((GAME, SLIDING, MAZE), stored, strict=True):
        envs = gymnasium.make_vec(name, 2, size=3)
        envs.reset(seed=1)
        envs.step([1, 0])
        for actions in ([2, 1], [0, 2], [1, 1]):
            episodes.step(np.array(actions), None, True)
            assert np.array_equal(episodes.observe()[0], envs.step(actions)[0])
    with pytest.raises(ValueError, match="version"):
        stored[0].__setstate__((2, None))


@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_an_episode_starts_from_any_observation(name, options):
    envs, env = gymnasium.make_vec(name, 3, **options), gymnasium.make(name, **options)
    envs.reset(seed=1)
    seen = play(envs, 2)[-1][0]
    assert np.array_equal(envs.reset(options={"observation": seen})[0], seen)
    assert np.array_equal(envs.reset(options={"observation": seen[1]})[0], seen[[1, 1, 1]])
    assert np.array_equal(env.reset(options={"observation": seen[2].astype(float)})[0], seen[2])
    assert data_equivalence(env.reset(seed=5), gymnasium.make(name, **options).reset(seed=5))


def test_an_episode_starts_from_a_board():
    env = gymnasium.make(GAME, size=2)
    assert env.reset(options={"board": [[2, 0], [8, 4]]})[0].tolist() == [[1, 0], [3, 2]]
    env = gymnasium.make(MAZE, size=3)
    assert env.reset(options={"board": "S#.\n...\n..T"})[0][0, 0].tolist() == [0, 1, 0]
    envs, boards = gymnasium.make_vec(SLIDING, 2, size=2), [[[1, 2], [0, 3]], [[1, 0], [3, 2]]]
    assert envs.reset(options={"board": boards})[0].tolist() == boards
    masked = {"board": "0 1/3 2", "reset_mask": np.array([False, True])}
    assert envs.reset(options=masked)[0].tolist() == [boards[0], [[0, 1], [3, 2]]]


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        (GAME, {"bord": "2 0 0 0"}, "board, observation"),
        (GAME, {"board": "2 0 0 0", "observation": [[1, 0], [0, 0]]}, "not both"),
        (GAME, {"board": [[2, 0, 0]] * 2}, "3×3"),
        (GAME, {"board": [[4096, 0, 0]] * 3}, "observation space"),
        (GAME, {"observation": [[2048, 0, 0]] * 3}, "exponent"),
        (GAME, {"observation": [[0.5, 0, 0]] * 3}, "whole numbers"),
        (GAME, {"observation": [1, 0, 0]}, "shape"),
        (SLIDING, {"board": "2 1 3/4 5 6/7 8 0"}, "unsolvable"),
        (SLIDING, {"observation": np.arange(1, 10).reshape(3, 3)}, "9"),
        (MAZE, {"observation": np.zeros((4, 3, 3))}, "one mark each"),
    ],
)
def test_an_option_is_used_or_refused(name, options, words):
    for env in (gymnasium.make(name, size=3), gymnasium.make_vec(name, 2, size=3)):
        with pytest.raises(ValueError, match=words):
            env.unwrapped.reset(options=options)


def test_a_numpy_integer_is_a_seed():
    for env in (gymnasium.make(GAME), gymnasium.make_vec(GAME, 2)):
        assert data_equivalence(env.reset(seed=np.uint8(255)), env.reset(seed=255))


def test_the_expert_labels_no_finished_board():
    envs = gymnasium.make_vec(SLIDING, 8, size=2)
    boards, _ = envs.reset(seed=1)
    labels = []
    for _ in range(20):
        labels.append(envs.expert_actions())
        assert np.array_equal(labels[-1] == -1, (boards == [[1, 2], [3, 0]]).all(axis=(1, 2)))
        boards, *_ = envs.step(labels[-1])
    assert np.min(labels) == -1
    env = gymnasium.make(GAME, board=[[2, 4], [4, 2]]).unwrapped
    env.reset()
    assert env.expert_action() == -1 and env.step(-1)[2]


def test_a_copy_with_a_new_generator_has_its_own_future():
    def future(env, seed):
        env = copy.deepcopy(env)
        env.np_random = np.random.default_rng(seed)
        return play(env)

    for env in (gymnasium.make(GAME), gymnasium.make_vec(GAME, 2)):
        env.reset(seed=1)
        assert data_equivalence(future(env, 1), future(env, 1))
        assert not data_equivalence(future(env, 1), future(env, 2))
        assert not data_equivalence(future(env, 1), play(env))


@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_an_afterstate_lacks_only_the_spawn(name, options):
    env = gymnasium.make(name, **options).unwrapped
    _, info = env.reset(seed=1)
    for action, (after, points) in enumerate(zip(*env.afterstates(), strict=True)):
        observation, reward, *_ = copy.deepcopy(env).step(action)
        spawns = int(name == GAME and info["action_mask"][action])
        assert (reward, np.count_nonzero(observation != after)) == (points, spawns)


@pytest.mark.parametrize("colours", [1, 2, 4, 7])
def test_the_maze_has_the_solvers_rules(colours):
    rules = {"colours": colours, "step_cost": 2, "turn_cost": 7, "heading": "east"}
    for seed in range(5):
        env = gymnasium.make(MAZE, render_mode="rgb_array", **rules)
        start, _, score = follow_expert(env, seed)
        route = qp.solve_maze(start[0], (8, 0), (0, 8), goal_colour=start[3].max() - 1, **rules)
        assert -score == route.time and env.render().ndim == 3
