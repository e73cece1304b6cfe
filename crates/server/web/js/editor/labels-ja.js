/** The Japanese for the loader's keys and words. A word can be told apart by its key, as in `outcome.draw`. */

const LABELS = {
  pack: "パック", battle: "戦闘", adventure: "冒険", list: "リスト", lookup: "参照表", stat: "能力値", pool: "プール",
  party_stat: "パーティの能力値", party_pool: "パーティのプール", card_stat: "カードの能力値", pile: "置き場", chance: "確率",
  word: "語", modifier: "モディファイア", attack: "攻撃", routine: "ルーチン", skill: "スキル", slot: "スロット",
  item: "アイテム", tile_stat: "タイルの能力値", tile: "タイル", place: "地点", faction: "陣営", creature: "クリーチャー",
  encounter: "エンカウント", table: "表", happening: "出来事", terrain: "地形", dungeon: "ダンジョン",
  guild_pool: "ギルドのプール", campaign: "キャンペーン", measure: "指標", test: "テスト",

  name: "名前", about: "説明", icon: "アイコン", caveats: "注意点", origin: "編集元", tags: "タグ", like: "元にする定義",
  en: "英語", ja: "日本語", true: "はい", false: "いいえ", id: "ID", format: "形式の版", extends: "土台のパック",

  do: "行動", by: "行う者", times: "回数", to: "対象", when: "条件", as: "確率の名前", on_hit: "命中時", amount: "量",
  uses: "使用回数", buff: "強化", debuff: "弱体", role: "役割", power: "威力", turns: "ターン数",
  adventure_turns: "冒険ターン数", until: "期限", bearer: "保持者", condition: "区分", tag: "タグ", kinds: "種類数",
  level: "レベル", toward: "向かう先", cells: "マス", side: "陣営", back: "元に戻す", outcome: "結果", if: "もし",
  then: "ならば", else: "でなければ", rating: "目標値", system: "システム", system_file: "システムのファイル",
  command: "コマンド", specials: "スペシャル扱い", of: "誰の", critical: "クリティカル", special: "スペシャル",
  success: "成功", failure: "失敗", fumble: "ファンブル", plus: "修正値", equip: "装備する", count: "数", from: "元",
  lasting: "戦闘後も残る", take: "取る", optional: "任意",

  damage: "ダメージ", heal: "回復", change: "増減", set: "値を設定", resurrect: "蘇生", apply: "付与", dispel: "解除",
  adjust: "調整", skip_turn: "行動不能", move: "移動", push: "押し出し", switch: "交代", summon: "召喚",
  change_faction: "陣営変更", set_tile: "タイル変更", end_battle: "戦闘を終える", cancel: "取り消し", amend: "量を変更",
  redirect: "対象を変更", branch: "分岐", run: "ルーチン実行", check: "判定", roll: "ロール", give: "与える",
  "do.take": "取り上げる", "do.roll": "表を振る", grow: "成長", teach: "習得", plan: "予告", reward: "報酬",
  reveal: "表にする", hide: "伏せる", draw: "ドロー", move_card: "カードを移す", shuffle: "シャッフル",
  create_card: "カードを作る", copy_card: "カードを複製", destroy_card: "カードを破棄", offer: "提示", recruit: "雇用",
  embark: "出発", set_off: "出来事を起こす", resolve: "出来事を終える",

  draws: "提示枚数", ambush: "不意打ち", margin: "戦術差", can_retreat: "撤退できる条件", blocks_retreat: "撤退を阻む条件",
  retreat_pays: "撤退時の報酬", should_retreat: "ボットの撤退条件", progress: "進行度", on_shuffle: "シャッフル時",
  min: "最小", max: "最大", parameters: "引数", let: "名前つきの値", unavoidable: "必中条件", hits: "命中条件",
  avoid: "回避", rounding: "端数処理", absorb: "吸収", after: "後続", is_hit: "命中として扱う", standard: "標準",
  step: "刻み", value: "値", against: "抵抗",

  default_skills: "共通スキル", default_passives: "共通パッシブ", turn_order: "行動順", initiative: "イニシアチブ",
  grid: "マスの形", orders: "命令数", retarget: "対象の変更", active: "同時に出る数", several_skills: "スキルを複数回",
  field: "フィールド", luck: "運の扱い", automatic: "自動戦闘", vital: "生命のプール", flying: "飛行",
  unit_cover: "ユニットの遮蔽", extra_distance: "追加の距離", columns: "列数", rows: "行", through_allies: "味方を通過",
  control: "支配範囲", debt: "負債",

  party_size: "パーティの人数", offers: "提示内容", win: "勝利条件", lose: "敗北条件", retire_after: "引退までの回数",
  on_start: "開始時", on_return: "帰還時", limit: "上限回数", buy: "購入", is: "種別", stats: "能力値", column: "列",
  size: "大きさ", skills: "スキル", weight_window: "重みの幅", cycle: "順に使う", passives: "パッシブ", items: "アイテム",
  piles: "置き場", plans: "行動を予告", object: "障害物", weight: "重み", known: "習得条件",

  entrance: "入口", exit: "出口", cards: "カード", party: "パーティ", goal: "目標", hidden: "非公開", legend: "凡例",
  map: "マップ", places: "地点", deploy: "配置場所", left: "左側", right: "右側", units: "ユニット", rout: "全滅で勝利",
  modifiers: "モディファイア", objective: "目的", at: "位置", controller: "操作", hostile: "敵対", color: "色",
  score: "ボットの評価", actions: "アクション", options: "選択肢", once: "一度きり", forced: "強制", shows: "表示する値",
  allows: "置ける出来事", conceals: "伏せる値", on_enter: "到着時",

  price: "価格", sell: "売却", buys_at: "買取率", add: "加算", percent: "割合", scale: "倍率", default: "既定値",
  at_end: "終了時の値", ever: "一度でも", group: "グループ", max_turns: "最長ターン数", max_uses: "最大使用回数",
  stacking: "重ねがけ", dispel_level: "解除レベル", trait: "耐性", counts_down: "減る時点", awake: "倒れても有効",
  ends_in_reserve: "控えで終了", forbids: "禁じるタグ", prefer: "優先", hazard: "危険の条件", on_apply: "付与時",
  on_turn: "毎ターン", triggers: "トリガー", on_remove: "終了時", promote: "昇格先", update: "更新", duration: "持続",
  on: "きっかけ", before: "直前に", spend: "回数を消費",

  cost: "コスト", per_turn: "毎ターン", target: "対象", usable: "使える場面", priority: "優先度", reaction: "リアクション",
  per_battle: "戦闘ごとの回数", cooldown: "再使用まで", goes_to: "行き先", unplayable: "使用不可", dice: "ダイス",
  lowest: "最小のもの", highest: "最大のもの", top: "上", random: "ランダム", chosen: "選択", refill: "補充元",
  leftovers: "残りの行き先", playable: "使用できる", shared: "共有", keeps: "残す条件", start: "初期値", reset: "リセット",
  follows_max: "最大値に追従", text: "文", line: "直線", cone: "扇形", decimals: "小数の桁数",

  zone: "領域", reserve: "控え", fallen: "倒れた者", objects: "障害物も", range: "射程", min_range: "最短射程",
  sight: "視線", area: "範囲", pick: "選び方", where: "対象の条件", free: "空きマスのみ", blocks: "遮るもの", glyph: "文字",
  admits: "進入条件", cover: "遮蔽",

  "test_step.on": "対象", "test_step.pick": "選ぶカード",
  seed: "シード", steps: "手順", refused: "拒否の理由", use: "使う", end_turn: "ターン終了", expect: "期待",
  auto: "自動進行", proceed: "進む", choose: "選ぶ", retreat: "撤退", retry: "再挑戦", enlist: "加入", bench: "外す",
  unequip: "装備を外す", send_in: "出す", react: "リアクションする", arrange: "配置する", copy: "何枚目", play: "プレイする",
  select: "選び取る",

  battle_start: "戦闘開始時", battle_end: "戦闘終了時", round_start: "ラウンド開始時", round_end: "ラウンド終了時",
  turn_start: "ターン開始時", turn_end: "ターン終了時", switch_out: "控えに下がる時", switch_in: "場に出る時", act: "行動時",
  acted_on: "行動の対象になる時", hit: "命中させた時", was_hit: "命中された時", avoided: "回避した時", healed: "回復した時",
  applied: "付与された時", kill: "倒した時", death: "倒れる時", revived: "蘇生した時", pool_change: "プールの増減時",
  enter: "進入時", push_blocked: "押し出しが止まる時", "on.pick": "カード選択時", card_drawn: "カードを引いた時",
  card_played: "カードの使用時", card_moved: "カードの移動時", pile_shuffled: "置き場のシャッフル時", leave: "離脱",
  adventure_end: "冒険終了時", never: "なし",

  source: "発生源", ally: "味方", enemy: "敵", anyone: "全員", any: "両方", self: "自分", user: "使用者",
  all: "全員", floor: "床", air: "空中", card: "カード", "bearer.object": "ユニット", granted: "付与",
  stance: "構え", victory: "勝利", defeat: "敗北", "outcome.draw": "引き分け", bottom: "下", shuffled: "混ぜる",
  toward_zero: "0 に寄せる", down: "切り捨て", up: "切り上げ", nearest: "四捨五入", sides: "陣営ごと",
  alternating: "交互", declared: "同時宣言", square4: "四角（4 方向）", square8: "四角（8 方向）", hex: "六角",
  hex_even: "六角（偶数行）", hex_columns: "六角（列）", hex_columns_even: "六角（偶数列）", none: "なし", first: "先頭",
  gauge: "ゲージ", lists: "スキルリスト", player: "プレイヤー", independent: "別々", strongest: "最も強いもの",
  net: "差し引き", outside: "戦闘外", both: "両方", entry: "登場時", round: "ラウンド", offered: "提示中", deck: "山札",
  discards: "捨て札", unresolved: "未解決", row: "行", larger: "大きい方", newer: "新しい方",

  target_rule: "対象の規則", bands: "段階", shape: "形", damage_step: "計算の段",
};

export const JAPANESE = new Map(Object.entries(LABELS));
