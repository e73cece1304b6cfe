## Lines

line-sentence = { $clause }。
line-noted = { $text }（{ $details }）
line-heading = { $heading }：
line-beside = { $heading }：{ $line }
line-gap = {""}
line-nothing = 何も起こらない。
line-tags = タグ：{ $tags }
role-buff = バフ
role-debuff = デバフ
role-any = バフ・デバフ

## Skills and happenings

skill-cost = 消費：{ $cost }
skill-in-battle = 戦闘中に使用可能。
skill-outside-battle = 戦闘外で使用可能。
skill-anywhere = 戦闘中・戦闘外を問わず使用可能。
skill-per-turn = 1ターンに{ $count }回まで。
skill-per-turn-if-free = 消費が0のときは1ターンに{ $count }回まで。
skill-limit-outside-battle = 戦闘外：{ $limit }
skill-per-battle = 1戦闘に{ $count }回まで。
skill-priority = 優先度：{ $value }
skill-reaction = 反応：{ $moment }に使う。
skill-optional-reaction = 反応：{ $moment }に使うことができる。
line-let = { $value }を「{ $name }」とする。
skill-cooldown = クールダウン：{ $count }ラウンド
skill-when = 使用条件：{ $condition }
skill-per-campaign = キャンペーン中に{ $count }回まで。
skill-target = 対象：{ $target }
happening-battle = 戦闘になる。
happening-at-once = 到着と同時に発生する。
happening-forced = 対処するまで先へ進めない。
happening-optional = 無視して先へ進んでもよい。
happening-one-option = 選択肢をひとつ選べる。無視して先へ進んでもよい。
happening-on-win = 勝利時
happening-on-set-off = 発生時
happening-option = 選択肢「{ $name }」

## Campaigns and creatures

campaign-win = 勝利条件：{ $condition }
campaign-lose = 敗北条件：{ $condition }
campaign-party = パーティは{ $count }人編成。
campaign-retirement = { $count }回出発したパーティは、帰還後に引退する。
campaign-on-start = 開始時
campaign-on-return = 帰還時
creature-is = タイプ：{ $kinds }
creature-rolled-each-battle = 戦闘ごとに振る
creature-rolled-each-round = ラウンドごとに振る
creature-stats = 能力値：{ $stats }
creature-base = 基本値{ $value }
creature-passives = パッシブ：{ $modifiers }
creature-skills = スキル

## Targets

pick-chosen = { $kind ->
    [card] { $noun }1枚
    [cell] { $noun }1つ
   *[unit] { $noun }1体
}
pick-random = { $kind ->
    [card] ランダムな{ $noun }1枚
    [cell] ランダムな{ $noun }1つ
   *[unit] ランダムな{ $noun }1体
}
pick-all = すべての{ $noun }
pick-several = 選んだ{ $noun }（最大{ $count }）
pick-draws = ランダムな{ $noun }（{ $count }回抽選）
pick-top = { $noun }（先頭から{ $count }番目まで）
pick-lowest = { $measure }が最も低い{ $noun }
pick-highest = { $measure }が最も高い{ $noun }
among-ally = 味方
among-enemy = 敵
among-unit = ユニット
among-left = パーティ側のユニット
among-right = 敵側のユニット
among-faction = { $faction }のユニット
among-member = パーティのメンバー
among-reserve = 控えの{ $noun }
among-fallen = 戦闘不能の{ $noun }
among-cell = マス
among-free = 空きマス
among-any-cell = { $cell }
among-ally-cell = 自陣の{ $cell }
among-enemy-cell = 敵陣の{ $cell }
among-left-cell = パーティ側の{ $cell }
among-right-cell = 敵側の{ $cell }
among-place = { $place }の{ $cell }
among-offered = 場のカード
among-deck = 山札のカード
among-discards = 捨て札
among-unresolved = 未解決のカード
rule-weight = 選ばれやすさは{ $weight }
rule-optional = 対象がいなくても使える
rule-objects = 設置物を含む
rule-from = { $who }が基準
rule-range = 射程{ $range }
rule-min-range = 最短射程{ $range }
rule-sight = 視線が通る
rule-filter = 条件：{ $condition }
rule-prefer = 優先：{ $condition }
area-burst = 周囲{ $count }マスにも及ぶ
area-row = 横一列に及ぶ
area-column = 縦一列に及ぶ
area-cone = 長さ{ $count }マスの扇形に及ぶ
area-line = 直線{ $count }マスを貫通

## Actions. Each is a clause that others may wrap, so it has no capital or full stop.

