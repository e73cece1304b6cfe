comma = 、

## Commands and systems

common-commands = 共通コマンド
unknown-system = システム `{ $id }` はありません。一覧は `delvekit roll --list` で表示できます
misspelt-system = システム `{ $id }` はありません。もしかして：{ $near }
not-a-command = `{ $text }` はコマンドではありません。一覧は `delvekit roll --list --system { $system }` で表示できます
other-system = `{ $text }` は `{ $system }` のコマンドではありません。使えるシステム：{ $ids }
other-spelling = `{ $text }` はコマンドではありません。{ $hint }
comment = コメント（ロールには含まれません）：{ $comment }
hint = ヒント：{ $hint }
unused-faces = 注意：--dice の出目のうち、最後の{ $count }個は使われませんでした

## The prompt

welcome = 2D6+3 などのコマンドを入力してください。`help` で説明、Ctrl-D で終了します。
odds-of-what = `odds 2D6>=7` のように、`odds` の後にコマンドを書いてください
verbs =
    odds コマンド  コマンドの正確な確率を表示
    system ID      ゲームシステムを切り替え
    systems        システムの一覧を表示
    quit           終了（Ctrl-D と同じ）

## Tables

unreadable = { $file } を読み込めません：{ $cause }
read-as = 注意：{ $file } はUnicodeではないため、{ $encoding } として読みました。文字化けする場合はUTF-8で保存してください
guessed-dice = 注意：{ $table }：{ $guess }
which-table = { $file } には表が{ $count }個あります。名前を1つ指定してください：
unknown-table = { $file } に表 `{ $name }` はありません。表の一覧：
misspelt-table = { $file } に表 `{ $name }` はありません。もしかして：{ $near }

## Odds

value = 値
chance = 確率
at-least = 以上
at-most = 以下
mean = 平均：{ $mean }
in-all = 合計：{ $totals }
any-success = 成功 { $chance }
any-failure = 失敗 { $chance }
any-critical = クリティカル { $chance }
any-fumble = ファンブル { $chance }
cut-off = 打ち切り：振り足しが長く続く場合（確率 { $mass }）は含みません。
sampled = { $rolls }回の試行による推定値です。各確率の誤差は±{ $margin }ポイント以内です（信頼度95%）。
nothing-to-count = このコマンドには、集計できる値や判定がありません。
offer-sample = { $cause }。`delvekit odds --sample N` でN回（例：100000）の試行から推定できます
