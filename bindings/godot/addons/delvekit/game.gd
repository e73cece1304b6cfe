@tool
class_name DelvekitGame
extends Node
## Plays one game: commands go in, and events come out as signals.
##
## A call answers at once. Its events are then told from the next frame on, one by one, and a
## listener can [method hold] the rest back until its animation is over. A call that fails changes
## nothing, gives an empty value and emits [signal failed].

## One event of the protocol, whose [code]event[/code] says what kind it is.
signal happened(event: Dictionary)
## A line of the log, just after its event. It has a [code]text[/code].
signal logged(line: Dictionary)
## The event that ended the game has been told.
signal ended(outcome: String)
## Every event has been told, and nothing is held. It also follows a command that failed.
signal settled
## It has a [code]code[/code] and a [code]message[/code].
signal failed(error: Dictionary)

## The requests after which a script awaits [signal settled].
const _MOVES: Array[String] = ["apply", "act", "undo"]

@export var pack: DelvekitPack:
	set(value):
		if pack and Engine.is_editor_hint():
			pack.changed.disconnect(update_configuration_warnings)
		pack = value
		if pack and Engine.is_editor_hint():
			pack.changed.connect(update_configuration_warnings)
		update_configuration_warnings()

## The language of the log, of labels and of explanations. It takes any locale, such as
## [code]ja_JP[/code], and is English unless that is Japanese.
@export_enum("en", "ja") var language := "en":
	set(value):
		language = "ja" if TranslationServer.compare_locales(value, "ja") > 0 else "en"
		_endpoint.request({request = "lang", lang = language})

## How the game ended, or empty. Like [method view], it is ahead of the events being told.
var outcome := ""
## The ids that the lineup gave, by the names that events use, such as [code]left1[/code].
var own_ids := {}
## Why the last call that failed did so.
var last_error := {}

var _endpoint := DelvekitEndpoint.new()
## Each emits one event's signals, or [signal ended].
var _untold: Array[Callable] = []
var _holds: Array[Signal] = []
var _is_settled := true
## How often the game has changed.
var _revision := 0


func _process(_delta: float) -> void:
	# A command that a listener gives waits for the next frame, so that every frame ends.
	var revision := _revision
	while _untold and revision == _revision and not _is_held():
		_untold.pop_front().call()
	if not _is_settled and not _untold and not _is_held():
		_is_settled = true
		settled.emit()


func _notification(what: int) -> void:
	# The pack's files are edited in another program.
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and Engine.is_editor_hint():
		update_configuration_warnings()


func _get_configuration_warnings() -> PackedStringArray:
	return pack.problems() if pack else PackedStringArray(["It needs a pack to start a game."])


## Starts a game of [member pack]. [param what] is such as [code]{encounter = "bout"}[/code] or
## [code]{battle = lineup}[/code], and by default the pack's first. With no seed, one is drawn.
func start(what := {}, game_seed: Variant = null) -> Dictionary:
	var asked := {request = "start"}
	if what:
		asked.start = what
	if game_seed != null:
		asked.seed = String.num_uint64(game_seed) if game_seed is int else game_seed
	return _begin_under_pack(asked)


## Opens a save, under the rules that it holds or, with [param keep_pack], those of [member pack].
func load_game(text: String, keep_pack := false) -> bool:
	var asked := {request = "load", save = text, keep_pack = keep_pack}
	var answer := _begin_under_pack(asked) if keep_pack else _begin([asked])
	return not answer.is_empty()


## The game as a document, which any delvekit opens.
func save_game() -> String:
	var text := _endpoint.save_text()
	if not text and request({request = "save"}):
		_fail({code = "too_large", message = "the save passes the limit of 80 MiB"})
	return text


## Carries out a command, and gives its [code]events[/code] and [code]lines[/code].
func apply(command: Dictionary) -> Dictionary:
	return request({request = "apply", command = command})


## Runs any action, given as a dictionary or as TOML.
func act(action: Variant) -> Dictionary:
	return request({request = "act", action = action})


## What [method apply] would give, up to the first roll, draw or reveal. No event is told.
func preview(command: Dictionary) -> Dictionary:
	return request({request = "preview", command = command})


## Every legal [code]command[/code], each with a [code]label[/code] for its button.
func commands() -> Array:
	return request({request = "commands"}).get("commands", [])


## The [code]view[/code] of all that a player can see, and the [code]names[/code] of what is in it.
func view() -> Dictionary:
	return request({request = "view"})


