//! What of a pack goes into a save, a shard or a site.

use std::fs;

use delvekit_pack::{Pack, PackSource, SheetFormat};
use serde_json::{Value, json};

use crate::support::HEAD;

fn exported(source: &PackSource) -> String {
    let files = Pack::load(source.clone()).unwrap().export(SheetFormat::Csv).unwrap();
    files.into_iter().map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect()
}

fn names(source: &PackSource) -> Vec<Value> {
    let own = json!(source)["layers"].as_array().unwrap().last().unwrap().clone();
    let of = |list: &str, key| own[list].as_array().unwrap().iter().map(move |it| it[key].clone());
    of("files", "name").chain(of("sheets", "file")).collect()
}

#[test]
fn only_what_is_read_travels_under_names_from_the_folder() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("SECRET");
    fs::create_dir_all(folder.join("data")).unwrap();
    let dead = "SECRET draft\nNotes,Creature,Max life,Icon,# SECRET\n\
        SECRET.svg,wight,12,wight.svg,SECRET\n,# SECRET,1\nSECRET\n,Total,12";
    for (name, text) in [
        ("pack.toml", HEAD),
        ("data/dead.csv", dead),
        ("data/ids.csv", "id,notes\nrat,SECRET"),
        ("data/loot.csv", "d2,Result,Memo\n1,Gold,SECRET\n2,Dust"),
        ("data/SECRET.csv", "Item,Fee\nSECRET,400"),
        ("SECRET.svg", "<svg/>"),
        ("wight.svg", "<svg/>"),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    let written = PackSource::open(folder.to_str().unwrap()).unwrap();
    let pack = Pack::load(written.clone()).unwrap();
    let text = json!(pack.source()).to_string();
    assert!(!text.contains("SECRET"), "{text}");
    assert_eq!(
        names(pack.source()),
        ["pack.toml", "data/dead.csv", "data/ids.csv", "data/loot.csv"]
    );

    let arrived: PackSource = serde_json::from_str(&text).unwrap();
    assert_eq!(exported(&arrived), exported(&written));
    assert_eq!(Pack::load(arrived).unwrap().source(), pack.source());
}

#[test]
fn a_fault_still_names_the_file_as_it_was_given() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("duel.toml");
    fs::write(&path, format!("{HEAD}skill.idle = {{}}\ncreature.rat.stats.might = 0.5")).unwrap();
    let pack = Pack::load(PackSource::open(path.to_str().unwrap()).unwrap()).unwrap();
    assert_eq!(pack.warnings()[0].location().unwrap().0, path.to_str().unwrap());
    assert_eq!(pack.source().file_names().last(), Some("duel.toml"));
}

/// A source as the first saves hold it, with whole paths and every cell.
fn stored(folder: &str, sheets: &[(&str, &str)]) -> PackSource {
    let mut source = json!(crate::support::source("").unwrap());
    let own = source["layers"].as_array_mut().unwrap().last_mut().unwrap();
    let sheet = |&(name, text): &(&str, &str)| {
        let cells = text.lines().zip(1..).flat_map(|(line, row)| {
            line.split(',').zip(1..).map(move |(text, column)| {
                json!({ "row": row, "column": column, "content": "text", "text": text })
            })
        });
        let (file, cells) = (format!("{folder}{name}"), cells.collect::<Value>());
        json!({ "file": file, "tab": null, "delimiter": ",", "cells": cells })
    };
    own["files"] = json!([{ "name": format!("{folder}pack.toml"), "text": HEAD }]);
    own["sheets"] = sheets.iter().map(sheet).collect();
    serde_json::from_value(source).unwrap()
}

#[test]
fn a_save_from_any_platform_keeps_its_table_and_sheds_its_paths() {
    for folder in [r"crypt\", r"C:\Users\ann\crypt\", r".\", "/home/ann/crypt/", "../crypt/"] {
        let sheets = [("loot.csv", "d2,Result\n1,Gold\n2,Dust"), ("fees.csv", "Item,Fee")];
        let source = stored(folder, &sheets);
        assert!(exported(&source).contains("\nloot,1D2,1,Gold"), "{folder}");
        assert_eq!(exported(&source.portable()), exported(&source));
        assert_eq!(names(&source.portable()), ["pack.toml", "loot.csv"]);
    }
}

#[test]
fn a_saved_sheet_means_what_it_did_when_it_was_played() {
    let source = stored("", &[("a.csv", "Notes,id,might\nok,wolf,1.200\nAverage,rat,junk")]);
    for source in [source.portable(), source] {
        let rows = exported(&source);
        assert!(rows.contains("wolf,,1.2") && !rows.contains("rat"), "{rows}");
    }
}
