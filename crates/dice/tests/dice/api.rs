//! The bodies of the BCDice API.

use delvekit_dice::api::{SystemList, Version, game_system, roll};
use delvekit_dice::{Language, Scripted};
use serde::Serialize;

fn json(body: &impl Serialize) -> String {
    serde_json::to_string(body).unwrap()
}

#[test]
fn a_tens_die_is_reported_by_what_it_counts_as() {
    let body = json(&roll("Cthulhu7th", "CC<=50", &mut Scripted::new([3, 7]), Language::Ja));
    let rands = r#""rands":[{"kind":"tens_d10","sides":10,"value":30},{"kind":"normal","sides":10,"value":7}]}"#;
    assert!(body.ends_with(rands), "{body}");
}

#[test]
fn an_unknown_system_is_refused_before_its_command_is_read() {
    let body = roll("dicebot", "", &mut Scripted::new([]), Language::Ja);
    assert_eq!(json(&body), r#"{"ok":false,"reason":"unsupported game system"}"#);
}

#[test]
fn a_system_adds_its_prefixes_to_the_common_pattern() {
    let body = json(&game_system("RuneQuestRoleplayingInGlorantha", Language::Ja));
    assert!(body.starts_with(r#"{"ok":true,"id":"RuneQuestRoleplayingInGlorantha","name":"#));
    assert!(body.contains(r#""sort_key":"るうんくえすと4","command_pattern":"^S?([+"#), "{body}");
    assert!(body.contains(r#"|BCDiceVersion|RQG|RES|RSA)","help_message":""#), "{body}");
    assert!(body.ends_with(r#"\n"}"#) && !body.ends_with(r#"\n\n"}"#), "{body}");
}

#[test]
fn the_list_has_no_ok_and_starts_with_the_common_commands() {
    let start = r#"{"game_system":[{"id":"DiceBot","name":"DiceBot","sort_key":"*たいすほつと"},"#;
    assert!(json(&SystemList::new(Language::Ja)).starts_with(start));
}

#[test]
fn the_version_adds_delvekit_after_the_keys_that_clients_know() {
    let start = r#"{"api":"3.0.0","bcdice":"3.16.1","delvekit":""#;
    assert!(json(&Version::CURRENT).starts_with(start));
}
