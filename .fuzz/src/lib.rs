//! What the fuzz targets share. Each target passes if nothing panics, hangs or fills the memory.

use delvekit::bot::BotKind;
use delvekit::protocol::{Request, Save, Session};
use delvekit::text::{Language, Narrator, Topic};
use delvekit::{Pack, PackSource};

/// Whatever loads must also stand being reviewed, tested, described and played.
pub fn use_pack<const N: usize>(files: [(&str, &[u8]); N]) {
    let source = PackSource::from_files(files.map(|(name, bytes)| (name.into(), bytes.into())));
    let pack = match source.and_then(Pack::load) {
        Ok(pack) => pack,
        Err(faults) => return assert!(!faults.to_string().is_empty()),
    };
    pack.warnings().iter().for_each(|warning| drop(warning.to_string()));
    pack.run_tests().take(3).for_each(drop);
    let narrator = Narrator::new(pack.rules().clone(), Language::Ja);
    for topic in [Topic::Skill, Topic::Modifier, Topic::Happening, Topic::Item, Topic::Campaign] {
        narrator.ids(topic.noun()).for_each(|id| drop(narrator.describe(topic, id)));
    }
    for start in pack.rules().starts().take(3) {
        Session::new(pack.clone(), start, 1, Language::En).into_iter().for_each(|(it, _)| play(it));
    }
}

/// Looks at a game, and plays a few commands of it.
pub fn play(mut session: Session) {
    for bot in [BotKind::Random, BotKind::Rules].repeat(4) {
        session.handle(Request::View).ok();
        let Ok(choice) = session.hint(bot) else { return };
        session.apply(&choice.command).ok();
    }
}

/// The sample pack of format 1, which has a little of everything.
pub fn pinned_pack() -> Pack {
    let save = Save::from_json(include_bytes!("../../crates/delvekit/tests/format_1/battle.json"));
    Pack::load(save.unwrap().pack().clone()).unwrap()
}
