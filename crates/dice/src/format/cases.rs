//! The rolls with known results that a file lists.

use super::ending::FLAGS;
use super::read::flags;
use super::system::FileSystem;
use super::tree::{Node, Read};
use crate::outcome::Flags;
use crate::{Language, Scripted, SystemFault, notation};

pub(super) const KEYS: &[&str] = &["command", "dice", "ja", "en", "flags", "refused", "ignored"];

pub(super) struct Case {
    node: Node,
}

impl Case {
    pub(super) fn read(node: &Node) -> Read<Self> {
        node.with_keys(KEYS)?.required("command")?.text()?;
        if ["ja", "en", "refused", "ignored"].iter().all(|key| node.get(key).is_none()) {
            return Err(node.fault("a case needs `ja`, `en`, `refused` or `ignored`"));
        }
        Ok(Self { node: node.clone() })
    }

    fn run(&self, system: &'static FileSystem) -> Read<()> {
        let node = &self.node;
        let is = |key| Ok::<_, SystemFault>(node.optional(key, Node::truth)? == Some(true));
        let typed = node.required("command")?;
        let faces = node.get("dice").map_or(&[][..], Node::items).iter();
        let mut dice =
            Scripted::new(faces.map(|it| it.number(1, 10_000)).collect::<Read<Vec<_>>>()?);
        let refused = |refusal| match is("refused")? {
            true => Ok(()),
            false => Err(typed.fault(format!("this case is refused: {refusal}"))),
        };
        let command = match notation::parse(system, typed.text()?, &()) {
            Ok(Some(command)) => command,
            Ok(None) if is("ignored")? => return Ok(()),
            Ok(None) => return Err(typed.fault("this case is no command")),
            Err(refusal) => return refused(refusal),
        };
        let roll = match command.roll(&mut dice) {
            Ok(roll) => roll,
            Err(refusal) => return refused(refusal),
        };
        let gives = |language| format!("this case gives {:?}", roll.text(language));
        if is("refused")? || is("ignored")? {
            return Err(typed.fault(gives(Language::En)));
        }
        for &language in Language::ALL {
            if let Some(text) = node.get(language.code())
                && text.text()? != roll.text(language)
            {
                return Err(text.fault(gives(language)));
            }
        }
        let wanted = node.optional("flags", flags)?.unwrap_or(Flags::NONE);
        let mut shown = roll.flags();
        shown.secret = false;
        if wanted != shown {
            let set = FLAGS.into_iter().filter(|(_, flag)| *flag(&mut shown));
            let names = Vec::from_iter(set.map(|(name, _)| name));
            return Err(node
                .get("flags")
                .unwrap_or(typed)
                .fault(format!("this case has the flags {names:?}")));
        }
        match dice.remaining() {
            0 => Ok(()),
            left => Err(typed.fault(format!("this case leaves {left} of its dice unrolled"))),
        }
    }
}

impl FileSystem {
    pub(crate) fn failing_cases(&'static self) -> Vec<SystemFault> {
        self.cases.iter().filter_map(|case| case.run(self).err()).collect()
    }

    /// The command of the first case.
    pub(crate) fn example(&self) -> Option<&str> {
        self.cases.first()?.node.get("command")?.text().ok()
    }
}
