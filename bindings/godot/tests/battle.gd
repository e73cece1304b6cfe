extends SceneTree
## Plays the demo by its Hint button, and writes what it did and heard to the file named after `--`.

var _events: Array[Dictionary] = []
var _frames: Dictionary[int, bool] = {}


func _initialize() -> void:
	var demo: Control = load("res://battle.tscn").instantiate()
	var game: DelvekitGame = demo.get_node("Game")
	var hint: Button = demo.get_node("%Hint")
	game.happened.connect(_hear)
	root.add_child(demo)
	await game.settled
	while not game.outcome:
		hint.pressed.emit()
		await game.settled
	var record := {
		events = _events,
		frames = _frames.size(),
		log = demo.get_node("%Log").get_parsed_text(),
		save = game.save_game(),
		has_folder = DirAccess.dir_exists_absolute("res://rules"),
	}
	FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE).store_string(
		JSON.stringify(record)
	)
	quit()


func _hear(event: Dictionary) -> void:
	_events.append(event)
	_frames[Engine.get_process_frames()] = true
