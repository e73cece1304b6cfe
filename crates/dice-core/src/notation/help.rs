//! The list of the common commands.

use crate::Words;
use crate::words::words;

pub(crate) const HELP: Words = words(
    "\
2D6+3>=7 … 合計して判定します。+ - * / と括弧、>= <= > < = <> が使えます
1D6/2U … 割り算は切り捨てです。U で切り上げ、R で四捨五入します
4D6KH3 … 高い3個を残します。KL は低い方を残し、DH と DL は高い方、低い方を除きます
3D6! … 最大の目が出るたびに1個振り足します
4DF … -1、0、1 の出るダイスを振ります
D% … 1D100 と同じです
6B10>=7 … 出目を並べ、成功した個数を数えます
4R6[6]>=5 … 6以上の目の数だけ振り足し、成功した個数を数えます
3U6[6]+2 … 6以上が出たダイスを振り足して加え、最大と合計を出します
10TY6 … 出目ごとの個数を数えます。TZ は0個の目も並べます
D66 … 2個のダイスを十の位と一の位として読みます。D66A は昇順、D66D は降順です
C(10-4)*3 … 計算だけをします
choice[左,右] … 1つ選びます。choice2[A-F] は2つ選びます
x3 2D6 … 3回繰り返します
S2D6 … 先頭に S を付けるとシークレットダイスになります
1D8 [炎] + 2 攻撃 … 式の中に空白と [ラベル] を書けます。式の後の言葉はコメントです
BCDiceVersion … 互換性のある BCDice のバージョンを表示します
",
    "\
2D6+3>=7: adds up and compares. Use + - * /, parentheses and >= <= > < = <>
1D6/2U: division rounds down, or up with U, or to the nearest with R
4D6KH3: keeps the highest 3. KL keeps the lowest; DH and DL drop the highest and the lowest
3D6!: every top face adds another die
4DF: Fudge dice, each -1, 0 or 1
D%: the same as 1D100
6B10>=7: lists the dice and counts the successes
4R6[6]>=5: rolls another die for each 6 or more, and counts the successes
3U6[6]+2: each die explodes on 6 or more; gives the highest and the total
10TY6: counts each face. TZ also lists the faces that did not come up
D66: two dice as tens and units. D66A puts the lower first, D66D the higher
C(10-4)*3: arithmetic alone
choice[left,right]: picks one. choice2[A-F] picks two
x3 2D6: rolls three times
S2D6: a leading S makes any roll secret
1D8 [fire] + 2 attack: a roll may have spaces and [labels], and words after it are a comment
BCDiceVersion: the version of BCDice whose commands these are
",
);
