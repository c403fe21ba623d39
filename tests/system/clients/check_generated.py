"""Run by scripts/check-clients. Generates clients with the guide's own commands, and uses them."""

import json
import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest

from apikit.openapi.answer_schemas import nodes, reachable
from tests.support import contract
from tests.support.people import Person, ok
from tests.support.service import ROOT
from tests.system.clients.later_release import NOVELTIES, later_release

TOOLS = ROOT / "build/clients"
WORK = TOOLS / "generated"
GUIDE = (ROOT / "docs/guides/generated-clients.md").read_text(encoding="utf-8")
GSON = "/usr/share/java/gson.jar"
# Start quickly, and write no manuals or test stubs.
QUICK_JAVA = (
    "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC "
    "-DapiDocs=false -DmodelDocs=false -DapiTests=false -DmodelTests=false"
)

slow = pytest.mark.skipif(not os.environ.get("CHECK_ALL_CLIENTS"), reason="needs --all")


def run(command):
    path = (
        f"{TOOLS}/python/bin:{TOOLS}/node_modules/.bin:{TOOLS}/compilers/bin:{os.environ['PATH']}"
    )
    variables = os.environ | {
        "PATH": path,
        "CONDA_PREFIX": f"{TOOLS}/compilers",
        "JAVA_TOOL_OPTIONS": QUICK_JAVA,
        "REDOCLY_TELEMETRY": "off",
        "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true",
    }
    done = subprocess.run(
        ["bash", "-ec", command],
        cwd=WORK,
        env=variables,
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done.stdout + done.stderr


def commands_under(heading):
    return re.search(rf"^## {heading}\n.*?```sh\n(.*?)```", GUIDE, re.DOTALL | re.MULTILINE)[1]


@pytest.fixture(scope="module", autouse=True)
def _workplace(service):
    shutil.rmtree(WORK, ignore_errors=True)
    shutil.copytree(Path(__file__).with_name("players"), WORK)
    (WORK / "openapi.json").write_bytes(service.world.http.get("/api/schema/?format=json").content)


@cache
def generate(language):
    return run(commands_under("Kotlin and Dart") + commands_under(language))


@cache
def compile_typescript():
    generate("TypeScript")
    types = f"--types node --typeRoots {TOOLS}/node_modules/@types"
    run(
        f"tsc --strict --skipLibCheck --target es2022 --module commonjs {types} --outDir js play.ts"
    )


def plays_a_later_release(service, command):
    with later_release(service.url) as proxy:
        report = json.loads(run(command.format(server=proxy.url)).splitlines()[0])
    match = ok(Person(service.world, report["token"]).get(f"matches/{report['match']}/"))
    assert match["status"] == "finished"
    assert report["scores"] == match["result"]["scores"]
    assert report["events"] == match["seq"]
    assert set(report["unknown"]) == NOVELTIES
    assert report["refusal"] == "forbidden"
    assert proxy.replayed == proxy.lost > 0


@pytest.mark.parametrize("game", ["moth", "banana"])
def test_python_plays(service, game):
    generate("Python")
    plays_a_later_release(service, f"python play.py {{server}} {game}")


def test_python_has_every_route_and_every_module_loads():
    assert "WARNING" not in generate("Python").upper()
    package = WORK / "bananamoth_client"
    routes = sum(map(len, contract.document()["paths"].values()))
    assert len(list(package.glob("api/*/[a-z]*.py"))) == routes
    modules = (path.relative_to(WORK).with_suffix("") for path in package.rglob("[a-z]*.py"))
    run(f"python -c 'import {', '.join('.'.join(module.parts) for module in modules)}'")


@pytest.mark.parametrize("game", ["moth", "banana"])
def test_typescript_compiles_and_plays(service, game):
    compile_typescript()
    plays_a_later_release(service, f"node js/play.js {{server}} {game}")


def test_redocly_finds_no_fault_and_no_example_that_does_not_fit():
    run(f"redocly lint openapi.json --config {Path(__file__).with_name('redocly.yaml')}")


def test_openapi_typescripts_types_need_only_what_the_server_needs():
    assert "⚠" not in generate("TypeScript types alone")
    run("tsc --strict --noEmit --lib es2022 --typeRoots none --module commonjs types.ts")


# For each language: its model files, a member of an enum, and a field that must be given.
OUTPUTS = {
    "TypeScript": (
        "bananamoth-typescript/models/*.ts",
        r"^    (\S*): '(.*)',?$",
        r"^    (\w+): [^'].*;$",
    ),
    "Kotlin": (
        "bananamoth-kotlin/src/main/**/models/*.kt",
        r'@SerializedName\(value = .*?\) (\S*)\("(.*)"\)',
        r"^    val `?(\w+)`?: [^=\n]*$",
    ),
    "Swift": (
        "bananamoth-swift/Sources/*/Models/*.swift",
        r'^        case (\S*) = "(.*)"$',
        r"^    public var `?(\w+)`?: [^?\n]*$",
    ),
    "Dart": (
        "bananamoth-dart/lib/model/*.dart",
        r"^  (\S*)\._\(r'(.*)'\)",
        r"required this\.(\w+)",
    ),
}


def plain(name):
    return name.replace("_", "").lower()


@pytest.mark.parametrize("language", OUTPUTS)
def test_no_enum_member_is_blank_and_requests_need_only_what_the_server_needs(language):
    generate(language)
    pattern, member, needed = OUTPUTS[language]
    sources = {plain(path.stem): path.read_text() for path in WORK.glob(pattern)}
    members = re.findall(member, "\n".join(sources.values()), re.MULTILINE)
    assert not [one for one in members if not one[0].strip("`_") or one[1] in ("", "null")]
    document = contract.document()
    schemas = document["components"]["schemas"]
    bodies = [node["requestBody"] for node in nodes(document["paths"]) if "requestBody" in node]
    for name in reachable(schemas, bodies):
        if "properties" in (schema := schemas[name]):
            source = sources[plain(name)]
            listed = {value for node in nodes(schema) for value in node.get("enum", ())}
            assert listed <= {value for _, value in re.findall(member, source, re.MULTILINE)}, name
            demanded = set(map(plain, re.findall(needed, source, re.MULTILINE)))
            required = set(map(plain, schema.get("required", ())))
            # Dart gives every list a default.
            lists = {plain(key) for key, one in schema["properties"].items() if "items" in one}
            assert required - lists <= demanded <= required, name


@slow
def test_kotlin_models_compile_and_play(service):
    generate("Kotlin")
    client = "bananamoth-kotlin/src/main/kotlin/org/openapitools/client"
    sources = f"{client}/models {client}/infrastructure/{{Serializer,*Adapter}}.kt Play.kt"
    run(f"JAVA_OPTS=-Xmx2g kotlinc -nowarn -cp {GSON} -include-runtime -d play.jar {sources}")
    plays_a_later_release(service, f"java -cp play.jar:{GSON} PlayKt {{server}}")


@slow
def test_dart_models_compile_and_play(service):
    generate("Dart")
    library = WORK / "bananamoth-dart/lib"
    parts = re.findall(
        r"part '(?:model/|optional|api_helper).*", (library / "api.dart").read_text()
    )
    head = (WORK / "models.dart").read_text().replace("/*PARTS*/", "\n".join(parts))
    (library / "models.dart").write_text(head)
    plays_a_later_release(service, "dart --enable-asserts play.dart {server}")


@slow
@pytest.mark.skipif(not shutil.which("swiftc"), reason="needs swiftc, of Swift 6")
def test_swift_compiles_and_plays(service):
    generate("Swift")
    module = "-module-name OpenAPIClient -emit-module -emit-library -static -wmo -swift-version 6"
    run(f"swiftc {module} $(find bananamoth-swift/Sources -name '*.swift')")
    run("swiftc -I . -L . -lOpenAPIClient main.swift -o play-swift")
    plays_a_later_release(service, "./play-swift {server}")
