"""The C# type for a schema, and the expressions that read and write it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Schema = dict[str, Any]


@dataclass(frozen=True)
class Shape:
    type: str
    read: Callable[[str], str]
    write: Callable[[str], str]
    is_struct: bool = False
    # What a new object has in a field of this type.
    blank: str = "null!"


def plain(type: str, read: str, blank: str = "default") -> Shape:
    return Shape(type, read.format, "(Json){}".format, blank == "default", blank)


OPAQUE = Shape("Json", str, str, blank="Json.Null")
STRING = plain("string", "{}.AsString()", '""')
BOOL = plain("bool", "{}.AsBool()")
INT = plain("int", "(int){}.AsLong()")
LONG = plain("long", "{}.AsLong()")
WRITTEN_BY_HAND = {
    "Cell": Shape(
        "Cell", "Protocol.Cell.FromJson({})".format, "{}.ToJson()".format, True, "default"
    ),
    "Fixed": plain("decimal", "{}.AsDecimal()"),
    "Save": OPAQUE,
    "Seed": Shape(
        "ulong",
        "(ulong){}.AsDecimal()".format,
        "(Json){}.ToString(CultureInfo.InvariantCulture)".format,
        True,
        "default",
    ),
}
# Unity has an `Event`, and C# no use for the difference between a session and a binding.
RENAMED = {"Event": "GameEvent", "HostRequest": "Request", "HostResponse": "Response"}


def pascal(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.split("_"))


def choices(schema: Schema) -> list[Schema]:
    return list(schema.get("oneOf") or schema.get("anyOf") or [schema])


def words(schema: Schema) -> list[str]:
    """The strings that it can be, if they are few."""
    return list(schema.get("enum") or ([schema["const"]] if "const" in schema else []))


def is_enum(schema: Schema) -> bool:
    return all(it.get("type") == "string" and words(it) for it in choices(schema))


def without_null(schema: Schema) -> tuple[Schema, bool]:
    """The schema with its wrappers taken off, and whether it allows `null`."""
    if len(schema.get("allOf", [])) == 1 and "properties" not in schema:
        return without_null(schema["allOf"][0])
    if "anyOf" in schema:
        others = [it for it in schema["anyOf"] if it.get("type") != "null"]
        if len(others) == 1:
            return without_null(others[0])[0], len(schema["anyOf"]) > 1
    if isinstance(schema.get("type"), list):
        others = [it for it in schema["type"] if it != "null"]
        if len(others) == 1:
            return {**schema, "type": others[0]}, len(schema["type"]) > 1
    return schema, False


def nullable(shape: Shape) -> Shape:
    value = "{}.Value" if shape.is_struct else "{}"
    return Shape(
        f"{shape.type}?",
        lambda it: f"({it}.IsNull ? ({shape.type}?)null : {shape.read(it)})",
        lambda it: f"({it} == null ? Json.Null : {shape.write(value.format(it))})",
        blank="default",
    )


class Shapes:
    def __init__(self, definitions: dict[str, Schema]) -> None:
        # One class serves both ways, so that a lineup that comes back can be sent again.
        self.definitions: dict[str, Schema] = {}
        for name, schema in definitions.items():
            if f"{name}Input" in definitions or name == "Failed":
                continue
            known = self.definitions.setdefault(self.name(name), schema)
            if known is not schema:
                self.definitions[self.name(name)] = {"oneOf": known["oneOf"] + schema["oneOf"]}

    @staticmethod
    def name(reference: str) -> str:
        name = reference.rsplit("/", 1)[-1].removesuffix("Input")
        return RENAMED.get(name, name)

    def is_declared(self, name: str) -> bool:
        """Otherwise it is only another name for a string, a list or a map."""
        schema = self.definitions[name]
        has_parts = bool({"properties", "oneOf", "anyOf", "enum"} & schema.keys())
        return has_parts and name not in WRITTEN_BY_HAND

    def of(self, schema: Schema | bool, depth: int = 0) -> Shape:
        if isinstance(schema, bool):
            return OPAQUE
        schema, is_nullable = without_null(schema)
        shape = self._named(schema["$ref"], depth) if "$ref" in schema else self._of(schema, depth)
        return nullable(shape) if is_nullable else shape

    def _named(self, reference: str, depth: int) -> Shape:
        name = self.name(reference)
        if not self.is_declared(name):
            return WRITTEN_BY_HAND.get(name) or self.of(self.definitions[name], depth)
        if is_enum(self.definitions[name]):
            read = f"Codec.Read{name}({{}})".format
            return Shape(name, read, "Codec.Write({})".format, True, "default")
        # A property may have the same name as the class.
        return Shape(name, f"Protocol.{name}.FromJson({{}})".format, "{}.ToJson()".format)

    def _of(self, schema: Schema, depth: int) -> Shape:
        match schema:
            case {"type": "string"}:
                return STRING
            case {"type": "boolean"}:
                return BOOL
            case {"type": "integer", "format": "uint32" | "int64" | "uint64"}:
                return LONG
            case {"type": "integer"}:
                return INT
            case {"type": "array", "prefixItems": items}:
                return self._tuple([self.of(it, depth) for it in items])
            case {"type": "array", "items": item}:
                return self._collection("List<{}>", "List", item, depth)
            case {"type": "object", "additionalProperties": dict(value)}:
                return self._collection("Dictionary<string, {}>", "Map", value, depth)
            case {"type": "object", "additionalProperties": True} | {"anyOf": _}:
                return OPAQUE
        raise ValueError(f"no C# type is known for {schema}")

    def _collection(self, pattern: str, kind: str, item: Schema, depth: int) -> Shape:
        shape, it = self.of(item, depth + 1), f"it{depth}"
        return Shape(
            pattern.format(shape.type),
            lambda json: f"Codec.Read{kind}({json}, {it} => {shape.read(it)})",
            lambda value: f"Codec.Write{kind}({value}, {it} => {shape.write(it)})",
            blank="new()",
        )

    @staticmethod
    def _tuple(shapes: list[Shape]) -> Shape:
        def read(json: str) -> str:
            return ", ".join(it.read(f"{json}.Items[{at}]") for at, it in enumerate(shapes))

        def write(value: str) -> str:
            return ", ".join(it.write(f"{value}.Item{at}") for at, it in enumerate(shapes, 1))

        return Shape(
            f"({', '.join(it.type for it in shapes)})",
            lambda json: f"({read(json)})",
            lambda value: f"Json.List(new[] {{ {write(value)} }})",
            True,
            "default",
        )
