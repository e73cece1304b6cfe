@tool
class_name DelvekitPack
extends Resource
## A game's rules. In the editor they are read from [member source] as each game starts, and an
## export takes a bundle of them along. A [code].delvepack[/code] file is one of these too.

const _NO_SOURCE := "the pack has no `source`"

## A folder, a TOML file or the id of a bundled pack. Put an empty [code].gdignore[/code] in the
## folder, or Godot takes its sheets for translations.
@export_dir var source := "":
	set(value):
		source = value
		_problems = ""
		emit_changed()

## Other folders that its [code]extends[/code] may lead into.
@export var allow := PackedStringArray():
	set(value):
		allow = value
		_problems = ""
		emit_changed()

## The text of a [code].delvepack[/code] file, in place of a [member source].
@export_storage var bundle := ""

var _problems := ""


func _get_property_list() -> Array[Dictionary]:
	if bundle or not Engine.is_editor_hint():
		return []
	var usage := PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_READ_ONLY
	return [
		{name = "problems", type = TYPE_STRING, hint = PROPERTY_HINT_MULTILINE_TEXT, usage = usage}
	]


func _get(property: StringName) -> Variant:
	if property != &"problems":
		return null
	if not _problems:
		problems()
	return _problems


## Reads the pack afresh. Gives its [code]faults[/code] and [code]warnings[/code] as lists of text,
## and its [code]bundle[/code] if it has no faults.
func check() -> Dictionary:
	if bundle:
		return {bundle = bundle, faults = [], warnings = []}
	if not source:
		return {bundle = "", faults = ["error: " + _NO_SOURCE], warnings = []}
	var locale := TranslationServer.get_tool_locale()
	return DelvekitEndpoint.check(_on_disk(source), Array(allow).map(_on_disk), locale)


## Its faults and then its warnings, which the inspector shows from then on.
func problems() -> PackedStringArray:
	var checked := check()
	var all := PackedStringArray(checked.faults + checked.warnings)
	_problems = "\n\n".join(all) if all else "None."
	return all


## Why there is nothing to load, or else empty.
func why_missing() -> String:
	if bundle or FileAccess.file_exists(exported_path()):
		return ""
	# An exported game has no project folder, so `res://saga` would be taken for the id `saga`.
	if source.begins_with("res://") and _on_disk("res://").is_empty():
		return "`%s` was not exported; save its pack in a scene or as a `.tres`" % source
	return "" if source else _NO_SOURCE


## The [code]pack[/code] request that loads it.
func to_request() -> Dictionary:
	if bundle:
		return {request = "pack", delvepack = bundle}
	if FileAccess.file_exists(exported_path()):
		return {request = "pack", delvepack = FileAccess.get_file_as_string(exported_path())}
	return {request = "pack", path = _on_disk(source), allow = Array(allow).map(_on_disk)}


## Where an exported game has the bundle of [member source].
func exported_path() -> String:
	return "res://.delvekit/%s.delvepack" % source.md5_text()


static func _on_disk(path: String) -> String:
	return ProjectSettings.globalize_path(path)
