//! The terms that read the game.

use super::node::{Node, Value};
use super::share::{Grain, Operand};
use crate::base::{Body, Cell, Fixed, Outcome, Ratio};
use crate::def::{
    DungeonId, Global, Kind, Property, Quantity, Referent, SkillMark, Tense, Term, Who,
};
use crate::query::world::World;
use crate::state::{Adventure, Holder, Record, State, Subject};

/// A stat or a pool, which lies at `slot` of its sheet.
pub(super) fn load(Referent { who, kind, .. }: Referent, quantity: Quantity, slot: usize) -> Node {
    match (who.seat(), kind, quantity) {
        (_, Kind::Card, _) => Node::new(move |world, frame| {
            let card = world.state.card_or_blank(world.subject(who, frame));
            let is_known = !world.is_secret(card.holder, quantity) || world.insight.peek()?;
            Ok(if is_known { world.state.sheets.get(card.sheet, slot) } else { Fixed::ZERO })
        }),
        (None, Kind::Party | Kind::Guild, _) => Node::new(move |world, _| {
            Ok(world.state.sheets.get(world.state.sheets.common(kind), slot))
        }),
        // A pool is always live, though its holder's stats may be read from a copy.
        (Some(seat), _, Quantity::Pool(_)) => Node::new(move |world, frame| {
            let Subject { holder, sheet } = frame.at(seat);
            Ok(world
                .state
                .sheets
                .get(holder.unit().map_or(sheet, |it| world.state[it].sheet), slot))
        }),
        (Some(seat), ..) => Node::stat(seat as u8, slot as u32),
        _ => Node::new(move |world, frame| {
            Ok(world.quantity(world.subject(who, frame), kind, quantity))
        }),
    }
}

/// Any term that has no parts, but for a constant, a named number or a quantity.
pub(super) fn answer(term: &Term) -> Operand {
    let whole = Operand::whole;
    match *term {
        Term::Global(global @ (Global::Progress | Global::Goal | Global::Reward)) => {
            Operand::new(Node::new(move |world, _| Ok(world.global(global))), Grain::FINEST)
        }
        Term::Global(Global::Round) => whole(Node::new(|world, _| Ok(world.global(Global::Round)))),
        Term::Global(global) => whole(Node::new(move |world, _| Ok(world.global(global)))),
        Term::Property(of, it) => {
            whole(about(of, move |world, holder| Ok(world.property(holder, it))))
        }
        Term::Same(both, wanted) => {
            whole(between(both, move |_, [one, other]| ((one == other) == wanted).into()))
        }
        Term::Distance(both) => whole(across(both, Fixed::ZERO, |world, from, to| {
            world.state.ground.grid().gap(from, to).into()
        })),
        Term::Sees(both) => {
            whole(across(both, Fixed::ONE, |world, from, to| world.sees(from, to).into()))
        }
        Term::Cover(both) => Operand::new(
            across(both, Fixed::ZERO, |world, from, to| world.cover(from, to)),
            Grain::FINEST,
        ),
        Term::Remoteness(of, place) => {
            whole(about(of, move |world, holder| Ok(world.remoteness(holder, place).into())))
        }
        Term::TileStat(of, stat) => Operand::new(
            about(of, move |world, holder| Ok(world.tile_stat(holder, stat))),
            Grain::FINEST,
        ),
        Term::Has(of, mark) => whole(about(of, move |world, holder| {
            Ok(world.has(holder, mark, world.may_see(holder)?).into())
        })),
        Term::Kinds(of, role) => whole(if_seen(of, move |world, holder| world.kinds(holder, role))),
        Term::Borne(of, modifier, facet) => {
            whole(if_seen(of, move |world, holder| world.facet(holder, modifier, facet)))
        }
        Term::Held(of, item) => whole(about(of, move |world, holder| {
            let held = world.state.belongings.of(holder).filter(|it| it.item == item);
            Ok(held.map(|it| it.count).sum::<u32>().into())
        })),
        Term::PileSize(of, pile) => whole(about(of, move |world, holder| {
            Ok(Fixed::count(match holder {
                Holder::Unit(unit) => world.state.deck.at(world.pile_of(unit, pile)).len(),
                Holder::Party => world.cards_of(holder, Some(pile)).len(),
                _ => 0,
            }))
        })),
        Term::Equipped(of, item) => whole(about(of, move |world, holder| {
            Ok(world.state.belongings.wears(holder, item).into())
        })),
        Term::Knows(of, skill) => whole(about(of, move |world, holder| {
            Ok(holder.unit().is_some_and(|unit| world.knows(unit, skill)).into())
        })),
        Term::Skill(of, tense, mark) => whole(about(of, move |world, holder| {
            let skill = holder.unit().and_then(|unit| match tense {
                Tense::LastUsed => world.state[unit].last_skill,
                Tense::Intends => world.state.intents.of(unit).map(|it| it.skill),
            });
            let is_meant = |skill| match mark {
                SkillMark::Skill(meant) => skill == meant,
                SkillMark::Tag(tag) => world.rules.skills.is_tagged(skill, tag),
            };
            Ok(skill.is_some_and(is_meant).into())
        })),
        Term::Cleared(dungeon) => whole(history(dungeon, |record| record.cleared.into())),
        Term::Attempts(dungeon) => whole(history(dungeon, |record| record.attempts.into())),
        // Folding or the compiler has dealt with these. They are listed so that no new one is missed.
        Term::Number(_)
        | Term::Share(_)
        | Term::Truth(_)
        | Term::Member(..)
        | Term::Variable(..)
        | Term::Ending(_)
        | Term::Local(_)
        | Term::Quantity { .. }
        | Term::Spelled { .. }
        | Term::Dice(..)
        | Term::Roll(_)
        | Term::Lookup(..)
        | Term::Not(_)
        | Term::Negative(_)
        | Term::Chain(..)
        | Term::Call(..)
        | Term::Aggregate(_)
        | Term::Extreme(..) => Operand::known(Ratio::ZERO),
    }
}

