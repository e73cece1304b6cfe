address = delvekitのアドレス: { $url }
saved-in = ゲームは { $folder } に保存されます。Ctrl-Cでサーバーを止めます。
dice-only = ほかのコンピューターから接続できるため、提供するのはダイスだけです。ゲームは遊べません。
workbench = 作業台（`{ $path }` を保存すると反映されます）: { $url }
no-browser = ブラウザを開けませんでした。上のアドレスを自分で開いてください。
no-home = ホームフォルダがありません。保存先を --data DIR で指定してください
