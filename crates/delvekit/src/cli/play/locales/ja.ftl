comma = 、

## Screens

battle-title = { $encounter }　ラウンド{ $round }
adventure-title = { $dungeon }　ターン{ $turn }
progress = {" "}進行度 { $bar } { $progress }/{ $goal }   報酬 { $reward }   山札 { $deck }   捨て札 { $discards }
party = パーティ
down = 戦闘不能
skips = 1ターン休み
debt = 出遅れ{ $pool } { $debt }
on-floor = 床：{ $modifier } { $cells }
in-air = 空中：{ $modifier } { $cells }
here = 現在地：
exit = 出口
hidden = 伏せカード
battle-card = { $happening }：{ $encounter }
card-progress = 進行度 { $progress }
could-be = 候補：
discards = 捨て札：
stats = 能力値
modifiers = モディファイア
meters = 運ゲージ（100に達すると発動）
skills = スキル
spent = 以前の挑戦で解決済み
guild-title = { $campaign }　経過ターン{ $turn }
result-title = { $name }：{ $outcome }
party-members = メンバー { $members }/{ $size }
outings = 出発 { $outings }回
outings-left = 出発 { $outings }回（あと{ $left }回で引退）
outings-done = 出発 { $outings }回（帰還後に引退）
waiting = 控え
makeup-title = { $dungeon }の構成
makeup-figures = 目標進行度 { $goal }   カード { $cards }枚（うち伏せ{ $hidden }枚）   これまでの挑戦 { $attempts }回
makeup-guard = 出口の守り手：{ $encounter }
no-terrain = 地形なし
bag = 荷物
items = アイテム
worn = { $slot }：{ $item }
item-cost = { $item } { $cost }（残り{ $left }）
uses-left = 残り{ $uses }回
intent = 予告：{ $skill }
threat = { $unit }の{ $skill }の範囲：{ $cells }
order = この後の行動順
next-order = 次のラウンド
ordered = 指示：{ $order }
reserves = 控え：

## Maps

deployment-title = { $encounter }　戦闘前の配置
window = { $end } まであるマップのうち、{ $first } から { $last } を表示しています。ほかは `map マス` や `map all` で見られます。
tile-with = { $tile }（{ $traits }）
tile-cost = コスト{ $cost }
tile-cost-varies = コストは可変
tile-restricted = 進入制限あり
tile-blocks-sight = 視線を遮る
tile-cover = 遮蔽{ $cover }
place = { $place }：{ $cells }
place-goal = { $place }（目標）：{ $cells }
place-guard = { $place }（守る場所）：{ $cells }
place-deploy = { $place }（初期配置）：{ $cells }
many-cells = { $first } から { $last } の{ $count }マス
on-cell = { $cell }：{ $things }
faction = { $faction }
faction-enemy = { $faction }（敵）
faction-ally = { $faction }（味方）
faction-neutral = { $faction }（中立）
survey-danger = ! 敵の攻撃が届くマス：{ $count }
survey-threatens = ! { $unit }の攻撃が届くマス：{ $count }
survey-sight = + { $unit }から見えるマス：{ $count }
survey-moves = * { $unit }が移動できるマス（? は危険あり）：{ $count }
menu-deployment = 戦闘の前に、誰の配置を変えますか？
menu-deploy = { $unit }をどこに配置しますか？
begin = 戦闘を始める
name-a-cell = 印のついた{ $count }マスから選び、{ $cell } のように名前を入力してください。
hazard-sign = ? のマスへ行くには、危険なマスを通ります。
hazardous = { $cell }（危険）
keys-deployment = u 取り消し · sheet L1 · hint · auto · help
keys-cells = p マス 予測 · b 戻る · help
keys-map = map マス · danger 敵の射程 · sight L1 視界 · moves L1 移動範囲
preview-which-cell = `p { $numbers }` の後に、印のついたマスの名前を続けてください。
title-tile = { $name }（タイル）
usage-map = `map b2` や `map L1` のように、マップ上のマスかユニットを指定してください。全体は `map all` です。
usage-survey = `sight L1` のように、マップ上のユニットを1体指定してください。
no-map = ここには調べられるマップがありません。
not-offered = { $name } は選択肢にありません。
cell-or-unit = { $name } はマスの名前でもユニットの名前でもあります。代わりに、マスなら { $cell }、ユニットなら { $unit } と入力してください。

