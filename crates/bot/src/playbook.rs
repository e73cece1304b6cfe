//! All that a bot knows of one game.

use std::sync::Arc;

use delvekit_engine::{Key, Rules};
use serde::{Deserialize, Serialize};

use crate::search::SearchBot;
use crate::search::exact::Solution;
use crate::search::network::Network;
use crate::search::policy::Policy;
use crate::{Bot, BotKind};

/// What a bot has worked out about a game. It is cheap to clone, and any number of bots share it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Playbook {
    pub(crate) method: Method,
    /// How far the chance to win varied between equally good attempts to learn the game.
    pub(crate) noise: f64,
    /// Where the pack's hints did better, what was learned all the same, for another version.
    pub(crate) understudy: Option<Method>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Method {
    /// A bot that learns nothing.
    Plain(BotKind),
    Learned(Arc<Learned>),
    /// The `simple` bot, with only the skill of this id.
    Only(Key),
    /// The `search` bot before it has learned.
    Impromptu,
    /// It is quicker to find again than to store.
    #[serde(skip)]
    Exact(Arc<Solution>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Learned {
    pub(crate) network: Network,
    /// Without one, it chooses by the network.
    pub(crate) policy: Option<Policy>,
    /// The worth of a position from which it all but never won.
    pub(crate) retreats_below: f32,
}

impl Playbook {
    /// That of a bot that has learned nothing.
    pub fn of(kind: BotKind) -> Self {
        let method = if kind == BotKind::Search { Method::Impromptu } else { Method::Plain(kind) };
        method.into()
    }

    /// That of a bot that plays as `simple` does, but uses no other skill in battle than this.
    pub fn of_one_skill(skill: Key) -> Self {
        Method::Only(skill).into()
    }

    /// Whether it looks ahead at each decision, which makes a game far slower to play.
    pub fn thinks(&self) -> bool {
        matches!(
            self.method,
            Method::Learned(_) | Method::Impromptu | Method::Plain(BotKind::Casual)
        )
    }

    /// Whether no player who sees only what is visible can win more often.
    pub fn is_exact(&self) -> bool {
        matches!(self.method, Method::Exact(_))
    }

    /// The standard deviation of the chance to win, between attempts to learn the game.
    pub fn noise(&self) -> f64 {
        self.noise
    }

    /// Whether both play alike because one is a copy of the other.
    pub fn is(&self, other: &Self) -> bool {
        match (&self.method, &other.method) {
            (Method::Plain(one), Method::Plain(other)) => one == other,
            (Method::Learned(one), Method::Learned(other)) => Arc::ptr_eq(one, other),
            (Method::Exact(one), Method::Exact(other)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }

    /// A bot for the game that starts from `seed`. It thinks under `rules`, which must be those
    /// of the game that it plays, or a focus of them.
    pub fn bot(&self, rules: &Arc<Rules>, seed: u64) -> Box<dyn Bot> {
        self.method.bot(Some(rules), seed)
    }
}

impl From<Method> for Playbook {
    fn from(method: Method) -> Self {
        Self { method, noise: 0.0, understudy: None }
    }
}

impl Method {
    pub(crate) fn bot(&self, rules: Option<&Arc<Rules>>, seed: u64) -> Box<dyn Bot> {
        let mut bot: Box<dyn Bot> = match self {
            Self::Plain(BotKind::Random) => Box::new(crate::random::RandomBot::default()),
            Self::Plain(BotKind::Simple) => Box::new(crate::simple::SimpleBot::default()),
            Self::Only(id) => {
                Box::new(crate::simple::SimpleBot::with(rules.and_then(|it| it.skills.find(id))))
            }
            Self::Plain(kind @ (BotKind::Rules | BotKind::Evasive)) => {
                Box::new(crate::rules::RulesBot::new(*kind == BotKind::Evasive))
            }
            _ => Box::new(SearchBot::new(self.clone(), rules)),
        };
        bot.restart(seed);
        bot
    }
}
