//! How one position differs from another.

use delvekit_engine::view::{CardFace, ModifierView, PoolView, SheetView, View};
use delvekit_engine::{Cell, Fixed, Key, UnitId, Whom};

use crate::names::capitalised;
use crate::{Narrator, Noun};

/// One thing that play has left as it is. Stats are not among these, since they are derived.
#[derive(PartialEq)]
enum Holding<'v> {
    Pool(Whom, &'v PoolView),
    Modifier(Whom, &'v ModifierView),
    Items(Whom, &'v Key, u32),
    Place(UnitId, Cell),
    Card(Whom, &'v CardFace),
    Journey { progress: Fixed, goal: Fixed, reward: Fixed },
}

impl Narrator {
    /// A sentence for each pool, modifier, item, place and card of `view`, and for its progress,
    /// that is not the same in `other`.
    pub fn contrast(&self, view: &View, other: &View) -> Vec<String> {
        let others = holdings(other);
        let own = holdings(view).into_iter().filter(|it| !others.contains(it));
        own.map(|it| self.holding(&it)).collect()
    }

    fn holding(&self, holding: &Holding) -> String {
        let (whom, what) = match *holding {
            Holding::Pool(whom, PoolView { id, value, max, .. }) => {
                let name = self.name(Noun::pool_of(whom), id);
                let level = max.map_or_else(|| value.to_string(), |max| format!("{value}/{max}"));
                (whom, self.say("named-figure", &[("name", &name), ("value", &level)]))
            }
            Holding::Modifier(whom, modifier) => (whom, self.modifier(modifier)),
            Holding::Items(whom, item, count) => (whom, self.items(item, count.into())),
            Holding::Place(unit, cell) => (Whom::Unit(unit), self.whom(Whom::Cell(cell), 1)),
            Holding::Card(whom, card) => (whom, self.card(card)),
            Holding::Journey { progress, goal, reward } => (
                Whom::Party,
                self.say(
                    "contrast-journey",
                    &[("progress", &progress), ("goal", &goal), ("reward", &reward)],
                ),
            ),
        };
        capitalised(&self.say("contrast-line", &[("whom", &self.whom(whom, 1)), ("what", &what)]))
    }
}

fn holdings(view: &View) -> Vec<Holding<'_>> {
    let mut all = Vec::new();
    for unit in &view.units {
        all.extend(of_sheet(Whom::Unit(unit.id), &unit.sheet));
        all.extend(unit.cell.map(|cell| Holding::Place(unit.id, cell)));
    }
    all.extend(of_sheet(Whom::Party, &view.party));
    let cells = view.battle.iter().flat_map(|battle| &battle.cells);
    all.extend(cells.map(|it| Holding::Modifier(Whom::Cell(it.cell), &it.modifier)));
    if let Some(it) = &view.adventure {
        all.push(Holding::Journey { progress: it.progress, goal: it.goal, reward: it.reward });
        let offered = (0..).map(Whom::OfferedCard).zip(&it.offered);
        for (whom, card) in offered.chain([(Whom::CurrentCard, &it.card)]) {
            all.push(Holding::Card(whom, &card.face));
            all.extend(card.modifiers.iter().map(|it| Holding::Modifier(whom, it)));
        }
    }
    let funds = view.campaign.iter().flat_map(|campaign| &campaign.pools);
    all.extend(funds.map(|pool| Holding::Pool(Whom::Guild, pool)));
    all
}

fn of_sheet(whom: Whom, sheet: &SheetView) -> impl Iterator<Item = Holding<'_>> {
    let pools = sheet.pools.iter().map(move |it| Holding::Pool(whom, it));
    let modifiers = sheet.modifiers.iter().map(move |it| Holding::Modifier(whom, it));
    let items = sheet.items.iter().map(move |it| Holding::Items(whom, &it.item, it.count));
    pools.chain(modifiers).chain(items)
}
