## The answer

answer-nothing = 完了した試行がないため、測定できません。
answer-sim = パーティの勝率は { $rate } です（95%区間：{ $low }〜{ $high }）。
answer-deadly = パーティの誰かが倒れる確率は { $rate } です（95%区間：{ $low }〜{ $high }）。
answer-higher = この変更で勝率は { $points } ポイント上がります（95%区間：{ $low }〜{ $high }）。
answer-lower = この変更で勝率は { $points } ポイント下がります（95%区間：{ $low }〜{ $high }）。
answer-unclear = この試行数では偶然と区別できません。勝率の変化は { $low }〜{ $high } ポイントです。
answer-unseen = この試行では、どちらの版も勝利数は同じでした。それでも勝率は { $low }〜{ $high } ポイント変わる可能性があります。
answer-identical = 2つの版のルールは同じなので、何も変わりません。
answer-sweep = 勝率は { $low }（{ $worst } のとき）から { $high }（{ $best } のとき）まで変わります。
answer-flat = 試したどの値でも、勝率は { $low } です。
answer-confirmed = 値を { $value } にすると目標の { $target } に届きます。新しいシードでの勝率は { $rate } です（95%区間：{ $low }〜{ $high }）。
answer-nearest = 目標の { $target } に最も近い値は { $value } です。新しいシードでの勝率は { $rate } です（95%区間：{ $low }〜{ $high }）。
answer-out_of_reach = 試した { $tried } 個の値は、どれも目標の { $target } に届きません。最も近い値 { $value } での勝率は { $rate } です。
answer-leaps = 勝率は目標の { $target } を飛び越えます。最も近い値 { $value } での勝率は { $rate } です。
answer-unmoved = この値の効果は見られません。試した { $tried } 個のどの値でも、勝率は { $low } です。
answer-no_effect = この試行数では、この値に効果があるとは言えません。試した { $tried } 個の値での勝率は { $low }〜{ $high } です。
answer-unfinished = 値が見つかる前に探索を中止しました。
answer-worth = 最も貢献しているのは「{ $part }」です。外すと勝率は { $with } から { $without } に下がります。
answer-no-worth = 単独で勝率をはっきり上げているジョブやスキルはありません。
answer-unranked = 測定したジョブやスキルはありません。
lead-faults = { $all } 回中 { $runs } 回（{ $share }）がパックの不具合で中断しました。{ $rest }
lead-round-limits = { $all } 回中 { $runs } 回（{ $share }）で、戦闘がラウンド上限により終了しました。{ $rest }

## Every page

runs = 試行：{ $runs } 回
bot = ボット：{ $bot }
right-bot = 敵のボット：{ $bot }
play-exact = プレイ：厳密な最適解です。これより勝てるプレイヤーはいません。
play-best-found = プレイ：見つかった中での最善です。より強いプレイヤーがいるかもしれません。
learning-noise = 2つの版には別々のプレイヤーが必要です。学習による { $points } ポイントのばらつきを区間に含めています。
seed = シード：{ $seed }
party = パーティ：{ $list }
party-before = 変更前のパーティ：{ $list }
party-after = 変更後のパーティ：{ $list }
changes = 変更：{ $list }
changes-before = 変更前の版の設定：{ $list }
changes-after = 変更後の版の設定：{ $list }
differing = ルールの相違：{ $list }
varied = 変化させた値：{ $list }
none = なし
partial = 途中で中止されました。それまでに集まった結果を示します。
faults = パックの不具合で中断した { $runs } 回は勝てなかった試行として数え、平均と内訳には含めません。最初のシードは { $seed } です。
footer = 小さな数字・ひげ・帯は95%区間です。試行を4倍にすると幅は約半分になります。delvekit で作成。
more = ほか { $count } 件
more-in-report = ほか { $count } 件は --report に
caveats = 注意：プレイした内容についてパックに次の注記があるため、実際のゲームとは結果が異なる可能性があります。
from-origin = { $name }（{ $origin }）
cost-in = 消費{ $pool }
list-separator = 、
owned = { $owner }：{ $thing }
of-enemy = { $name }（敵）
of-faction = { $name }（{ $faction }）
side-left = パーティ
side-right = 敵
side-none = ユニット以外
start-other = 戦闘
place-elsewhere = その他
source-rules = ルール

## Figures

win_rate = 勝率
defeat_rate = 敗北率
retreat_rate = 撤退率
draw_rate = 引き分け率
mean_commands = 平均コマンド数
mean_battles = 平均戦闘数
mean_rounds = 平均ラウンド数
mean_unit_turns = 平均行動数
mean_reward = 平均報酬
mean_life_left = 残りライフ
mean_life_lost = 失ったライフ
anyone_falls = 誰かが倒れる率
falls = { $creature }が倒れる率

## A simulation

