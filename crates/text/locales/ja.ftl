### Japanese has no plurals. A selector with one variant keeps a message's variables the same as
### in English, which the tests require.

## Labels

list-separator = 、
named-figure = { $name }{ $value }
unit-lettered = { $name }{ $letter }
unit-unmet-ally = 味方{ $number }
unit-unmet-enemy = 敵{ $number }
whom-cell = { $cell }のマス
whom-party = パーティ
whom-guild = ギルド
whom-current-card = 現在のカード
whom-offered-card = { $number }枚目のカード
whom-deck-cards = 山札のカード{ $cards }枚
whom-discarded-cards = 捨て札のカード{ $cards }枚
whom-other = 何か
cause-other = 何らかの力

command-use = { $unit }：{ $skill }
command-aimed = { $skill } → { $target }
command-move = { $unit }：移動 → { $to }
command-arrange = { $unit }：配置変更 → { $to }
command-pick = { $card }を選ぶ
command-end-turn = ターン終了
command-auto = おまかせ
command-auto-decide = おまかせで決める
command-pass = 何もしない
command-enough-targets = 対象を確定する
command-send-in = { $unit }を出す
command-react = 反応する
command-decline = 見送る
command-concede = 降参する
command-proceed = この場の出来事に臨む
command-begin-battle = 戦闘開始
command-face = そのまま「{ $happening }」に臨む
command-move-on = 立ち去る
command-stop-for = 「{ $happening }」に立ち寄る
command-retreat = 撤退する
command-retry = ダンジョンに再挑戦する
command-enlist = { $recruit }をパーティに加える
command-bench = { $unit }をパーティから外す
command-go-home = ギルドに帰還する
command-give-up = キャンペーンをあきらめる
recruit-numbered = 控えの{ $number }人目
command-other = その他

lasts-turns = { $turns }ターン
lasts-adventure-turns = 探索{ $turns }ターン
lasts-battle-end = 戦闘終了まで
lasts-shuffle = 次のシャッフルまで
lasts-adventure-end = 探索終了まで
lasts-never = 永続
lasts-other = しばらくの間

modifier-summary = { $modifier }（{ $details }）
modifier-passive = パッシブ
modifier-uses = 残り{ $uses }回
modifier-not-in-force = 無効中

contrast-line = { $whom }：{ $what }。
contrast-journey = 進行度{ $progress }/{ $goal }、報酬{ $reward }

card-summary = { $title }（{ $details }）
card-encounter = { $happening }：{ $encounter }
card-battle = 戦闘
card-exit = 出口
card-hidden = 伏せカード
card-progress = 進行度{ $progress }
card-spent = 以前の挑戦で解決済み

outcome-victory = 勝利
outcome-defeat = 敗北
outcome-draw = 引き分け
outcome-retreat = 撤退
outcome-other = 終了

stopped-at-roll = この先はダイスの出目しだい。
stopped-at-draw = この先は引くカードしだい。
stopped-at-reveal = この先は伏せカードしだい。
stopped-at-orders = この先は相手の行動しだい。
stopped-at-other = この先はまだわからない。

## Battle

battle-began = 戦闘開始：{ $encounter }！
battle-began-unnamed = 戦闘開始！
battle-began-ahead = 戦闘開始：{ $encounter }！　こちらが先手を取った。
battle-began-behind = 戦闘開始：{ $encounter }！　敵に先手を取られた。
battle-won = 戦闘に勝利した！
battle-lost = 戦闘に敗れた……
battle-drawn = 戦闘は引き分けに終わった。
battle-ended = 戦闘が終わった。
round-began = ラウンド{ $round }
turn-of-party = 味方のターン
turn-of-enemy = 敵のターン
turn-of-faction = { $faction }のターン
turn-lost = { $unit }は行動を封じられた！
turn-lost-to = { $unit }は{ $cause }で動けない！

unit-appeared = { $unit }が現れた！
unit-joined-enemy = { $unit }は敵についた！
unit-joined-party = { $unit }は味方についた！
unit-joined = { $unit }は{ $faction }についた！
unit-summoned = { $unit }が呼び出された！
no-room = しかし{ $creature }が現れる場所がない。
unit-moved = { $unit }は{ $from }から{ $to }へ移動した。
unit-pushed = { $unit }は{ $from }から{ $to }へ押し出された。
push-met-edge = { $unit }は端に追い詰められた。
push-met-unit = { $unit }は{ $other }にぶつかった。
tile-changed = { $cell }の{ $from }が{ $to }に変わった。