action-by = { $who }の行動として{ $action }
action-chance = { $percent }%の確率で{ $action }
action-when = { $condition }なら、{ $action }
action-times = { $action }（{ $count }回）
action-argument = { $name }：{ $value }
branch-if = { $condition }なら
branch-otherwise = そうでなければ
do-damage = { $form ->
    [figure] { $whom }に{ $amount }のダメージを与える
   *[phrase] { $whom }に{ $amount }分のダメージを与える
}
do-attack = { $whom }に「{ $attack }」を行う
do-heal = { $form ->
    [figure] { $whom }の{ $pool }を{ $amount }回復する
   *[phrase] { $whom }の{ $pool }を{ $amount }分回復する
}
do-on-hit = { $action }。命中したら
do-set = { $whom }の{ $pool }を{ $amount }にする
do-switch = { $who }と{ $whom }を交代する
do-gain = { $form ->
    [figure] { $whom }の{ $pool }を{ $amount }増やす
   *[phrase] { $whom }の{ $pool }を{ $amount }分増やす
}
do-lose = { $form ->
    [figure] { $whom }の{ $pool }を{ $amount }減らす
   *[phrase] { $whom }の{ $pool }を{ $amount }分減らす
}
do-revive = { $whom }を{ $pool }{ $amount }で復活させる
do-apply = { $whom }に{ $modifier }を付与する
do-dispel = { $whom }から{ $what }を解除する
do-adjust = { $whom }の{ $modifier }を変化させる
do-adjust-this = この状態を変化させる
do-skip-turn = { $whom }を1ターン行動不能にする
do-walk = { $whom }を{ $goal }に向けて最大{ $count }マス移動させる
do-jump = { $whom }を{ $goal }に最も近い空きマスへ瞬間移動させる
do-push = { $whom }を{ $count }マス押し出す
do-pull = { $whom }を{ $count }マス引き寄せる
do-summon = { $creature }を召喚する
do-summon-near = { $whom }の近くに{ $creature }を召喚する
summon-left = パーティ側
summon-right = 敵側
summon-for = { $faction }側
do-win-over = { $whom }を寝返らせる
do-send-back = { $whom }を元の陣営に戻す
do-change-faction = { $whom }を{ $faction }の陣営に移す
do-set-tile = { $whom }を{ $tile }に変える
do-end-battle = 戦闘を{ $outcome }で終える
do-cancel = それを無効にする
do-amend = その量を{ $amount }に変える
do-redirect = その対象を{ $whom }に変える
do-this = 次を行う
do-for = { $whom }について次を行う
do-run = 「{ $name }」を行う
do-run-on = { $whom }に「{ $name }」を行う
do-reward = { $form ->
    [figure] 報酬を{ $amount }獲得する
   *[phrase] 報酬を{ $amount }分獲得する
}
do-forfeit = { $form ->
    [figure] 報酬を{ $amount }失う
   *[phrase] 報酬を{ $amount }分失う
}
do-reveal = { $whom }を表にする
do-hide = { $whom }を伏せる
do-draw = カードを{ $count }枚引く
do-card-top = { $whom }を山札の一番上に置く
do-card-bottom = { $whom }を山札の一番下に置く
do-card-discard = { $whom }を捨て札にする
do-card-remove = { $whom }をダンジョンから取り除く
do-card-move = { $whom }を移動する
do-recruit = { $creature }を雇う
do-embark = { $dungeon }へ出発する
do-shuffle = 山札をシャッフルする
do-set-off = この場の出来事を発生させる
do-resolve = この場の出来事を発生させずに切り抜ける
strength-power = 威力：{ $power }
strength-amount = 効果量：{ $amount }
strength-bands = { $min }～{ $max }
bound-least = 最低{ $value }
bound-most = 最大{ $value }
strength-contest = { $power }と{ $against }で判定
strength-either = 味方には{ $buff }／敵には{ $debuff }
strength-uses = { $count }回まで
dispel-some = 新しい順に{ $count }種類の{ $noun }
dispel-floor = 床のみ
dispel-air = 空中のみ
dispel-granted = 構えを除く
dispel-stances = 構えのみ
dispel-level = 解除レベル{ $level }まで

## Modifiers

