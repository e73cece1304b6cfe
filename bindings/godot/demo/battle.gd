extends Control
## One battle. The scene owns the heroes and their sprites, and delvekit the rules.

const Fighter := preload("fighter.gd")
const SAVE := "user://battle.save.json"
const TOAD := preload("sprites/toad.svg")
const SPRITES: Dictionary[String, Texture2D] = {
	"pip": preload("sprites/pip.svg"),
	"wren": preload("sprites/wren.svg"),
	"near_toad": TOAD,
	"far_toad": TOAD,
	"troll": preload("sprites/troll.svg"),
}

@export var first_seed := 7

var _fighters: Dictionary[String, Fighter] = {}

@onready var game: DelvekitGame = $Game


func _ready() -> void:
	game.happened.connect(_animate)
	game.logged.connect(func(line: Dictionary) -> void: %Log.add_text(line.text + "\n"))
	game.settled.connect(_offer_commands)
	game.failed.connect(func(error: Dictionary) -> void: %Note.text = error.message)
	%Hint.pressed.connect(_follow_hint)
	%Save.pressed.connect(_save)
	%Load.pressed.connect(_load)
	game.language = TranslationServer.get_locale()
	var heroes := [
		{creature = "lamplighter", id = "pip", name = tr("Pip")},
		{creature = "warden", id = "wren", name = tr("Wren")},
	]
	var foes := [
		{creature = "toad", id = "near_toad"},
		{creature = "toad", id = "far_toad"},
		{creature = "troll", id = "troll", name = tr("Old Tollgrim")},
	]
	if game.start({battle = {left = heroes, right = foes}}, first_seed):
		_place_fighters()


func _place_fighters() -> void:
	for fighter: Fighter in _fighters.values():
		fighter.free()
	var screen := game.view()
	for unit: Dictionary in screen.view.units:
		var called: String = screen.names.unit[unit.id].name
		var fighter := Fighter.new(SPRITES[unit.own_id], called, unit.pools[0])
		fighter.mouse_entered.connect(_explain.bind(unit.id))
		(%Left if unit.id.begins_with("left") else %Right).add_child(fighter)
		_fighters[unit.id] = fighter


func _animate(event: Dictionary) -> void:
	match event.event:
		"used":
			game.hold(_fighters[event.unit].lunge(40 if event.unit.begins_with("left") else -40))
		"pool_changed":
			game.hold(_fighters[event.whom.unit].show_life(event.to))
		"fell":
			game.hold(_fighters[event.unit].fall())


func _offer_commands() -> void:
	_withdraw_commands()
	%Hint.disabled = not game.outcome.is_empty()
	for choice: Dictionary in game.commands():
		if choice.command["do"] not in ["use", "end_turn"]:
			continue
		var button := Button.new()
		button.text = choice.label
		button.pressed.connect(_give.bind(choice.command))
		button.mouse_entered.connect(button.grab_focus)
		button.focus_entered.connect(_preview.bind(choice.command))
		%Commands.add_child(button)


func _withdraw_commands() -> void:
	%Hint.disabled = true
	for button in %Commands.get_children():
		button.queue_free()


func _give(command: Dictionary) -> void:
	if game.apply(command):
		%Note.text = ""
		_withdraw_commands()


func _follow_hint() -> void:
	_withdraw_commands()
	_give(await game.hint())


func _preview(command: Dictionary) -> void:
	var report := game.preview(command)
	var lines: Array = report.get("lines", []).map(func(it: Dictionary) -> String: return it.text)
	%Note.text = "\n".join(report.get("odds_text", lines))


func _explain(unit: String) -> void:
	%Note.text = "\n".join(game.explain(unit, "might"))


func _save() -> void:
	var file := FileAccess.open(SAVE, FileAccess.WRITE)
	%Note.text = "Saved." if file and file.store_string(game.save_game()) else "It was not saved."


func _load() -> void:
	if not FileAccess.file_exists(SAVE):
		%Note.text = "There is no save yet."
	elif game.load_game(FileAccess.get_file_as_string(SAVE)):
		%Log.clear()
		_place_fighters()