skill-used = { $user }の{ $skill }！
skill-used-on = { $user }は{ $target }に{ $skill }を使った！
option-chosen = { $user }は「{ $skill }」を選んだ。
option-chosen-on = { $user }は{ $target }に対して「{ $skill }」を選んだ。

reaction-offered = { $unit }は{ $skill }で応じることができる。
unit-switched = { $other }に代わって{ $unit }が出た。
value-rolled = { $who }の{ $name }の出目は{ $value }。
unit-reserved = { $unit }は控えに回った。
attack-avoided = { $how }！　{ $unit }はダメージを受けなかった。
damage-to-ally = { $unit }は{ $amount }のダメージを受けた！
damage-to-enemy = { $unit }に{ $amount }のダメージ！
damage-from = { $unit }は{ $cause }で{ $amount }のダメージを受けた。
damage-none = { $unit }はダメージを受けなかった。
damage-none-from = { $unit }は{ $cause }のダメージを受けなかった。
damage-critical = クリティカル！　{ $blow }
unit-healed = { $unit }の{ $pool }が{ $amount }回復した。
unit-healed-by = { $cause }で{ $unit }の{ $pool }が{ $amount }回復した。
ally-fell = { $unit }は倒れた！
enemy-fell = { $unit }を倒した！
unit-revived = { $unit }は復活した！

pool-absorbed = { $whom }の{ $pool }が{ $amount }ダメージを肩代わりした。
pool-gained = { $whom }の{ $pool }が{ $amount }増えた。
pool-gained-from = { $cause }で{ $whom }の{ $pool }が{ $amount }増えた。
pool-lost = { $whom }の{ $pool }が{ $amount }減った。
pool-lost-to = { $cause }で{ $whom }の{ $pool }が{ $amount }減った。

## Modifiers

modifier-buff = { $whom }は{ $modifier }を得た（{ $lasts }）。
modifier-debuff = { $whom }は{ $modifier }を受けた（{ $lasts }）。
modifier-placed = { $whom }に{ $modifier }が付与された（{ $lasts }）。
modifier-resisted = { $whom }は{ $modifier }に抵抗した！
modifier-failed = { $whom }に{ $modifier }は効かなかった。
modifier-absorbed = { $whom }への新たな{ $modifier }は打ち消された。
modifier-promoted = { $whom }の{ $from }が{ $to }に変化した！
modifier-adjusted = { $whom }の状態が変化：{ $modifier }（{ $details }）
modifier-expired = { $whom }の{ $modifier }が切れた。
modifier-dispelled = { $whom }の{ $modifier }が解除された。
modifier-used-up = { $whom }の{ $modifier }は効力を使い果たした。
modifier-ended = { $whom }の{ $modifier }が消えた。
dispel-barred = { $whom }の{ $modifier }は戦闘中には解除できない。
dispel-too-weak = { $whom }の{ $modifier }は解除できなかった（解除レベル{ $level }、必要レベル{ $needs }）。
trigger-cancelled = { $whom }に起こるはずのことを{ $cause }が打ち消した！
trigger-amended = { $cause }により、{ $whom }への効果量が{ $from }から{ $to }になった。
trigger-redirected = { $cause }により、対象が{ $from }から{ $to }に変わった！

## Adventure

adventure-began = パーティは{ $dungeon }に足を踏み入れた。
adventure-won = ダンジョンを踏破した！　報酬{ $reward }を持ち帰った。
adventure-left = パーティは撤退し、報酬{ $reward }を持ち帰った。
adventure-lost = 探索は失敗に終わった……
adventure-ended = 探索が終わった。報酬は{ $reward }。
card-taken = 探索{ $turn }ターン目　{ $card }
happening-set-off = { $happening }！
happening-averted = { $happening }を切り抜けた。
progress-gained = 進行度が{ $by }上がった（合計{ $to }）。
progress-lost = 進行度が{ $by }下がった（合計{ $to }）。
reward-gained = 報酬を{ $by }獲得した（合計{ $to }）。
reward-lost = 報酬を{ $by }失った（残り{ $to }）。
party-ambushed = 奇襲を受けた！
unit-arranged = { $unit }を{ $to }に配置した。
exit-offered = 出口が見えた！

