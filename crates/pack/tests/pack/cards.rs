//! The rules of the `guild` adventure that a scenario cannot see: what loads, and what shows.

use delvekit_engine::view::CardView;
use delvekit_engine::{Command, Event, Fixed, Game, Refusal, Start, Unknown, Whom};
use delvekit_pack::{Diagnostics, Pack, PackSource};

/// Loads `text` beside the adventure's scenarios, whose plain creatures and encounters it can use.
fn load(text: &str) -> Result<Pack, Diagnostics> {
    let files = [("adventure.toml", include_str!("../rules/adventure.toml")), ("trial.toml", text)];
    Pack::load(PackSource::from_files(files.map(|(name, text)| (name.into(), text.into())))?)
}

/// A game in a dungeon of three `cards`, which are all on offer.
fn begin(definitions: &str, hidden: u8, cards: &str) -> Game {
    let dungeon = format!(
        "dungeon.trial = {{ party = ['idler'], goal = 1, hidden = {hidden}, cards = [{cards}] }}"
    );
    let pack = load(&format!("{dungeon}\n{definitions}")).unwrap();
    Game::new(pack.rules().clone(), &Start::Dungeon("trial".into()), 1).unwrap().0
}

/// The first card on offer of a terrain, and its place.
fn offered(game: &Game, terrain: &str) -> (u16, CardView) {
    let cards = game.seen().view().adventure.unwrap().offered;
    (0..).zip(cards).find(|(_, card)| card.face.terrain.as_deref() == Some(terrain)).unwrap()
}

#[test]
fn a_spent_chest_promises_nothing() {
    let mut game = begin(
        "",
        0,
        "{ terrain = 'hall', happening = 'chest', reward = 40 }, { count = 2, terrain = 'corridor', happening = 'corpse' }",
    );
    let (card, chest) = offered(&game, "hall");
    assert!(chest.face.stats.iter().any(|it| it.value == Fixed::new(40)));
    let force = Command::Choose { option: "chest.force".into(), at: None };
    let force = Command::resolve(&force, game.rules()).unwrap();
    for command in [Command::Pick { card }, force, Command::Retreat, Command::Retry] {
        game.apply(&command).unwrap();
    }
    let chest = offered(&game, "hall").1.face;
    assert!(chest.spent && chest.stats.is_empty());
}

#[test]
fn each_terrain_allows_exactly_its_own_happenings() {
    let all = "battle dart_trap alarm_trap chest camp useful_find corpse fugitive sense_presence secret_passage dark_path lost watchful_eye empty";
    let table = [
        ("corridor trail", "battle dart_trap alarm_trap corpse fugitive sense_presence dark_path"),
        (
            "crossroad crosspath",
            "battle dart_trap alarm_trap corpse fugitive secret_passage dark_path",
        ),
        ("maze maze_path", "battle dart_trap alarm_trap corpse fugitive dark_path lost"),
        ("hall glade", "battle chest useful_find watchful_eye"),
        ("small_room hollow", "battle dart_trap alarm_trap chest camp useful_find"),
        ("exit trail_end", "battle empty"),
        ("entrance", "empty"),
    ];
    for (terrain, allowed) in table
        .iter()
        .flat_map(|(terrains, allowed)| terrains.split(' ').map(move |it| (it, allowed)))
    {
        let card = |happening| match happening {
            "battle" => format!("{{ terrain = '{terrain}', battle = 'sparring' }},\n"),
            _ => format!("{{ terrain = '{terrain}', happening = '{happening}' }},\n"),
        };
        let cards: String = all.split(' ').map(card).collect();
        let faults = load(&format!("dungeon.trial = {{ goal = 1, cards = [\n{cards}] }}"))
            .unwrap_err()
            .to_string();
        let loaded =
            all.split(' ').filter(|it| !faults.contains(&format!("does not allow `{it}`")));
        assert_eq!(loaded.collect::<Vec<_>>().join(" "), *allowed, "{terrain}");
    }
}

#[test]
fn flight_is_capped_indoors_but_in_a_hall_and_outdoors_only_in_a_hollow() {
    let capped = "corridor crossroad maze small_room exit hollow".split(' ').map(|it| (it, 1));
    let open = "hall trail crosspath maze_path glade trail_end".split(' ').map(|it| (it, 3));
    for (terrain, flight) in capped.chain(open) {
        let mut game =
            begin("", 0, &format!("{{ terrain = '{terrain}', battle = 'kite_flying' }}"));
        game.apply(&Command::Pick { card: 0 }).unwrap();
        let explained = game.seen().explain(Whom::Unit("right1".parse().unwrap()), "flight");
        assert_eq!(explained.unwrap().value, Fixed::new(flight), "{terrain}");
    }
}

