extends SceneTree
## What the add-on promises. It needs `arena.delvepack`, and `faulty.toml` with a misspelt id.

signal released

const AUTO := {"do": "auto"}

var _game := DelvekitGame.new()
var _failures := 0


func _initialize() -> void:
	root.add_child(_game)
	for method: Dictionary in get_script().get_script_method_list():
		if method.name.begins_with("test_"):
			_game.pack = load("res://arena.delvepack")
			_game.language = "en"
			_game.start({}, 7)
			await _game.settled
			await call(method.name)
			print("ran ", method.name)
	quit(mini(_failures, 1))


func test_events_are_awaited_one_by_one_and_a_hold_keeps_the_rest_back() -> void:
	var events: Array = _game.apply(AUTO).events
	_expect(events.size() > 2, true)
	for event: Dictionary in events:
		_expect(await _game.happened, event)
		var heard := []
		_game.happened.connect(heard.append)
		_game.hold(released)
		await process_frame
		await process_frame
		_game.happened.disconnect(heard.append)
		_expect(heard, [])
		released.emit()
	await _game.settled


func test_a_hold_ends_with_its_object() -> void:
	var node := Node.new()
	_game.apply(AUTO)
	_game.hold(node.renamed)
	node.free()
	await _game.settled


func test_a_failure_is_signalled_and_the_game_goes_on() -> void:
	var before := _game.save_game()
	var errors := []
	_game.failed.connect(errors.append)
	_expect(_game.apply({"do": "retreat"}), {})
	_expect(_game.start({encounter = "nowhere"}), {})
	_expect(_game.load_game(before.left(50)), false)
	_game.failed.disconnect(errors.append)
	var codes := errors.map(func(error: Dictionary) -> String: return error.code)
	_expect(codes, ["refused", "refused", "save_cut_short"])
	_expect(_game.save_game(), before)


func test_a_preview_and_an_explanation_change_nothing() -> void:
	var before := _game.save_game()
	_expect(_game.preview(AUTO).stopped_at, "roll")
	var english := _game.explain("left1", "max_life")
	_game.language = "ja"
	_expect(english.size() > 0 and english != _game.explain("left1", "max_life"), true)
	_expect(typeof(_game.view().view.units[0].pools[0].value), TYPE_INT)
	_expect(_game.save_game(), before)


func test_a_save_plays_on_alike() -> void:
	var save := _game.save_game()
	var report := _game.apply(AUTO)
	_expect(_game.load_game(save), true)
	_expect(_game.apply(AUTO), report)


func test_a_hint_is_awaited_and_is_for_the_game_as_it_then_is() -> void:
	_game.pack = DelvekitPack.new()
	_game.pack.source = "saga"
	_game.start({}, -1)
	_expect(JSON.parse_string(_game.save_game()).seed, "18446744073709551615")
	var hints := []
	var ask := func() -> void: hints.append(await _game.hint())
	ask.call()
	_expect(hints, [])
	_game.start({battle = {left = [{creature = "maren"}], right = [{creature = "mud_slime"}]}}, 1)
	while hints.is_empty():
		await process_frame
	_expect(hints[0], _game.request({request = "hint"}).command)


func test_the_end_is_told_once_and_units_keep_their_ids() -> void:
	var left := [{creature = "ghoul", id = "a", name = "骸"}]
	var outcomes := []
	_game.ended.connect(outcomes.append)
	_game.start({battle = {left = left, right = [{creature = "ghoul"}]}}, 1)
	_game.act({"do": "end_battle", "outcome": "victory"})
	_game.act("{ do = 'heal', to = 'left1', amount = 1 }")
	await _game.settled
	_game.ended.disconnect(outcomes.append)
	_expect([outcomes, _game.own_ids], [["victory"], {"left1": "a"}])
	_expect(_game.lineup().left[0].name, "骸")


func test_a_faulty_pack_gives_its_node_a_warning() -> void:
	_game.pack = DelvekitPack.new()
	_game.pack.source = "res://faulty.toml"
	var warnings: PackedStringArray = _game.call("_get_configuration_warnings")
	_expect(warnings[0].contains("did you mean `ghoul`?"), true)


func _expect(got: Variant, wanted: Variant) -> void:
	if got != wanted:
		_failures += 1
		push_error("got %s, and not %s" % [got, wanted])