deck-shuffled = 山札がシャッフルされた。
shuffle-applied = カード{ $cards }枚に{ $modifier }が付与された。
cards-drawn = カードを{ $cards }枚引いた（{ $titles }）。
card-revealed = { $cards ->
   *[other] { $whom }が表になった。
}
card-revealed-as = { $cards ->
   *[other] { $whom }の正体は「{ $card }」だった。
}
card-concealed = { $cards ->
   *[other] { $whom }が伏せられた。
}
card-to-top = { $cards ->
   *[other] { $whom }を山札の一番上に置いた。
}
card-to-bottom = { $cards ->
   *[other] { $whom }を山札の一番下に置いた。
}
card-to-discards = { $cards ->
   *[other] { $whom }を捨て札にした。
}
card-resolved = { $cards ->
   *[other] { $whom }をダンジョンから取り除いた。
}
card-moved = { $cards ->
   *[other] { $whom }を移動した。
}

## Campaign

campaign-began = キャンペーン「{ $campaign }」が始まった。
campaign-won = キャンペーンを制覇した！
campaign-lost = キャンペーンは失敗に終わった……
campaign-ended = キャンペーンが終わった。
creature-recruited = ギルドは{ $creature }を雇った。
unit-enlisted = { $unit }がパーティに加わった。
unit-benched = { $unit }はパーティを外れ、控えに回った。
party-came-home = パーティはギルドに帰還し、休息をとった（経過ターン{ $turn }）。
party-retired = パーティは引退した。新しいパーティを編成しよう。

## Explanations

stat-value = { $stat }：{ $value }
stat-base = 基本値：{ $base }
stat-derived = 基本値の式：{ $working }
stat-growth = うち成長分：{ $growth }
stat-subtotal = 小計：{ $working }
stat-cut = 端数を捨てて{ $unrounded } → { $value }
stat-rounded-down = 切り捨てて{ $unrounded } → { $value }
stat-rounded-up = 切り上げて{ $unrounded } → { $value }
stat-rounded = 四捨五入して{ $unrounded } → { $value }
stat-source = { $source }による{ $modifier }
stat-change = { $modifier }：{ $change }
stat-change-not-in-force = { $modifier }：{ $change }（無効中）
stat-at-max = 上限により{ $unclamped } → { $value }
stat-at-min = 下限により{ $unclamped } → { $value }

step-line = { $step }：{ $value } = { $working }
step-hits = 命中
throw-with-dropped = { $throw }（{ $dropped }は捨てる）
step-holds = はい
step-fails = いいえ
step-amount = 効果量
step-damage = ダメージ
step-settled = 最終的に{ $from } → { $to }
formula-with-readings = { $formula }（{ $readings }）
chance-rolled-under = { $chance }：{ $odds }。出目{ $figure }で発生。
chance-rolled-over = { $chance }：{ $odds }。出目{ $figure }で発生せず。
chance-gauge-full = { $chance }：{ $odds }。ゲージが{ $figure }/100に達して発生。
chance-gauge-short = { $chance }：{ $odds }。ゲージは{ $figure }/100で発生せず。
chance-certain = { $chance }：{ $odds }。必ず発生。

check-power = 威力：{ $power }
check-trait = { $stat }{ $percent }%により、実効威力は{ $power }
check-ratio = 抵抗力{ $resistance }に対して{ $ratio }
check-no-resistance = 抵抗力なし
check-amount = 効果量：{ $result }（{ $bands }）
check-duration = 持続ターン：{ $result }（{ $bands }）
check-lowest-band = 最低{ $value }
check-band = { $above }超で{ $value }
check-next-power = 次の段階には威力{ $power }が必要

## Refusals

refusal-game-over = ゲームはすでに終了しています。
refusal-not-now = 今はできません。
refusal-unknown-id = { $kind }「{ $id }」はありません。
refusal-not-a-stat = 「{ $pool }」は能力値ではないため、内訳はありません。
refusal-no-party = 「{ $id }」にはパーティが設定されていないため、単独では遊べません。
refusal-no-such-unit = ユニット{ $unit }はいません。
refusal-not-its-turn = { $unit }のターンではありません。
refusal-down = { $unit }は倒れています。
refusal-turn-lost = { $unit }はこのターン行動できません。
refusal-skill-not-known = { $unit }はそのスキルを覚えていません。
refusal-only-in-battle = 戦闘中にしか使えません。
refusal-only-as-reaction = それは何かに応じるときにだけ使えます。
refusal-only-outside-battle = 戦闘中は使えません。
refusal-condition-fails = 必要な条件：{ $condition }
refusal-cannot-afford = { $pool }が足りません（必要{ $cost }、現在{ $held }）。
refusal-used-this-turn = このターンはもう使えません。
refusal-used-this-battle = この戦闘ではもう使えません。
refusal-cooling-down = 再使用まであと{ $rounds }ラウンドです。
refusal-forbidden = { $modifier }のせいで使えません。
refusal-no-target = 対象がいません。
refusal-target-needed = 対象を選んでください。
refusal-wrong-target = その対象は選べません。
refusal-unreachable = そのマスには移動できません。
refusal-no-such-card = そのカードは場にありません。
refusal-retreat-barred = 今の状態では撤退できません。
refusal-surrounded = 敵に囲まれていて撤退できません。
refusal-sold-out = すでに上限に達しています。
refusal-party-incomplete = パーティのメンバーがあと{ $missing }人必要です。
refusal-party-full = パーティは満員です。
refusal-party-settled = 一度出発したパーティは、引退するまでメンバーを変えられません。
refusal-hidden = その情報は伏せられています。
refusal-nothing-to-undo = これ以上は戻せません。ダイスやドロー、公開された情報は取り消せません。
refusal-pack-fault = パックに不具合があります：{ $fault }。
refusal-other = 実行できません：{ $reason }

