@tool
extends EditorPlugin
## Imports bundles, and bundles packs as a game is exported.

var _importer: EditorImportPlugin = preload("importer.gd").new()
var _exporter: EditorExportPlugin = preload("exporter.gd").new()


func _enter_tree() -> void:
	add_import_plugin(_importer)
	add_export_plugin(_exporter)


func _exit_tree() -> void:
	remove_import_plugin(_importer)
	remove_export_plugin(_exporter)
