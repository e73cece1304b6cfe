extends SceneTree
## Has the manual's `party.gd` fight in two scenes, with a trip through a save file between them.


func _initialize() -> void:
	var script: GDScript = load("res://party.gd")
	var enemies: Array[Dictionary] = [{creature = "mud_slime", pools = {life = 1}}]
	for battle in 2:
		var scene: Node = script.new()
		var game := DelvekitGame.new()
		game.name = "DelvekitGame"
		game.pack = DelvekitPack.new()
		game.pack.source = "saga"
		scene.add_child(game)
		root.add_child(scene)
		await process_frame
		scene.fight(enemies)
		while not game.outcome:
			game.apply(await game.hint("rules"))
		await game.settled
		scene.party = JSON.parse_string(JSON.stringify(scene.party))
		print("hero has %d xp" % scene.party.left[0].stats.xp)
		scene.queue_free()
	quit()