bearer-unit = ユニットに付与される。
bearer-party = パーティに付与される。
bearer-floor = マスの床に設置される。飛行中のユニットには効かない。
bearer-air = マスの空中に設置される。
bearer-card = カードに付与される。
change-raise = { $form ->
    [figure] { $stat }が{ $by }上がる。
   *[phrase] { $stat }が{ $by }分上がる。
}
change-lower = { $form ->
    [figure] { $stat }が{ $by }下がる。
   *[phrase] { $stat }が{ $by }分下がる。
}
change-scale = { $stat }が{ $by }倍になる。
change-percent = { $form ->
    [figure] { $size }%
   *[phrase] （{ $size }）%
}
modifier-forbids = 次のタグを持つスキルを封じる：{ $tags }
modifier-prefer = 保持者のスキルは、次の条件を満たす対象がいれば必ずそれを狙う：{ $condition }
modifier-counts-rounds = 残りターンはラウンド終了時に減る。
modifier-counts-early = 残りターンはターン開始時に減る。
modifier-awake = 保持者が戦闘不能でも働き続ける。
modifier-ends-in-reserve = 保持者が控えに下がると消える。
modifier-stance = 構えとして扱う。
modifier-trait = デバフとしての威力は、保持者の{ $stat }で軽減される。
modifier-dispel-level = 解除レベル：{ $level }
hook-apply = 付与時
hook-turn = 毎ターン
hook-remove = 終了時
stacking-independent = 重ねがけ可能で、それぞれが別々に働く。
stacking-strongest = 重複せず、最も強いものだけが働く。
stacking-net = 正負の効果量は相殺され、残ったうち最も強いものだけが働く。
stacking-promote = 重ねがけすると{ $next }に変化する。
stacking-update = 重ねがけするとひとつにまとまる（効果量：{ $amount }、持続：{ $duration }、回数：{ $uses }）。
stacking-overwrite = 同じ場所にあるものを上書きする。
stacking-group = 重複判定では次と同じものとして扱う：{ $others }
merge-larger = 大きい方
merge-newer = 新しい方
merge-add = 合計
limit-min-amount = 効果量の下限は{ $amount }。
limit-max-amount = 効果量の上限は{ $amount }。
limit-turns = 持続は最大{ $count }ターン。
limit-uses = { $count }回発動すると消える。
limit-max-uses = 回数の上限は{ $count }回。

## Triggers

trigger-when = 条件：{ $condition }
trigger-spends-use = 回数を1消費
filter-tag = 「{ $name }」タグのみ
filter-only = { $name }のみ
moment-battle-start = 戦闘開始時
moment-battle-end = 戦闘終了時
moment-round-start = ラウンド開始時
moment-round-end = ラウンド終了時
moment-turn-start = { $who }のターン開始時
moment-turn-end = { $who }のターン終了時
moment-switch-out = { $who }が控えに下がるとき
moment-switch-in = { $who }が控えから出たとき
moment-act = { $who }がスキルを使ったとき
moment-acted-on = { $who }がスキルの対象になったとき
moment-hit = { $who }が攻撃を命中させたとき
moment-was-hit = { $who }が攻撃を受けたとき
moment-avoided = { $who }が攻撃を回避したとき
moment-healed = { $who }が回復したとき
moment-applied = { $who }がバフ・デバフを受けたとき
moment-kill = { $who }が相手を倒したとき
moment-death = { $who }が倒れたとき
moment-revived = { $who }が復活したとき
moment-grow = { $who }の基本能力値が変化したとき
moment-pool-change = { $who }のゲージが増減したとき
moment-enter = { $who }がマスに入ったとき
moment-push-blocked = { $who }が押されて何かにぶつかったとき
moment-draw = カードを引いたとき
moment-pick = カードを選んだとき
moment-own-pick = このカードを選んだとき
moment-shuffle = 山札がシャッフルされたとき
moment-before-damage = { $who }がダメージを受ける直前
moment-before-attack = { $who }が攻撃される直前
moment-before-heal = { $who }が回復する直前
moment-before-apply = { $who }がバフ・デバフを受ける直前
moment-before-leave = { $who }がマスを離れる直前
moment-before-push = { $who }が押し出される直前
moment-before-death = { $who }が倒れる直前

do-check = { $who }が{ $rating }を目標に1D100を振る
do-check-named = { $who }が{ $rating }を目標に{ $check }の判定（1D100）を行う
do-command = { $who }が{ $command }を振る
do-command-named = { $who }が{ $check }の判定（{ $command }）を行う
do-roll = { $dice }で「{ $table }」を振る
do-roll-plus = { $dice }＋{ $plus }で「{ $table }」を振る
check-grade = { $grade }なら
action-for = 対象：{ $whom }

do-give = { $whom }に{ $items }を与える
do-give-worn = { $whom }に{ $items }を装備させる
do-take = { $whom }から{ $items }を取り上げる
do-grow = { $whom }の{ $stat }を永続的に{ $amount }上げる
do-shrink = { $whom }の{ $stat }を永続的に{ $amount }下げる
do-teach = { $whom }に{ $skill }を教える
do-plan = 次のターン開始時に使う{ $skill }を構える
item-slot = 装備箇所：{ $slot }
item-price = 価格：{ $price }
buys-at = アイテムを価格の{ $percent }%で売れる。
item-when = 装備条件：{ $condition }
item-grants = 使えるスキル
creature-items = 持ち物：{ $items }
creature-size = 大きさ：{ $count }マス
creature-plans = スキルを1ターン前に予告する。

## Maps

who-mover = そのユニット
tile-cost = 移動コスト：{ $cost }
tile-blocks-move = 進入できない。
tile-blocks-sight = 視線をさえぎる。
tile-admits = 進入条件：{ $condition }
tile-cover = 遮蔽：{ $cover }
tile-passive = ここに立つ者は{ $modifier }を得る
objective-rout = 敵を全滅させる。
objective-or-rout = 敵を全滅させても勝利。
