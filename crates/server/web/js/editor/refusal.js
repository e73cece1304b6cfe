/** Why a change to the pack was not made. */

import { Failure } from "../failure.js";
import { failureText } from "../shell/failure.js";
import { phrasebook } from "../words.js";

/** @type {Record<string, [string, string]>} */
const REFUSALS = {
  not_toml: ["{detail} is not valid TOML. Mend it in a text editor first.", "{detail} は正しい TOML ではありません。先にテキストエディタで直してください。"],
  unreadable: ["The pack's files cannot be made out. Mend the faults above in a text editor.", "パックのファイルを読み取れません。上の誤りをテキストエディタで直してください。"],
  changed: ["{detail} was changed elsewhere, so your edit was not made.", "{detail} は別の場所で変更されたため、今の編集は行われませんでした。"],
  no_such_place: ["The pack has no {detail}.", "パックに {detail} はありません。"],
  inherited: ["{detail} is inherited. It can be changed here, but not removed or renamed.", "{detail} は継承されたものです。変更はできますが、削除や ID の変更はできません。"],
  in_sheet: ["This is kept in {detail}. Change it there.", "この値は {detail} にあります。そちらで変更してください。"],
  overridden: ["{detail} is given by --set, which overrides the files.", "{detail} は --set で指定されていて、ファイルより優先されます。"],
  not_an_id: ["An id is letters, digits and _, and starts with no digit.", "ID に使えるのは文字・数字・_ だけで、数字では始められません。"],
  taken: ["There is a {detail} already.", "{detail} はすでにあります。"],
  named_indirectly: ["It is named at {detail} in a way that cannot be rewritten.", "{detail} で、書き換えられない形で参照されています。"],
  unwritten: ["The file could not be written, so nothing changed. ({detail})", "ファイルに書き込めなかったため、何も変更されていません。（{detail}）"],
  bad_name: ["A folder's name is letters, digits, spaces, _ and -.", "フォルダ名に使えるのは文字・数字・空白・_・- だけです。"],
  name_taken: ["There is a folder of that name already.", "同じ名前のフォルダがすでにあります。"],
  not_made: ["{detail}", "{detail}"],
};

const say = phrasebook(REFUSALS);

/** @param {unknown} failure */
export function refusalText(failure) {
  if (!(failure instanceof Failure)) return failureText(failure);
  const refusal = /** @type {{ code: string, detail?: string } | undefined} */ (failure.details.refusal);
  const { code, detail = "" } = refusal ?? { code: failure.code, detail: failure.message };
  return Object.hasOwn(REFUSALS, code) ? say(code, { detail }) : failureText(failure);
}

/** For a dialog, which shows the message of a refusal as it stands. @param {unknown} failure @returns {never} */
export function refuse(failure) {
  throw new Failure("refused", refusalText(failure));
}