## Why a stat of a unit, or of [code]"party"[/code], is what it is, as lines of text.
func explain(unit: String, stat: String) -> PackedStringArray:
	var asked := {request = "explain", whom = {unit = unit}, stat = stat}
	if unit == "party":
		asked.whom = unit
	return request(asked).get("text", [])


## The command that a bot would give. Await it: the bot thinks on another thread.
func hint(bot := "search") -> Dictionary:
	var answer := await request_later({request = "hint", bot = bot})
	return answer.get("command", {})


## The units as they leave the battle, in the shape that starts one.
func lineup() -> Dictionary:
	return request({request = "lineup"}).get("lineup", {})


## Keeps the next event back until [param until] is emitted, its object is freed, or its tween is
## killed.
func hold(until: Signal) -> void:
	if until in _holds:
		return
	_holds.append(until)
	await until
	_holds.erase(until)


## Sends any request of the protocol.
func request(asked: Dictionary) -> Dictionary:
	if str(asked.get("request")) in _MOVES:
		_is_settled = false
	return _follow(_endpoint.request(asked))


## Has a copy of the game answer on another thread, so the game does not change. If it moves on
## meanwhile, the question is asked again.
func request_later(asked: Dictionary) -> Dictionary:
	var revision := _revision
	var task := _endpoint.request_later(asked)
	if not task:
		return _fail({code = "invalid_request", message = "there is no game yet"})
	while not task.is_done():
		await (Engine.get_main_loop() as SceneTree).process_frame
	if revision != _revision:
		return await request_later(asked)
	var answer: Dictionary = task.answer()
	return _fail(answer.error) if answer.response == "error" else answer


func _begin_under_pack(asked: Dictionary) -> Dictionary:
	var lack := pack.why_missing() if pack else "the node has no `pack`"
	if lack:
		return _fail({code = "invalid_request", message = lack})
	return _begin([pack.to_request(), asked])


## The present game goes on unless a new endpoint takes every request.
func _begin(requests: Array[Dictionary]) -> Dictionary:
	var endpoint := DelvekitEndpoint.new()
	var answer: Dictionary = endpoint.request({request = "lang", lang = language})
	for asked in requests:
		if answer.response != "error":
			answer = endpoint.request(asked)
	if answer.response != "error":
		_endpoint = endpoint
	return _follow(answer)


## Brings the node up to date with an answer.
func _follow(answer: Dictionary) -> Dictionary:
	match answer.response:
		"error":
			return _fail(answer.error)
		"start", "load", "pack":
			_untold.clear()
			_holds.clear()
			_catch_up()
			if answer.response == "start":
				outcome = ""
				_queue(answer)
		"undo":
			_catch_up()
		"apply", "act":
			_queue(answer)
	return answer


## For a change that has no events.
func _catch_up() -> void:
	var answer: Dictionary = _endpoint.request({request = "view"})
	var seen: Dictionary = answer.get("view", {outcome = null, units = []})
	outcome = seen.outcome if seen.outcome else ""
	own_ids = {}
	for unit: Dictionary in seen.units:
		if unit.has("own_id"):
			own_ids[unit.id] = unit.own_id
	_unsettle()


func _queue(report: Dictionary) -> void:
	var lines: Dictionary[int, Array] = {}
	for line: Dictionary in report.lines:
		lines.get_or_add(line.event, []).append(line)
	for index: int in report.events.size():
		_untold.append(_tell.bind(report.events[index], lines.get(index, [])))
	if report.has("outcome") and not outcome:
		_untold.append(ended.emit.bind(report.outcome))
	outcome = report.get("outcome", "")
	_unsettle()


func _unsettle() -> void:
	_revision += 1
	_is_settled = false


func _tell(event: Dictionary, lines: Array) -> void:
	happened.emit(event)
	for line: Dictionary in lines:
		logged.emit(line)


func _is_held() -> bool:
	while _holds and not _may_come(_holds.back()):
		_holds.pop_back()
	return not _holds.is_empty()


func _fail(error: Dictionary) -> Dictionary:
	last_error = error
	# A refusal is the player's doing, and anything else the program's.
	if error.code != "refused":
		push_error("delvekit: %s" % error.message)
	failed.emit(error)
	return {}


static func _may_come(awaited: Signal) -> bool:
	var sender := awaited.get_object()
	return is_instance_valid(sender) and (sender is not Tween or (sender as Tween).is_valid())