outcomes = 結果
outcomes-note = それぞれの結果で終わった試行の割合です。
notable = 注目の試行
notable-note = 同じシードで同じ試行を再現できます。
run-and-seed = 試行とシード
typical = 典型
best = 最良
worst = 最悪
outcome = 結果
rounds = ラウンド
reward = 報酬
detail = 以下は、イベントごとに記録した最初の { $runs } 回の内訳です。
ends-where = 試行が終わる場所
ends-where-note = 勝てなかった試行が全体に占める割合です。
ends-when = 試行が終わる時点
ends-when-note = 同じ試行を、早い順に並べています。
at-turn = ターン { $number }
at-round = ラウンド { $number }
damage-by-unit = ユニット別ダメージ
damage-by-unit-note = 1試行で実際に減らしたライフです。同じ種類のユニットは合計しています。
damage-by-source = 発生源別ダメージ
damage-by-source-note = スキル・モディファイア・出来事が1試行で減らしたライフです。モディファイアの分は、付与した者に数えます。
absorbed-by-source = 発生源別の吸収量
absorbed-by-source-note = シールドなど、ライフ以外のプールが1試行で肩代わりした量です。
overkill-by-source = 発生源別の超過ダメージ
overkill-by-source-note = ライフが尽きたあとに余った、1試行あたりの量です。
friendly-by-source = 味方へのダメージ
friendly-by-source-note = 上のダメージのうち、味方が失った分です。コストとして払ったライフも含みます。
healing-by-unit = ユニット別回復
healing-by-unit-note = 1試行で回復した量です。同じ種類のユニットは合計しています。
healing-by-source = 発生源別回復
healing-by-source-note = 1試行で回復した量です。モディファイアや出来事も含みます。
modifiers-left = パーティのモディファイア
modifiers-left-note = 維持率は、ターン開始時に付与されていたメンバーの割合です。
modifiers-right = 敵のモディファイア
modifiers-right-note = 維持率は、ターン開始時に付与されていた敵の割合です。
modifiers-third = { $faction }のモディファイア
modifiers-third-note = 維持率は、ターン開始時に付与されていたユニットの割合です。
modifier = 名前
applied = 付与回数
uptime = 維持率
resisted = 抵抗率
unused = 使われなかったスキル
unused-note = 弱すぎるか、コストが高すぎるか、ボットが使いどころを理解していない可能性があります。
heat-of = { $map }のマップ
heat-of-fields = フィールド
heat-key = 各マップで最も多いマスが 9、ごくわずかなマスが 0 です。# には入れません。
heat-note = ターン開始時に立っていたマスと、倒れたマスです。点が大きいほど多いことを表します。点を指すと数値が出ます。
heat-stands = { $faction }：立つ場所
heat-stands-none = { $faction }：立っていた者なし
heat-falls = { $faction }：倒れる場所
heat-falls-none = { $faction }：倒れた者なし
heat-stands-most = ターンの割合：{ $list }
heat-falls-most = 1試行あたりの倒れた数：{ $list }

## A comparison

win-rate-before = 変更前の勝率
win-rate-after = 変更後の勝率
change-in-points = 差（ポイント）
differences = ゼロと比べた差
differences-note = 単位はポイントです。破線（ゼロ）をまたぐ差は、偶然かもしれません。
all-figures = すべての指標
all-figures-note = 両方の版を同じシードで試行し、1回ずつ対にして差を測っています。
figure = 指標
before = 変更前
after = 変更後
change = 差
verdict-higher = ▲ 上昇
verdict-lower = ▼ 低下
verdict-unclear = 偶然の範囲
verdict-unseen = 差は見られず
verdict-identical = 同一

## A sweep

sweep-wins = 勝率
sweep-wins-note = どの値も同じシードで試行しています。
sweep-length = 長さ
sweep-length-note = 1試行あたりの戦闘ラウンド数です。
sweep-points = すべての値
sweep-points-note = 試行した順に並べています。
value = 値
fault-count = 不具合
round-limit-count = ラウンド上限

## A tuning

search = 探索
search-note = 試した値ごとの勝率です。横の破線が目標、金色の印が新しいシードで測り直した答えです。
trials = 試した値
trials-note = 最も近かった値には運も含まれるため、答えは測り直しています。
trial = 順番
run-count = 試行数
fresh-seeds = 新しいシード

## Worth

whole-party = 全員そろったときの勝率
worth-jobs = ジョブの価値
worth-jobs-note = そのメンバーを外すと失う勝率（ポイント）です。破線（ゼロ）をまたぐ差は、偶然かもしれません。
worth-skills = スキルの価値
worth-skills-note = そのスキルを外すと失う勝率（ポイント）です。ゼロより小さければ、ないほうがボットは勝てます。

## Columns in a terminal

damage = 減らしたライフ
friendly_damage = うち味方
absorbed = 吸収
overkill = 超過
healing = 回復
unit = ユニット別
source = 発生源別
worth = 貢献（ポイント）
without = 外したときの勝率

## The players, and what the best one does

