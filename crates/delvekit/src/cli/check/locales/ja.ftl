guessed-encoding = 補足: { $file } はUnicodeではないため、{ $encoding }として読みました。文字化けしていたらUTF-8で保存してください
faults = エラーが{ $count }件あります
sound = `{ $id }` にエラーはありません
warnings = `{ $id }` にエラーはありません。警告が{ $count }件あります
