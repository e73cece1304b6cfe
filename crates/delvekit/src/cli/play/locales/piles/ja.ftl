## Piles

held-marked = { $card }（{ $marks }）
held-count = カード { $count }枚
held-in-play = 使用中のカード
pile-title = { $owner }：{ $pile }
pile-top = 上から順に：
pile-unordered = 順番は不明：
pile-bottom = いちばん下：
keys-piles = d 山の中身
no-piles = カードを持っているユニットはいません。
