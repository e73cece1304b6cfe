"""Playing a study's shards on Dask's workers. Dask plays a lost shard again."""

import json
import math
from typing import TYPE_CHECKING

from . import _native
from ._errors import Json, translated
from ._pack import Pack

if TYPE_CHECKING:
    from distributed import Client

# More shards than threads even out the work, and leave less to lose with a worker.
SHARDS_A_THREAD = 8


def play(client: "Client", pack: Pack, study: Json, points: int) -> list[list[str]]:
    """The shards of each point."""
    if "until" in study:
        raise ValueError("a cluster needs a number of `runs`, not `until`")
    threads = max(1, sum(client.nthreads().values()))
    count = min(math.ceil(threads * SHARDS_A_THREAD / points), study["runs"], 100_000)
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
        return _native.Inquiry(_native.Pack.from_source(source), study, 1).shard(point, part)
