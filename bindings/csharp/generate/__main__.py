"""`python -m generate`, in `bindings/csharp`, writes `Runtime/Protocol.g.cs`."""

import json
from pathlib import Path

from .declarations import source
from .shapes import Shapes

CSHARP = Path(__file__).parent.parent
SCHEMA = CSHARP.parent.parent / "crates/protocol/protocol.schema.json"

shapes = Shapes(json.loads(SCHEMA.read_text(encoding="utf-8"))["$defs"])
(CSHARP / "Runtime/Protocol.g.cs").write_text(source(shapes), encoding="utf-8", newline="\n")