ladder = プレイヤー
ladder-note = 難しさは誰がプレイするかで変わります。上の2つは最初の400シードで試行しています。
rung-simple = 単純：使える最初のスキル
rung-casual = 気軽：妥当だが目先だけ
rung-search = 探索：できるかぎり最善
lone-skills = これだけで勝てるスキル
lone-skills-note = 他のスキルを使わず何も考えなくても、最善のプレイヤーと同じくらい勝てます。
measures = 勝敗以外の指標
measures-note = 残りライフはパーティの合計で、勝てなかった試行では0とします。
openings = 初手
openings-note = 戦闘でパーティが最初に使うスキルです。
targets = 狙う相手
targets-note = 敵を狙うとき、パーティが選ぶ相手です。

## Questions about another measure than the win rate

answer-sweep-of = 「{ $measure }」は { $low }（{ $worst } のとき）から { $high }（{ $best } のとき）まで変わります。
answer-flat-of = 試したどの値でも、「{ $measure }」は { $low } です。
answer-confirmed-of = 値を { $value } にすると「{ $measure }」は目標の { $target } に届きます。新しいシードでは { $rate } です（95%区間：{ $low }〜{ $high }）。
answer-nearest-of = 「{ $measure }」が目標の { $target } に最も近い値は { $value } です。新しいシードでは { $rate } です（95%区間：{ $low }〜{ $high }）。
answer-out_of_reach-of = 試した { $tried } 個の値では、「{ $measure }」は目標の { $target } に届きません。最も近い値 { $value } では { $rate } です。
answer-leaps-of = 「{ $measure }」は目標の { $target } を飛び越えます。最も近い値 { $value } では { $rate } です。
answer-unmoved-of = この値の効果は見られません。試した { $tried } 個のどの値でも、「{ $measure }」は { $low } です。
answer-no_effect-of = この試行数では、この値が「{ $measure }」に効くとは言えません。試した { $tried } 個の値では { $low }〜{ $high } です。
answer-worth-of = 「{ $measure }」を最も上げているのは「{ $part }」です。外すと { $with } から { $without } に下がります。
answer-no-worth-of = 単独で「{ $measure }」をはっきり上げているジョブやスキルはありません。
sweep-wins-of = { $measure }
sweep-wins-note-of = どの値も同じシードで試行しています。
search-of = 探索
search-note-of = 試した値ごとの「{ $measure }」です。横の破線が目標、金色の印が新しいシードで測り直した答えです。
whole-party-of = 全員そろったときの{ $measure }
worth-jobs-of = ジョブの寄与
worth-jobs-note-of = そのメンバーの有無による「{ $measure }」の差です。破線（ゼロ）をまたぐ差は、偶然かもしれません。
worth-skills-of = スキルの寄与
worth-skills-note-of = そのスキルの有無による「{ $measure }」の差です。
worth-of = 寄与
without-of = 外したときの{ $measure }

## Every fight at every level

answer-levels = { $all } 戦中 { $safe } 戦が、試したレベルの範囲で安全になります。
answer-values = { $all } 戦中 { $safe } 戦が、試した値のいずれかで安全です。
answer-fights = { $all } 戦中 { $safe } 戦が安全です。
answer-mashing = { $rest }最初のスキルの連打で勝てるのは { $count } 戦です。
answer-unsurveyed = すべての戦闘を調べ終える前に中止しました。
fight-count = { $count } 戦
fight = 戦闘
level = レベル
player-mashing = 連打（simple）
verdicts = 各戦闘が安全になる範囲
safe-means = 勝率が { $rate } 以上の戦闘を安全とします。
safe-means-along = 勝率が { $rate } 以上の戦闘を安全とします。示した勝率は境目での値で、境目がなければ最高値です。
safe-from-levels = レベル { $value } から安全
safe-up-to-levels = レベル { $value } まで安全
safe-from-values = { $value } から安全
safe-up-to-values = { $value } まで安全
safe-in-places = 一部で安全
safe-yes = 安全
safe-no = 安全でない
has-caveats = { $mark } は、全戦闘に共通するもの以外の注記がある戦闘です。
fight-fault = { $mark } { $place } で不具合が起きます（{ $bot }、シード { $seed }）：{ $cause }
mashing = 連打で勝てる戦闘
mashing-note = 最初のスキルを最初の対象に使うだけで、もう一方のボットと同じ段階から安全になります。
mashing-list = 連打でも、もう一方のボットと同じ段階から安全：{ $list }
map-levels = レベル別の勝率
map-values = 値ごとの勝率
map-fights = 勝率
map-note = 単位は % です。枠のある数字は安全（{ $rate } 以上）で、塗りが強いほど負けやすい戦闘です。
precision = 勝率の単位は % で、それぞれ { $most } 回の試行に基づき、誤差は ±{ $margin } ポイント以内です。
precision-varies = 勝率の単位は % で、それぞれ { $least }〜{ $most } 回の試行に基づき、誤差は ±{ $margin } ポイント以内です。
intervals-in-report = 個々の95%区間は --report と --json にあります。
each-fight = 戦闘ごとの詳細
each-fight-note = パーティ、固有の注記、区間つきのすべての勝率です。
