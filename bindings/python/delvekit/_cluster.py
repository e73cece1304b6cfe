"""Playing a study's shards on Dask's workers. Dask plays a lost shard again."""

import json
import math
from typing import TYPE_CHECKING

from . import _native
from ._errors import translated
from ._pack import Pack
from ._types import Json

if TYPE_CHECKING:
    from distributed import Client

MOST_SHARDS = 100_000


def shards_a_point(runs: int, points: int) -> int:
    """The square root of all the runs, in all: a larger study has both more and larger shards.

    It must not go by the workers, since a cluster that scales has none until there is work.
    """
    return max(1, min(math.ceil(math.sqrt(runs / points)), MOST_SHARDS))


def play(client: "Client", pack: Pack, study: Json, points: int) -> list[list[str]]:
    """The shards of each point."""
    if "until" in study:
        raise ValueError("a cluster needs a number of `runs`, not `until`")
    count = shards_a_point(study["runs"], points)
    # As a task and not as scattered data, the pack outlives any worker.
    source = client.submit(str, pack._native.source())
    slices = [f"{number}/{count}" for number in range(1, count + 1)]
    text = json.dumps(study)
    futures = [
        client.map(shard, slices, point=point, source=source, study=text) for point in range(points)
    ]
    try:
        return list(client.gather(futures))
    except KeyboardInterrupt:
        client.cancel([future for row in futures for future in row])
        raise


def shard(part: str, *, point: int, source: str, study: str) -> str:
    with translated():
        return _native.Inquiry(_native.Pack.from_source(source, "en"), study, 1).shard(point, part)
