## The log

held-unmet = カード{ $number }
held-drawn = { $unit }は{ $cards }を引いた。
held-offered = { $unit }に{ $cards }が差し出された。
held-seen = { $pile }の上から：{ $cards }。
held-put = { $card }は{ $pile }に置かれた。
held-created = { $whom }の{ $pile }に{ $card }が加わった。
held-destroyed = { $card }は取り除かれた。
pile-shuffled = { $whom }は{ $pile }をシャッフルした。
pile-refilled = { $whom }は{ $from }を{ $pile }に戻してシャッフルした。
odds-drew = { $unit }が1枚以上引く確率

## Commands, choices and refusals

command-select = { $card }を選ぶ
command-no-card = 選ばない
command-enough-cards = 選び終える
choice-exactly = カードを{ $count }枚
choice-up-to = カードを{ $count }枚まで
choice-take = 受け取る{ $cards }選んでください。
choice-move = { $pile }に置く{ $cards }選んでください。
choice-destroy = 取り除く{ $cards }選んでください。
choice-copy = 複製する{ $cards }選んでください。
choice-apply = { $modifier }を付与する{ $cards }選んでください。
choice-other = { $cards }選んでください。
refusal-not-in-hand = そのカードは手札にありません。
refusal-unplayable = そのカードは使用できません。
fault-too-many-cards = 「{ $skill }」を生成すると、カード{ $limit }枚の上限を超えます

## A card's face

face-damage = { $amount }ダメージを与える
face-gain = { $pool }を{ $amount }得る
face-lose = { $pool }を{ $amount }失う
face-heal = { $pool }を{ $amount }回復する
face-apply = { $modifier }を付与する
face-take-on = { $modifier }を得る
card-unplayable = 使用できない。
card-goes-to = 使用後は{ $pile }に置く。
card-lasting = 戦闘後も残る

## Actions

do-put-card = { $cards }を{ $pile }に置く
do-put-card-top = { $cards }を{ $pile }の一番上に置く
do-put-card-bottom = { $cards }を{ $pile }の一番下に置く
do-put-card-shuffled = { $cards }を{ $pile }に混ぜる
do-gain-cards = { $cards }を得る
do-destroy-card = { $whom }を取り除く
do-shuffle-pile = { $pile }をシャッフルする
do-shuffle-into = { $from }を{ $pile }に戻してシャッフルする
pile-from = { $pile }から
pile-into = { $pile }へ
pile-any = 手持ち
set-copy = { $card }の複製
set-random = ランダムなカード{ $count }枚（{ $set }）
set-offer = 候補{ $count }枚（{ $set }）から選んだ{ $take }枚
set-offer-optional = 候補{ $count }枚（{ $set }）から選んだ{ $take }枚まで
set-tagged = 「{ $name }」タグ
set-sized = 全{ $count }種

## Targets, triggers and formulas

among-pile = { $pile }のカード
among-cards = 手持ちのカード
cards-chosen = { $pile }から選んだカード{ $count }枚
cards-up-to = { $pile }から選んだカード{ $count }枚まで
cards-random = { $pile }のランダムなカード{ $count }枚
cards-top = { $pile }の上から{ $count }枚
who-holder = 持ち主
moment-card-drawn = { $who }がカードを引いたとき
moment-card-played = { $who }がカードを使ったとき
moment-card-moved = { $who }のカードが移されたとき
moment-pile-shuffled = { $who }が山をシャッフルしたとき
moment-own-draw = このカードを引いたとき
moment-own-play = このカードを使ったとき
moment-own-move = このカードが移されたとき
group-pile = { $pile }のカード
group-cards = 手持ちのカード
term-pile-size = { $pile }の枚数
flag-is-card = { $who }が{ $name }である
flag-not-card = { $who }が{ $name }でない
