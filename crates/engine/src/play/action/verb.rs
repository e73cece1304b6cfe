//! What each verb does.

use super::attack::{Blow, damage};
use super::dice::{make_check, roll_table};
use super::lower::{Effect, Lowering, effect};
use super::run::{call_frame, run_nested};
use crate::base::{Fixed, Flow};
use crate::def::{Formula, Verb};
use crate::play::cause::PoolReason;
use crate::play::resolver::Resolver;
use crate::play::{adventure, battle, belongings, campaign, modifier};
use crate::query::{Code, Frame};

impl Lowering<'_> {
    pub(crate) fn verb(self, verb: &Verb) -> Effect {
        let target = |frame: &Frame| frame.target().holder;
        let done = |()| Fixed::ONE;
        match verb.clone() {
            Verb::Damage { attack, arguments, on_hit } => {
                let blow = Blow {
                    attack,
                    arguments: self.arguments(&arguments),
                    on_hit: self.plan(&on_hit),
                };
                effect(move |play, frame| damage(play, &blow, frame))
            }
            Verb::Heal { amount } => self.with(&amount, battle::heal),
            Verb::Change { pool, amount } => self.with(&amount, move |play, by, frame| {
                battle::change_pool(play, target(frame), pool.pool, by, PoolReason::Change, frame)
            }),
            Verb::Set { pool, amount } => self.with(&amount, move |play, to, frame| {
                let by = to.saturating_minus(play.seen().pool(target(frame), pool.pool));
                battle::change_pool(play, target(frame), pool.pool, by, PoolReason::Change, frame)
            }),
            Verb::Switch => effect(|play, frame| battle::switch(play, frame).map(Fixed::from)),
            Verb::Resurrect { amount } => self.with(&amount, battle::resurrect),
            Verb::Apply { modifier, strength, uses } => effect(move |play, frame| {
                modifier::apply(play, modifier, &strength, &uses, frame).map(Fixed::from)
            }),
            Verb::Dispel(dispel) => {
                effect(move |play, frame| modifier::dispel(play, &dispel, frame))
            }
            Verb::Adjust(adjust) => {
                effect(move |play, frame| modifier::adjust(play, &adjust, frame).map(Fixed::from))
            }
            Verb::SkipTurn => effect(|play, frame| Ok(battle::skip_turn(play, frame).into())),
            Verb::Move { toward, cells } => {
                effect(move |play, frame| battle::move_toward(play, toward, &cells, frame))
            }
            Verb::Push { cells } => self.with(&cells, battle::push),
            Verb::ChangeFaction(to) => {
                effect(move |play, frame| Ok(battle::change_faction(play, to, frame).into()))
            }
            Verb::SetTile { tile } => {
                effect(move |play, frame| battle::set_tile(play, tile, frame).map(Fixed::from))
            }
            Verb::Summon { creature, faction } => effect(move |play, frame| {
                battle::summon(play, creature, faction, frame).map(Fixed::from)
            }),
            Verb::EndBattle { outcome } => {
                effect(move |play, _| Ok(battle::decide_battle(play, outcome).into()))
            }
            Verb::Cancel => effect(|play, frame| Ok(modifier::cancel(play, frame).into())),
            Verb::Amend { amount } => {
                self.with(&amount, |play, to, frame| Ok(modifier::amend(play, to, frame)))
            }
            Verb::Redirect => effect(|play, frame| Ok(modifier::redirect(play, frame).into())),
            Verb::Branch { condition, then, otherwise } => {
                let condition = self.compiler.compile(&condition);
                let [then, otherwise] = [then, otherwise].map(|it| self.plan(&it));
                effect(move |play, frame| {
                    let holds = play.world().holds(&condition, frame)?;
                    run_nested(play, if holds { &then } else { &otherwise }, *frame)
                })
            }
            Verb::Run { routine, arguments } => {
                let arguments = self.arguments(&arguments);
                effect(move |play, frame| {
                    run_nested(
                        play,
                        &play.plans.routines[routine],
                        call_frame(play, &arguments, frame)?,
                    )
                })
            }
            Verb::Check(check) => {
                let check = self.check(&check);
                unless_cut_short(move |play, frame| make_check(play, &check, frame))
            }
            Verb::Roll { table, plus, arguments } => {
                let arguments = self.arguments(&arguments);
                unless_cut_short(move |play, frame| {
                    let plus = play.optional_amount(&plus, frame)?.unwrap_or_default();
                    roll_table(play, table, plus, call_frame(play, &arguments, frame)?)
                })
            }
            Verb::Give { item, count, equips } => self.with(&count, move |play, count, frame| {
                let given = belongings::give(play, item, count, frame);
                let wearer = target(frame).unit().filter(|_| equips && given.is_true());
                wearer.map_or(Ok(()), |unit| belongings::equip(play, unit, item)).map(|()| given)
            }),
            Verb::Take { item, count } => self
                .with(&count, move |play, count, frame| belongings::take(play, item, count, frame)),
            Verb::Grow { stat, amount } => effect(move |play, frame| {
                belongings::grow(play, stat, play.value(&amount, frame)?, frame)
            }),
            Verb::Teach { skill } => {
                effect(move |play, frame| Ok(belongings::teach(play, skill, frame).into()))
            }
            Verb::Plan { skill } => effect(move |play, frame| {
                Ok(battle::intend(play, frame.user().holder, skill, target(frame)).into())
            }),
            Verb::Reward { amount } => self.with(&amount, adventure::reward),
            Verb::Reveal => {
                effect(move |play, frame| adventure::reveal(play, target(frame)).map(done))
            }
            Verb::Hide => {
                effect(move |play, frame| Ok(adventure::hide(play, target(frame)).into()))
            }
            Verb::Draw { count } => {
                self.with(&count, |play, count, _| adventure::draw(play, count.to_count()))
            }
            Verb::MoveCard { pile } => {
                effect(move |play, frame| adventure::move_card(play, target(frame), pile).map(done))
            }
            Verb::Shuffle => effect(move |play, _| adventure::shuffle_all(play).map(done)),
            Verb::Cards(verb) => effect(move |play, frame| verb.run(play, frame)),
            Verb::Recruit { creature } => {
                effect(move |play, _| campaign::recruit(play, creature).map(Fixed::from))
            }
            Verb::Embark { dungeon } => {
                effect(move |play, _| Ok(campaign::embark(play, dungeon).into()))
            }
            Verb::SetOff => effect(move |play, _| adventure::set_off(play).map(done)),
            Verb::Resolve => effect(|play, _| Ok(adventure::avert(play).into())),
        }
    }

    /// A verb that works by one amount.
    fn with(
        self,
        amount: &Formula,
        run: impl Fn(&mut Resolver, Fixed, &Frame) -> Flow<Fixed> + Send + Sync + 'static,
    ) -> Effect {
        let amount = self.compiler.compile(amount);
        effect(move |play, frame| {
            play.amount(&amount, frame).and_then(|amount| run(play, amount, frame))
        })
    }

    fn arguments(self, arguments: &[Formula]) -> Box<[Code]> {
        arguments.iter().map(|it| self.compiler.compile(it)).collect()
    }
}

/// For a verb whose dice would lead to nothing once its doer has fallen.
fn unless_cut_short(
    run: impl Fn(&mut Resolver, &Frame) -> Flow<Fixed> + Send + Sync + 'static,
) -> Effect {
    effect(
        move |play, frame| {
            if play.chain.sequence.is_cut_short { Ok(Fixed::ZERO) } else { run(play, frame) }
        },
    )
}
