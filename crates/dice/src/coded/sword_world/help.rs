//! Each edition's help, which continues that of the one before.

use crate::Words;
use crate::words::words;

#[rustfmt::skip]
macro_rules! first {
    (ja) => { "\
Kk+m        キーナンバーkのレーティング表を振り、mを足す（例：K20+5）
K20@9       クリティカル値を指定。K20[9]も同じ
K20$9       最初の出目を9にする。$+1や$-1ならずらす
K20H        半減。OHは1.5倍、DBは2倍。K20H+2はその後に2を足す
2D6>=t      6ゾロは自動的成功、1ゾロは自動的失敗
" };
    (en) => { "\
Kk+m        Roll on the rating table at key k, and add m (K20+5)
K20@9       Set the critical value; K20[9] is the same
K20$9       Make the first roll 9; $+1 and $-1 shift it
K20H        Halve the result; OH is 1.5 times, DB double. K20H+2 then adds 2
2D6>=t      Double sixes always succeed, and double ones always fail
" };
}

#[rustfmt::skip]
macro_rules! second {
    (ja) => { concat!(first!(ja), "\
K20R5       回転するたびにキーナンバー+5
K20GF       ダイス1個の出目を2倍して使う
K20SF4      片方のダイスを4に固定。TF4は最初の1回だけ
2D6@c+m>=t  超越判定。c以上の出目で振り足す
GRn         能力値の成長をn回
FT          防御ファンブル表
TT          絡み効果表
") };
    (en) => { concat!(first!(en), "\
K20R5       Raise the key by 5 with each critical
K20GF       Roll one die and count it twice
K20SF4      Fix one die at 4; TF4 does so for the first roll only
2D6@c+m>=t  A transcendent check, which rolls again on c or more
GRn         Roll for ability growth n times
FT          Defence fumble table
TT          Entanglement table
") };
}

#[rustfmt::skip]
macro_rules! two_point_five {
    (ja) => { concat!(second!(ja), "\
K20#1       すべての出目に+1
K20$~+1     最初の出目が10以下なら+1
K20AD2      回転するたびにダメージ+2
K20SZ4      4以下の出目は0点
Dru[p,q,r]  ドルイドの魔法。2～6はp、7～9はq、10～12はr（例：Dru[0,3,6]+5）
Bib[n]>=t   ビブリオマンサーの判定。出目nは特殊失敗（例：Bib[7]+4>=12）
ABT         アビスカース表
AABT        追加アビスカース表
") };
    (en) => { concat!(second!(en), "\
K20#1       Add 1 to every roll
K20$~+1     Add 1 to the first roll if it is 10 or less
K20AD2      Add 2 damage with each critical
K20SZ4      Rate rolls of 4 or less as 0
Dru[p,q,r]  Druid magic: p on 2-6, q on 7-9, r on 10-12 (Dru[0,3,6]+5)
Bib[n]>=t   A bibliomancer's check, where n is a special failure (Bib[7]+4>=12)
ABT         Abyss curse table
AABT        Additional abyss curse table
") };
}

pub(super) const FIRST: Words = words(first!(ja), first!(en));
pub(super) const SECOND: Words = words(second!(ja), second!(en));
pub(super) const TWO_POINT_FIVE: Words = words(two_point_five!(ja), two_point_five!(en));
