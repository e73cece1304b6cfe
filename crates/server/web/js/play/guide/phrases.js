import { phrasebook } from "../../words.js";

export const say = phrasebook({
  guide: ["Guide", "ガイド"],
  got_it: ["Got it", "わかった"],
  skip: ["Skip the guide", "ガイドを飛ばす"],

  guild: ["Gather a party", "パーティを組もう"],
  guild_text: [
    "Hire adventurers here, then choose a quest. This line always tells you what to do next.",
    "ここで冒険者を雇い、依頼を選びます。次にすることは、いつもこの行に出ます。",
  ],
  cards: ["Pick your way", "進む道を選ぼう"],
  cards_text: [
    "Each card is a place you could go next. Pick one, and gain its progress. Enough progress brings the exit.",
    "カードは次の行き先です。1枚選ぶと、その分だけ進みます。十分に進むと出口が現れます。",
  ],
  field: ["The field", "フィールド"],
  field_text: [
    "Your side is on the left. Choose a unit to give it orders, or an enemy to read its sheet.",
    "左が味方です。味方を選ぶと指示を出せます。敵を選ぶと、その能力を確認できます。",
  ],
  map: ["The map", "マップ"],
  map_text: [
    "Blue cells are where your unit can go, and enemies can strike the red stripes. Point at a cell for its rules, or at an enemy for its reach.",
    "青いマスは移動できる範囲、赤い斜線は敵の攻撃が届く範囲です。マスを指すと地形のルールが、敵を指すとその行動範囲が見えます。",
  ],
  previews: ["Look before you strike", "結果は先に見える"],
  previews_text: [
    "Choose a skill and point at a target to see what will happen. By touch, tap once to look and again to act.",
    "スキルを選んで対象を指すと、結果が先に見えます。タッチでは1回目で確認、2回目で実行します。",
  ],
  hand: ["Your hand", "手札"],
  hand_text: [
    "Point at a card to see what it would do. Click it or drag it up to play it; by touch, tap it twice. Each pile opens, to show what is in it.",
    "カードを指すと結果が先に見えます。クリックするか上へドラッグすると使えます（タッチでは2回タップ）。山札や捨て札は、開いて中身を確かめられます。",
  ],
  plans: ["The enemy's plans", "敵の狙い"],
  plans_text: [
    "This is what the enemy will do if you end the turn now. It changes with every order you give.",
    "このままターンを終えたときの敵の行動です。指示を出すたびに変わります。",
  ],
  undo: ["Try things out", "試してみよう"],
  undo_text: [
    "Undo takes your orders back, as far as the last roll or draw.",
    "「戻す」で指示を取り消せます。直前のダイスやドローまで戻れます。",
  ],
});
