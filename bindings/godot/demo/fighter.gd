extends VBoxContainer
## One unit on the screen: its sprite, its name and its life.

var _sprite := TextureRect.new()
var _label := Label.new()
var _life := ProgressBar.new()


func _init(picture: Texture2D, called: String, pool: Dictionary) -> void:
	_sprite.texture = picture
	_label.text = called
	_label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_life.max_value = pool.max
	_life.value = pool.value
	_life.show_percentage = false
	_life.custom_minimum_size = Vector2(120, 10)
	_life.size_flags_horizontal = SIZE_SHRINK_CENTER
	var fill := StyleBoxFlat.new()
	fill.bg_color = Color.MEDIUM_SEA_GREEN
	_life.add_theme_stylebox_override("fill", fill)
	_sprite.modulate.a = 1.0 if pool.value > 0 else 0.2
	for part: Control in [_sprite, _label, _life]:
		add_child(part)


## Each animation gives the signal of its end.
func lunge(by: float) -> Signal:
	var tween := create_tween()
	tween.tween_property(_sprite, "position:x", by, 0.12)
	tween.tween_property(_sprite, "position:x", 0.0, 0.12)
	return tween.finished


func show_life(value: float) -> Signal:
	var tween := create_tween().set_parallel()
	var flash := Color.RED if value < _life.value else Color.GREEN
	tween.tween_property(_life, "value", value, 0.3)
	tween.tween_property(_sprite, "self_modulate", Color.WHITE, 0.3).from(flash)
	return tween.finished


func fall() -> Signal:
	return create_tween().tween_property(_sprite, "modulate:a", 0.2, 0.3).finished