#[test]
fn each_level_of_flight_above_one_adds_a_step_to_attacks() {
    let pack = load(
        "skill.prod.target = { side = 'enemy', range = 3 }
        creature.prodder.skills = ['prod']
        test.t.left = ['prodder', { creature = 'prodder', at = [1, 0] }]
        test.t.right = ['kite']
        test.t.steps = [{ use = 'prod', on = 'right1' }, { use = 'prod', by = 'left2', on = 'right1', refused = 'no_target' }]",
    );
    assert_eq!(pack.unwrap().run_tests().next().unwrap().failure(), None);
}

#[test]
fn a_maze_never_shows_its_progress_before_the_pick() {
    for terrain in ["maze", "maze_path"] {
        let mut game = begin(
            "",
            0,
            &format!("{{ terrain = '{terrain}', happening = 'corpse', progress = 4 }}"),
        );
        let (card, shown) = offered(&game, terrain);
        assert_eq!((shown.face.happening.as_deref(), shown.face.progress), (Some("corpse"), None));
        assert_eq!(game.seen().explain(Whom::OfferedCard(card), "progress"), Err(Refusal::Hidden));
        assert_eq!(
            game.preview(&Command::Pick { card }).unwrap().stopped_at,
            Some(Unknown::Reveal)
        );
        game.apply(&Command::Pick { card }).unwrap();
        assert_eq!(game.seen().view().adventure.unwrap().progress, Fixed::new(4));
        assert_eq!(game.undo(), Err(Refusal::NothingToUndo));
    }
}

#[test]
fn a_hidden_card_shows_terrain_and_progress_and_what_it_could_still_be() {
    let cards = "{ terrain = 'hall', battle = 'sparring', progress = 2, alert = 3 },
        { terrain = 'hall', happening = 'chest', progress = 2 },
        { terrain = 'hall', happening = 'useful_find', progress = 1 }";
    let mut game = begin("", 3, cards);
    let could_be = |card: &CardView| {
        card.candidates.iter().map(|it| it.happening.to_string()).collect::<Vec<_>>().join(" ")
    };
    let shown = game.seen().view().adventure.unwrap().offered;
    for card in &shown {
        assert!(card.face.happening.is_none() && card.face.stats.is_empty());
        assert_eq!(
            could_be(card),
            if card.face.progress == Some(Fixed::ONE) { "useful_find" } else { "battle chest" }
        );
    }

    // Whichever of the two is the chest, seeing it leaves only the battle for the other.
    let alike = (0..).zip(&shown).filter(|(_, card)| card.candidates.len() == 2);
    let is_chest = |&card: &u16| {
        !game.clone().apply(&Command::Pick { card }).unwrap().contains(&Event::Ambushed)
    };
    let card = alike.map(|(place, _)| place).find(is_chest).unwrap();
    game.apply(&Command::Pick { card }).unwrap();
    let left = game.seen().view().adventure.unwrap().offered;
    assert!(left.iter().any(|card| could_be(card) == "battle"), "{left:#?}");
}

#[test]
fn a_designer_adds_a_happening_and_a_terrain_without_rust() {
    let additions = "terrain.ford = { allows = ['toll'], on_enter = [{ do = 'change', pool = 'fp', amount = -1 }] }
        card_stat.fare.default = 1
        happening.toll.forced = true
        happening.toll.options.pay = { cost.tp = 'card.fare', actions = [{ do = 'resolve' }] }";
    let mut game = begin(additions, 0, "{ terrain = 'ford', happening = 'toll', fare = 4 }");
    game.apply(&Command::Pick { card: offered(&game, "ford").0 }).unwrap();
    game.apply(
        &Command::Choose { option: "toll.pay".into(), at: None }.resolve(game.rules()).unwrap(),
    )
    .unwrap();
    let view = game.seen().view();
    let fp = view.units[0].sheet.pools.iter().find(|pool| &*pool.id == "fp").unwrap();
    assert_eq!((view.party.pools[0].value, fp.value), (Fixed::ONE, Fixed::new(2)));
}