## Menus

menu-who = 誰が行動しますか？
menu-orders = { $unit }の行動は？（{ $pools }）
menu-target = { $skill }の対象は？
menu-further-target = { $order }：ほかの対象は？（{ $count }つ選択中、最大{ $most }）
menu-replacement = { $unit }の代わりに誰を出しますか？
menu-reaction = { $unit }はリアクションできます。どうしますか？
menu-reaction-to = { $unit }はリアクションできます（対象の値 { $amount }）。どうしますか？
menu-move = { $unit }の移動先は？
menu-spent = このターンに行動できる味方はもういません。
menu-watch = この戦闘は自動で進みます。
menu-adventure = どうしますか？
menu-member = どのメンバーにしますか？
menu-arrange = { $unit }の戦闘開始位置は？
menu-over = ゲームは終了しました。
menu-failed = 踏破はなりませんでしたが、再挑戦できます。
menu-guild = ギルドで何をしますか？
menu-quests = どのクエストに出発しますか？（`? 番号` で構成を表示）
menu-recruits = 誰を雇いますか？（`? 番号` で能力値とスキルを表示）
menu-upgrades = どれを強化しますか？
menu-form-party = 誰を入れ替えますか？
menu-shop = 何を買いますか？（`? 番号` で効果を表示）
menu-sell = どれを1つ売りますか？（`? 番号` で効果を表示）
menu-equipment = { $unit }の装備をどうしますか？
quests = クエスト
recruits = 冒険者を雇う
upgrades = ギルドの強化
form-party = パーティ編成
shop = 買い物
sell = 売る
owned = { $offer }（所持{ $count }）
equipment = 装備を変える
put-on = { $item }を装備する
take-off = { $item }を外す
replaces = { $slot }：{ $item }と交換
fills = { $slot }：今は装備なし
empties = { $slot }：荷物に戻す
quest-open = { $quest }（受注可）
quest-locked = { $quest }（未解放）
quest-cleared = { $quest }（踏破済み）
none-here = 選べるものがありません。
deal-with-it-first = 先にこの場の出来事を解決してください。
nobody-to-arrange = 配置を変えられるメンバーがいません。
retry-note = パーティは全快し、カードは配り直されます。
move = 移動
nothing-to-do = もう行動できない
pick = 「{ $card }」を選ぶ
face = そのまま「{ $card }」に臨む
stop-for = 先に現在地の「{ $card }」に立ち寄る
use-skill = スキルを使う
arrange = 配置を変える
keys-battle = e ターン終了 / p 番号 予測 / ? 番号 説明 / u 取り消し / hint / auto / help
keys-declared = e 何もしない / p 番号 予測 / ? 番号 説明 / u 指示を戻す / hint / auto / help
keys-question = p 番号 予測 / ? 番号 説明 / sheet L1 / u 取り消し / hint / auto / help
keys-automatic = Enter 次のターン / auto 最後まで / help
keys-adventure = p 番号 予測 / ? 番号 説明 / c カード / m 構成 / u 取り消し / hint / auto / help
keys-step = p 番号 予測 / ? 番号 説明 / b 戻る / help
keys-guild = ? 番号 説明 / sheet L1 / u 取り消し / hint / auto / save ファイル / help
keys-homebound = p 番号 予測 / m 構成 / save ファイル / help
keys-over = u 取り消し / load ファイル / quit

## Answers

