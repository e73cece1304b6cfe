"""What the tests of several bindings share."""

import json
import os
import shutil
import subprocess

import pytest
from support import BINDINGS, NATIVE, package, snippet

RUNTIME = {"tfm": "net8.0", "framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}
DOTNET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_NOLOGO": "1",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
}


@pytest.fixture(scope="session")
def demo_bundle(tmp_path_factory):
    bundle = tmp_path_factory.mktemp("bundle") / "demo.delvepack"
    subprocess.run([NATIVE, "bundle", BINDINGS / "godot/demo/rules", "--to", bundle], check=True)
    return bundle


@pytest.fixture(scope="session")
def csharp(tmp_path_factory):
    """The command that runs the C# tests' program, on each runtime, built from the Unity package."""
    folder = tmp_path_factory.mktemp("csharp")
    shutil.unpack_archive(package("com.delvekit.engine-*.tgz"), folder)
    lines = snippet("csharp.md", "csharp").splitlines()
    usings = [it for it in lines if it.startswith("using ") and "=" not in it]
    body = "\n".join(it for it in lines if it not in usings)
    example = f"static class Example {{ public static void Run() {{\n{body}\n}} }}"
    (folder / "Example.cs").write_text("\n".join([*usings, example]))

    os.environ.update(DOTNET)
    out, project = folder / "out", shutil.copytree(BINDINGS / "csharp/tests", folder / "tests")
    given = [f"-p:Package={folder / 'package'}", f"-p:Example={folder / 'Example.cs'}"]
    # Nothing is restored but what comes with the SDK, so an empty folder is source enough.
    offline = ["--source", tmp_path_factory.mktemp("empty"), "--disable-build-servers"]
    subprocess.run(["dotnet", "build", project, *given, *offline, "-o", out], check=True)
    shutil.copy(next(folder.glob("package/Plugins/*/*.so")), out)
    (out / "Tests.runtimeconfig.json").write_text(json.dumps({"runtimeOptions": RUNTIME}))
    (out / "Tests.deps.json").unlink()
    return {runtime: [runtime, out / "Tests.dll"] for runtime in ["dotnet", "mono"]}
