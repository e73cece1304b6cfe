"""A real scheduler and two worker processes, all on loopback."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from time import sleep

import delvekit
import pytest
from distributed import Client, LocalCluster

# No worker has this pack, so it must be shipped.
PACK = delvekit.Pack.from_files(
    {"own.toml": "pack = { id = 'own', format = 1, extends = ['arena'] }"}
).set({"creature.ghoul.stats.max_life": 321})


LOOPBACK = {"host": "127.0.0.1", "processes": True, "dashboard_address": None}


@pytest.fixture(scope="module")
def client():
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster,
        Client(cluster) as it,
    ):
        yield it


def test_a_sweep_is_the_same_to_the_byte(client):
    vary = {
        "creature.ghoul.stats.dodge": [0, 40],
        "creature.ash_witch.stats.max_life": "100..200:100",
    }
    here = delvekit.sweep(PACK, vary, runs=50, seed=3)
    assert delvekit.sweep(PACK, vary, runs=50, seed=3, client=client).report("json") == here.report(
        "json"
    )


def test_a_simulation_is_the_same_though_a_worker_is_killed_midway(client):
    def count_shards(dask_worker):
        done = sum(key.startswith("shard") for key in dask_worker.data)
        return os.getpid(), done, dask_worker.state.executing_count

    design = {"runs": 1600, "seed": 4, "detail": 150}
    with ThreadPoolExecutor() as background:
        shared = background.submit(delvekit.simulate, PACK, client=client, **design)
        victims = []
        while not victims:
            assert not shared.done(), shared.result()
            sleep(0.02)
            victims = [
                pid for pid, done, busy in client.run(count_shards).values() if done and busy
            ]
        os.kill(victims[0], signal.SIGKILL)
        assert not shared.done()
        assert shared.result().report("json") == delvekit.simulate(PACK, **design).report("json")


def test_a_study_is_cut_up_before_any_worker_has_joined():
    def count_shards(dask_scheduler):
        return sum(key.startswith("shard") for key in dask_scheduler.tasks)

    design = {"runs": 400, "seed": 4, "bot": "rules"}
    with (
        ThreadPoolExecutor() as background,
        LocalCluster(n_workers=0, threads_per_worker=1, **LOOPBACK) as cluster,
        Client(cluster) as client,
    ):
        shared = background.submit(delvekit.simulate, PACK, client=client, **design)
        while not (shards := client.run_on_scheduler(count_shards)):
            assert not shared.done(), shared.result()
            sleep(0.02)
        assert shards == 20
        cluster.scale(1)
        assert shared.result().report("json") == delvekit.simulate(PACK, **design).report("json")
