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


func test_a_hold_ends_when_its_tween_is_killed() -> void:
	var tween := create_tween()
	tween.tween_interval(1000)
	_game.apply(AUTO)
	_game.hold(tween.finished)
	_expect(await _settles(), false)
	tween.kill()
	_expect(await _settles(), true)


func test_a_command_that_fails_still_settles() -> void:
	for command: Dictionary in [{do = "retreat"}, {do = "move", to = Vector2i(-1, 0)}]:
		_expect(_game.apply(command), {})
		_expect(await _settles(), true)
	_game.preview({"do": "retreat"})
	_expect(await _settles(), false)


func test_godots_own_types_are_taken_for_what_they_mean() -> void:
	_game.pack = _pack_of("guild")
	var stats: Dictionary[StringName, float] = {&"max_life": 33.0}
	var left: Array[Dictionary] = [
		{creature = &"warden", cell = Vector2i(1, 2), stats = stats},
		{creature = "warden", cell = Vector2(0, 1), skills = PackedStringArray(["scout"])},
	]
	_game.start({battle = {left = left, right = [{creature = "warden"}], commands_both = true}})
	var back: Array = _game.lineup().left
	_expect([back[0].cell, back[0].stats], [[1, 2], {"max_life": 33}])
	_expect([back[1].cell, back[1].skills], [[0, 1], ["scout"]])


func test_a_value_that_cannot_be_sent_is_refused_by_its_field() -> void:
	var circle := {}
	circle.again = circle
	for value: Variant in [RefCounted.new(), Color.RED, NAN, INF, "a\u000bb", circle]:
		var left := [{creature = "ghoul", name = value}]
		_expect(_game.start({battle = {left = left, right = [{creature = "ghoul"}]}}), {})
		_expect(_game.last_error.field.begins_with("start.battle.left[0].name"), true)
	circle.clear()
	_expect(await _game.request_later({request = "hint", bot = Color.RED}), {})
	_expect(_game.last_error.message, "`bot` in the request: no Color can be sent")


func test_any_locale_gives_a_language() -> void:
	for pair: Array in [["ja_JP", "ja"], ["fr", "en"], ["ja-JP", "ja"], ["jam_JM", "en"]]:
		_game.language = pair[0]
		_expect(_game.language, pair[1])


func test_a_folder_that_was_not_exported_is_not_taken_for_a_bundled_pack() -> void:
	_game.pack = _pack_of("res://saga")
	_expect(_game.start(), {})
	_expect(_game.last_error.message.begins_with("`res://saga` was not exported"), true)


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
	_game.pack = _pack_of("saga")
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
	_game.pack = _pack_of("res://faulty.toml")
	var warnings: PackedStringArray = _game.call("_get_configuration_warnings")
	_expect(warnings[0].contains("did you mean `ghoul`?"), true)


func _pack_of(source: String) -> DelvekitPack:
	var pack := DelvekitPack.new()
	pack.source = source
	return pack


func _settles() -> bool:
	var heard := []
	var hear := heard.append.bind(true)
	_game.settled.connect(hear)
	for frame in 3:
		await process_frame
	_game.settled.disconnect(hear)
	return not heard.is_empty()


func _expect(got: Variant, wanted: Variant) -> void:
	if got != wanted:
		_failures += 1
		push_error("got %s, and not %s" % [got, wanted])