confirm-concede = 降参すると敗北になります。よろしいですか？ (y/n)
confirm-retreat = 撤退すると冒険は終わります。よろしいですか？ (y/n)
confirm-leave = 「{ $happening }」を使わずに進みますか？ (y/n)
confirm-give-up = あきらめるとキャンペーン全体が敗北で終わります。よろしいですか？ (y/n)
confirm-set-out = { $dungeon }へ出発しますか？ (y/n)
confirm-first-outing = { $dungeon }へ出発しますか？　以後、メンバーは変更できません。 (y/n)
preview-title = 予測：{ $command }
preview-homecoming = 帰還時の見込み：
preview-which = `p { $numbers } 1` のように、続きの番号も指定してください。
if-at-once = 今すぐ実行した場合：
too-many-ways = 出目の組み合わせが多すぎて、確率を計算できません。
previewed = まだ実行していません。y で実行します。
hint = ヒント：{ $command }（y で実行）
hint-weighty = ヒント：{ $command }
undone = 取り消しました：{ $command }
undo-limit = ダイス、ドロー、カードの公開、ラウンド最後の指示、ロードより前には戻れません。
saved = { $file } に保存しました。
loaded = { $file } を読み込みました。
confirm-replace = 保存していません。{ $file } には、ここまでのゲームとは別の内容があります。置き換えるなら y を入力するか、別の名前で保存してください。
save-failed = { $file } に保存できません：{ $cause }
load-failed = { $file } を読み込めません：{ $cause }
no-workings = 説明できる出目、ダメージ、抵抗判定はまだありません。
more-workings = `last all` で、その前の{ $more }件も表示します。
title-skill = { $name }（スキル）
title-modifier = { $name }（モディファイア）
title-happening = { $name }（出来事）
title-creature = { $name }（クリーチャー）
title-campaign = { $name }（キャンペーン）
title-item = { $name }（アイテム）
title-offer = { $name }（ギルド）

## Mistakes

usage = 選択肢の番号か、`help` を入力してください。
usage-preview = 予測する行動を指定してください。例：`p 2`、ターン終了なら `p e`
usage-file = ファイル名を指定してください。例：`save game.json`
usage-sheet = ユニットを1体指定してください。例：`sheet L1`、`sheet party`
usage-why = `why L1 能力値` のように指定してください。能力値の一覧は `sheet L1` で見られます。
no-such-stat = 能力値「{ $stat }」を特定できません。一覧は `sheet { $whom }` で見られます。
no-such-name = 「{ $name }」というスキル、アイテム、モディファイア、出来事、クリーチャー、キャンペーンはありません。
which-name = 候補が複数あります：{ $names }
nothing-to-describe = その選択肢に説明はありません。`? 名前` でも調べられます。
out-of-range = 1から{ $last }までの番号を選んでください。
no-choice = その選択肢はありません。
nothing-proposed = 確認待ちの行動はありません。
makeup-at-guild = 今はギルドにいます。ダンジョンの構成は、クエスト一覧の `? 番号` で見られます。
no-cards = このゲームにカードはありません。

# Each row is the keys, a bar, and what they do.
help =
    2 | 2番を選びます。`1 2 1` のように続けて指定もできます。
    b | ひとつ前の選択に戻ります。
    e | ターンを終了します。指示をまとめて出す戦闘では、このユニットは何もしません。
    p 2, p e | 選択肢やターン終了の結果を予測します。
    u | 取り消します（最後のダイス、ドロー、公開、指示の実行まで）。
    hint | ボットならどうするかを尋ねます。
    y | 直前のヒントや予測の行動を実行します。
    auto | この戦闘、次の戦闘までの探索、ギルドでの準備をボットに任せます。出発、撤退、あきらめる前には確認します。
    l | 画面を再表示します。L1 は左側、R1 は右側のユニット、~ は床、^ は空中のモディファイア、! は予告されたスキルが届くマスです。
    c4, R2 | マスやユニットを名前で選びます。5番が移動なら `5 c4` でそこへ移動します。
    map マス | マスやユニットの周りのマップと、そこにあるものを表示します。`map all` は全体です。かっこは場所です。マスの r1 は `map r 1` と指定します。
    danger | 敵が1回の移動の後に攻撃できるマスを示します。`danger R1` は1体分です。
    sight ユニット | ユニットから見えるマスを示します。
    moves ユニット | ユニットが移動できるマスを示します。
    c | カードと捨て札の詳細を表示します。伏せカードの 2/5 は、候補5枚のうち2枚という意味です。
    m | このダンジョンの構成（カードの内訳）を表示します。
    ? 2, ? 名前 | 2番の選択肢や、スキル、アイテム、モディファイア、出来事、クリーチャー、タイル、キャンペーンの説明を表示します。
    sheet ユニット | 能力値、アイテム、スキルを表示します。L1、R2、名前、`party` で指定します。
    why ユニット 能力値 | 能力値の内訳を表示します。
    last | 直前の出目、ダメージ、抵抗判定の計算過程を表示します。
    d | すべての山のカードを表示します。順番が分からないカードは名前順に並びます。
    save ファイル | ゲームを保存します。
    load ファイル | 保存したゲームを再開します。
    quit | 保存せずに終了します。