fn about(of: Referent, read: impl Fn(&World, Holder) -> Value + Send + Sync + 'static) -> Node {
    match of.who.seat() {
        Some(seat) => Node::new(move |world, frame| read(world, frame.at(seat).holder)),
        None => Node::new(move |world, frame| read(world, world.subject(of.who, frame).holder)),
    }
}

fn if_seen(of: Referent, read: impl Fn(&World, Holder) -> Fixed + Send + Sync + 'static) -> Node {
    about(of, move |world, it| Ok(if world.may_see(it)? { read(world, it) } else { Fixed::ZERO }))
}

fn between(
    both: [Referent; 2],
    read: impl Fn(&World, [Holder; 2]) -> Fixed + Send + Sync + 'static,
) -> Node {
    Node::new(move |world, frame| {
        Ok(read(world, both.map(|it| world.subject(it.who, frame).holder)))
    })
}

/// Reads the map between two holders. It comes to `otherwise` unless both are on it.
fn across(
    both: [Referent; 2],
    otherwise: Fixed,
    read: impl Fn(&World, Body, Body) -> Fixed + Send + Sync + 'static,
) -> Node {
    Node::new(move |world, frame| {
        let [from, to] = both.map(|it| {
            let body = world.body_of(world.subject(it.who, frame).holder)?;
            // A trigger's `other` cell is where its target is about to be, however large that is.
            let mover = frame
                .target()
                .holder
                .unit()
                .filter(|_| (it.who, it.kind) == (Who::Other, Kind::Cell));
            Some(mover.map_or(body, |unit| Body { size: world.state[unit].size(), ..body }))
        });
        Ok(from.zip(to).map_or(otherwise, |(from, to)| read(world, from, to)))
    })
}

fn history(dungeon: DungeonId, read: fn(&Record) -> Fixed) -> Node {
    Node::new(move |world, _| Ok(world.state.records.of(dungeon).map_or(Fixed::ZERO, read)))
}

impl World<'_> {
    #[inline(always)]
    fn global(&self, global: Global) -> Fixed {
        let State { battle, adventure, guild, .. } = self.state;
        let of_road =
            |read: &dyn Fn(&Adventure) -> Fixed| adventure.as_ref().map_or(Fixed::ZERO, read);
        match global {
            Global::Round => battle.as_ref().map_or(0, |it| it.round).into(),
            Global::InBattle => battle.is_some().into(),
            Global::Turn => of_road(&|it| it.turn.into()),
            Global::Progress => of_road(&|it| it.progress),
            Global::Goal => of_road(&|it| self.rules.dungeons[it.dungeon].goal),
            Global::Reward => of_road(&|it| it.reward),
            Global::Pending => of_road(&|it| it.pending.into()),
            Global::ExitOffered => of_road(&|it| it.exit_offered.into()),
            Global::Won => (self.state.last_outcome() == Some(Outcome::Victory)).into(),
            Global::Over => self.state.last_outcome().is_some().into(),
            Global::CampaignTurn => guild.venture.map_or(0, |it| it.turn).into(),
            Global::Outings => guild.venture.map_or(0, |it| it.outings).into(),
            Global::Recruits => Fixed::count(guild.recruits().len()),
        }
    }

    fn property(&self, holder: Holder, property: Property) -> Fixed {
        let cell = || self.body_of(holder).map(|it| it.cell);
        match property {
            Property::Standing => self.state.standing_unit(holder).is_some().into(),
            Property::HasTurnLeft => holder.unit().is_some_and(|it| self.has_turn_left(it)).into(),
            Property::Column => {
                let side = holder.unit().map(|it| self.id(it).side());
                Fixed::new(self.board().zip(cell()).map_or(0, |(it, cell)| it.depth(cell, side)))
            }
            Property::Row => u32::from(cell().map_or(0, Cell::row)).into(),
            Property::Occupied => cell().and_then(|it| self.state.unit_at(it)).is_some().into(),
            Property::Spent => self.is_spent(holder).into(),
            Property::Hidden => match holder {
                Holder::Card(card) if card.is_held() => self.state.deck[card].hidden.into(),
                _ => self.is_face_down(holder).into(),
            },
        }
    }
}