kind-skill = スキル
kind-modifier = モディファイア
kind-happening = 出来事
kind-dungeon = ダンジョン
kind-campaign = キャンペーン
kind-creature = クリーチャー
kind-encounter = エンカウント
kind-item = アイテム
kind-stat = 能力値
kind-party-stat = パーティの能力値
kind-card-stat = カードの能力値

fault-overflow = 「{ $place }」で数値が大きくなりすぎました
fault-no-root = 「{ $place }」で負の数の累乗根を求めました
fault-division-by-zero = 「{ $place }」で0による除算が起きました
fault-runaway-chain = 「{ $cause }」の連鎖が止まりません（1コマンドにつきアクション{ $actions }回、入れ子{ $depth }段まで）
fault-too-many-units = 「{ $creature }」を呼び出すと、片側{ $limit }体の上限を超えます
fault-no-room-to-start = マップに「{ $creature }」を配置できる場所がありません
fault-too-many-modifiers = 「{ $modifier }」を付与すると、1対象につき{ $limit }個の上限を超えます
fault-scripted-face = 指定された出目は、振ったダイスにありません

## Dice

grade-critical = 決定的成功
grade-special = 効果的成功
grade-success = 成功
grade-failure = 失敗
grade-fumble = ファンブル
check-unnamed = 判定
check-of = { $who }の{ $check }
check-rolled = { $check }：目標{ $rating }に{ $roll }で{ $grade }。
table-rolled = { $table }（{ $sum }）：{ $row }
odds-line = { $subject }：{ $parts }
odds-part = { $result } { $chance }
odds-pool = { $whom }の{ $pool }：{ $least }～{ $most }、平均{ $mean }
odds-pool-certain = { $whom }の{ $pool }：{ $least }
odds-critical = クリティカルを受ける
odds-applied = { $modifier }がかかる
odds-resisted = { $modifier }に抵抗する
odds-turn-lost = 手番を失う
odds-fell = 倒れる
odds-cut-off = { $chance }の場合、その先はわからない。
odds-sampled = { $throws }回の試行による推定値。

## Items, growth and intents

items-counted = { $item }×{ $count }
items-gained = { $whom }は{ $items }を手に入れた。
items-lost = { $whom }の{ $items }が減った（残り{ $left }）。
item-equipped = { $unit }は{ $item }を装備した。
item-unequipped = { $unit }は{ $item }を外した。
item-sold = { $item }を売った。
stat-rose = { $unit }の{ $stat }が{ $from }から{ $to }に上がった。
stat-fell = { $unit }の{ $stat }が{ $from }から{ $to }に下がった。
skill-learned = { $unit }は{ $skill }を覚えた！
skill-planned = { $unit }は構えた：{ $skill }
skill-thwarted = { $unit }の{ $skill }は不発に終わった。
command-equip = { $unit }：{ $item }を装備
command-unequip = { $unit }：{ $item }を外す
command-sell = { $item }を売る
refusal-lacks-item = { $items }が必要だが、手元には{ $held }個しかない。
refusal-cannot-equip = { $unit }は{ $item }を装備できない。
refusal-cannot-equip-unless = { $unit }は{ $item }を装備できない。装備条件：{ $condition }
refusal-not-equipped = { $unit }は{ $item }を装備していない。
refusal-not-wanted = { $item }はここでは売れない。
refusal-has-grown = { $unit }はすでに成長しているので、パーティから外せない。
