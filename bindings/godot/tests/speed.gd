extends SceneTree
## Times commands with their events, and hints, in the demo's project. It asserts nothing.

const GAMES := 20

var _game := DelvekitGame.new()


func _initialize() -> void:
	root.add_child(_game)
	_game.happened.connect(func(_event: Dictionary) -> void: pass)
	_game.pack = DelvekitPack.new()
	for id: String in ["res://rules", "saga", "guild", "skirmish", "gambit", "arena"]:
		_game.pack.source = id
		print(id, ": a command and its events ", _summary(_time_commands()))
		print(id, ": ", await _time_hints())
	quit()


func _time_commands() -> Array[int]:
	var times: Array[int] = []
	for game_seed in GAMES:
		_game.start({}, game_seed)
		_game._process(0)
		while not _game.outcome:
			var command: Dictionary = _game.request({request = "hint", bot = "rules"}).command
			var began := Time.get_ticks_usec()
			_game.apply(command)
			_game._process(0)
			times.append(Time.get_ticks_usec() - began)
	return times


func _time_hints() -> String:
	var waits: Array[int] = []
	var blocked: Array[int] = []
	var most_frames := 0
	_game.start({}, 1)
	while not _game.outcome and waits.size() < 40:
		var hints := []
		var ask := func() -> void: hints.append(await _game.hint())
		var began := Time.get_ticks_usec()
		ask.call()
		blocked.append(Time.get_ticks_usec() - began)
		var first_frame := Engine.get_process_frames()
		while hints.is_empty():
			await process_frame
		most_frames = maxi(most_frames, Engine.get_process_frames() - first_frame)
		waits.append(Time.get_ticks_usec() - began)
		_game.apply(hints[0])
	var figures := [_summary(waits), most_frames, _summary(blocked)]
	return "a hint takes %s, up to %d frames, and of the main thread %s" % figures


func _summary(times: Array[int]) -> String:
	times.sort()
	var at := func(share: float) -> int: return times[int(share * (times.size() - 1))]
	var figures := [at.call(0.5), at.call(0.99), times.back(), times.size()]
	return "(median %d µs, 99th percentile %d, most %d, of %d)" % figures
