@tool
extends EditorExportPlugin
## Adds a bundle of each pack that an exported resource or scene has. Godot itself would drop a
## pack's TOML, and turn its sheets into translations.

var _added: Dictionary[String, bool] = {}


func _get_name() -> String:
	return "delvekit"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	_added.clear()


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path.get_extension() not in ["tres", "res", "tscn", "scn"]:
		return
	var script := (DelvekitPack as Script).resource_path
	for dependency in ResourceLoader.get_dependencies(path):
		if dependency.contains(script):
			_add_packs_in(load(path), path, {})
			return


func _add_packs_in(value: Variant, file: String, seen: Dictionary) -> void:
	if value is DelvekitPack:
		_add(value, file)
	elif value is Array:
		for item: Variant in value:
			_add_packs_in(item, file, seen)
	elif value is Dictionary:
		_add_packs_in(value.keys() + value.values(), file, seen)
	elif value is Resource and not seen.has(value):
		seen[value] = true
		# A resource with a file of its own is exported in its turn.
		if value.resource_path != file and not value.is_built_in():
			return
		for property: Dictionary in value.get_property_list():
			if property.usage & PROPERTY_USAGE_STORAGE:
				_add_packs_in(value.get(property.name), file, seen)


func _add(pack: DelvekitPack, file: String) -> void:
	if pack.bundle or _added.has(pack.exported_path()):
		return
	_added[pack.exported_path()] = true
	var checked := pack.check()
	for fault: String in checked.faults:
		var message := "%s: %s" % [file, fault]
		get_export_platform().add_message(
			EditorExportPlatform.EXPORT_MESSAGE_ERROR, "delvekit", message
		)
	if checked.bundle:
		add_file(pack.exported_path(), checked.bundle.to_utf8_buffer(), false)
