@tool
extends EditorImportPlugin
## Makes a [DelvekitPack] of each [code].delvepack[/code] file.


func _get_importer_name() -> String:
	return "delvekit.bundle"


func _get_visible_name() -> String:
	return "delvekit pack"


func _get_recognized_extensions() -> PackedStringArray:
	return ["delvepack"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


func _get_preset_count() -> int:
	return 0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _import(
	file: String, to: String, _options: Dictionary, _variants: Array[String], _made: Array[String]
) -> Error:
	var pack := DelvekitPack.new()
	pack.source = file
	var checked := pack.check()
	for fault: String in checked.faults:
		push_error("%s: %s" % [file, fault])
	if not checked.bundle:
		return ERR_PARSE_ERROR
	pack.source = ""
	pack.bundle = checked.bundle
	return ResourceSaver.save(pack, "%s.%s" % [to, _get_save_extension()])
