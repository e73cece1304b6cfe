//! What an import leaves out, and why.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::Text;
use crate::text::one_line;

/// A caveat's detail is cut to this many letters, and so is each part of a whole one.
const LONGEST_DETAIL: usize = 200;

/// One thing that is not as it is in the game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Omission {
    /// What kind of thing.
    pub cause: Cause,
    /// Where it is in the editor, such as `Skills 0012`.
    pub origin: String,
    /// The name of that entry.
    pub name: String,
    /// The tags, plugins or code concerned, if any, all of them.
    pub detail: String,
}

/// A kind of [`Omission`]. Its [`sentence`](Self::sentence) says what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs)]
pub enum Cause {
    Plugins,
    TimeProgress,
    NoParty,
    Formula,
    BrokenFormula,
    Variables,
    NoteTags,
    CommonEvents,
    TroopEvents,
    HiddenEnemies,
    NoEnemies,
    AutoBattle,
    Unknown,
}

impl Omission {
    /// As much of the detail as fits in a line or two.
    pub fn short_detail(&self) -> String {
        cut(self.detail.clone())
    }

    /// As a report words it.
    pub fn caveat(&self) -> Text {
        let (Text { en, ja }, detail) = (self.cause.sentence(), self.short_detail());
        match detail.is_empty() {
            true => text!("{en}.", "{ja}。"),
            false => text!("{en}: {detail}", "{ja}: {detail}"),
        }
    }
}

impl Cause {
    /// What is left out, and what happens instead.
    pub fn sentence(self) -> Text {
        let (en, ja) = match self {
            Self::Plugins => ("Plugins are not run", "プラグインは実行しません"),
            Self::TimeProgress => (
                "Time-progress battles are played in turns",
                "タイムプログレス戦闘はターン制として扱います",
            ),
            Self::NoParty => (
                "The starting party is empty, so the first actor fights alone",
                "初期パーティが空なので、最初のアクターが1人で戦います",
            ),
            Self::Formula => (
                "Part of the damage formula is not translated, and a result that depends on it is 0",
                "ダメージ計算式の一部を変換できません。それに依存する結果は0になります",
            ),
            Self::BrokenFormula => (
                "The damage formula is not valid JavaScript, so it gives 0, as it does in the game",
                "ダメージ計算式がJavaScriptとして正しくないため、ゲームと同じく0になります",
            ),
            Self::Variables => (
                "Variables are unset and switches are off, unless pack.toml sets them",
                "pack.tomlで設定しない限り、変数は未設定、スイッチはOFFです",
            ),
            Self::NoteTags => ("Note tags have no effect", "メモ欄のタグは無視します"),
            Self::CommonEvents => ("Common events are not run", "コモンイベントは実行しません"),
            Self::TroopEvents => ("Battle events are not run", "バトルイベントは実行しません"),
            Self::HiddenEnemies => {
                ("Enemies that appear halfway never do", "途中から出現する敵は出現しません")
            }
            Self::NoEnemies => (
                "A troop that starts with no enemy has no encounter",
                "最初に敵がいない敵グループは取り込みません",
            ),
            Self::AutoBattle => (
                "The Auto Battle flag is ignored, so the actor takes orders",
                "特殊フラグ「自動戦闘」は無視し、アクターは命令に従います",
            ),
            Self::Unknown => (
                "What the database or the editor does not have is ignored",
                "データベースやエディターに存在しないものは無視します",
            ),
        };
        Text { en: en.into(), ja: ja.into() }
    }
}

/// What has been left out so far.
#[derive(Default)]
pub(super) struct Omissions {
    /// Of the entry being translated.
    noted: BTreeSet<(Cause, String)>,
    attributed: Vec<Omission>,
}

impl Omissions {
    pub(super) fn note(&mut self, cause: Cause, detail: &str) {
        self.noted.insert((cause, cut(one_line(detail))));
    }

    /// Notes the names of the `<name>` and `<name:value>` tags.
    pub(super) fn note_tags(&mut self, note: &str) {
        let names =
            note.split('<').skip(1).filter_map(|it| it.split_once('>')?.0.split(':').next());
        for name in names.filter(|it| !it.is_empty() && !it.starts_with(['/', ' ', '='])) {
            self.note(Cause::NoteTags, &format!("<{name}>"));
        }
    }

    /// Puts what has been noted down to one entry, and returns its caveats, one for each cause.
    pub(super) fn attribute(&mut self, origin: &str, name: &str) -> Vec<Text> {
        let mut by_cause = BTreeMap::<_, Vec<String>>::new();
        for (cause, detail) in std::mem::take(&mut self.noted) {
            by_cause.entry(cause).or_default().push(detail);
        }
        let first = self.attributed.len();
        self.attributed.extend(by_cause.into_iter().map(|(cause, mut details)| {
            // A caveat has room for only the first few plugins.
            details
                .sort_by_key(|it| cause == Cause::Plugins && !it.to_lowercase().contains("battle"));
            Omission { cause, origin: origin.into(), name: name.into(), detail: details.join(", ") }
        }));
        self.attributed[first..].iter().map(Omission::caveat).collect()
    }

    pub(super) fn by_cause(mut self) -> Vec<Omission> {
        self.attributed.sort_by_key(|it| it.cause);
        self.attributed
    }
}

fn cut(mut text: String) -> String {
    if let Some((end, _)) = text.char_indices().nth(LONGEST_DETAIL) {
        text.replace_range(end.., "…");
    }
    text
}
