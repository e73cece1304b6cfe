extends SceneTree
## Runs the manual's script, which the project has as `example.gd`, in the scene that it asks for.


func _initialize() -> void:
	var scene: Node2D = load("res://example.gd").new()
	var game := DelvekitGame.new()
	game.name = "DelvekitGame"
	game.pack = DelvekitPack.new()
	game.pack.source = "saga"
	game.ended.connect(func(_outcome: String) -> void: quit())
	scene.add_child(game)
	root.add_child(scene)
