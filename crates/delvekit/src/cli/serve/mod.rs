//! `delvekit serve`: the web app and the BCDice API.

use std::io::Write;
use std::net::{AddrParseError, IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};

use clap::Args;
use delvekit::pack::{Pack, PackSource};
use delvekit::text::{Locales, locales, say};
use delvekit_server::{Config, HouseTables, Location, Server};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use serde_json::json;

use super::dice::console::printable;
use super::dice::systems::OwnSystems;
use super::founder::Founder;
use super::options::PackOptions;
use super::{Failure, Output};

static LOCALES: Locales = locales!("locales");

#[derive(Debug, Args)]
pub(super) struct Options {
    #[command(flatten)]
    pack: PackOptions,

    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 7420)]
    port: u16,

    /// The address to listen on; beyond loopback, dice are served and games are not
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = address)]
    host: IpAddr,

    /// Where games are saved [default: `delvekit` in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// A folder of your own tables, which then roll by name in any game system
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,

    #[command(flatten)]
    systems: OwnSystems,

    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub(super) fn run(options: &Options, output: Output) -> Result<(), Failure> {
    let words = &LOCALES[output.language];
    let data = options.data.clone().or_else(default_data);
    let data = data.ok_or_else(|| Failure::of(say!(words, "no-home")))?;
    let config = configure(Config::new(&data), options)?;
    let server = Server::bind((options.host, options.port).into(), &config).map_err(Failure::of)?;
    let url = server.url();
    if output.json {
        writeln!(anstream::stdout(), "{}", json!({ "url": url }))?;
    } else {
        writeln!(anstream::stdout(), "{}", say!(words, "address", url = url))?;
    }
    if options.host.is_loopback() {
        anstream::eprintln!("{}", say!(words, "saved-in", folder = data.display()));
    } else {
        anstream::eprintln!("{}", say!(words, "dice-only"));
    }
    let first_page = if options.edited().is_some() { format!("{url}#/workbench") } else { url };
    if let Some(path) = options.edited() {
        anstream::eprintln!("{}", say!(words, "workbench", path = path, url = first_page));
    }
    if !options.no_open && open::that_detached(&first_page).is_err() {
        anstream::eprintln!("{}", say!(words, "no-browser"));
    }
    server.run();
    Ok(())
}

impl Options {
    /// The pack's path, if it is the user's own and there are games to play it in.
    fn edited(&self) -> Option<&str> {
        let is_own = |path: &&str| Path::new(path).exists() && !PackSource::is_bundle(path);
        Some(self.pack.name()).filter(is_own).filter(|_| self.host.is_loopback())
    }
}

fn configure(mut config: Config, options: &Options) -> Result<Config, Failure> {
    match (options.edited(), options.pack.load()) {
        (Some(path), loaded) => {
            if let Err(faults) = loaded {
                anstream::eprintln!("{}", faults.in_language(options.pack.language()).styled());
            }
            config = config.workbench(
                Location::new(path)
                    .allow(options.pack.allowed.clone())
                    .set(options.pack.overrides.clone()),
            );
        }
        (None, loaded) => config = config.pack(loaded?),
    }
    // New packs go beside the one that is being edited.
    let edited = options.edited().and_then(|path| Path::new(path).canonicalize().ok());
    let beside = edited.as_deref().and_then(Path::parent).map(Path::to_owned);
    if let Some(folder) = beside.or_else(|| std::env::current_dir().ok()) {
        config = config.workshop(folder, Founder);
    }
    for bundled in PackSource::bundled_ids() {
        config = config.pack(Pack::load(PackSource::bundled(bundled)?)?);
    }
    if let Some(folder) = &options.tables {
        let tables = HouseTables::load(folder).map_err(Failure::of)?;
        tables.notes().iter().for_each(|note| anstream::eprintln!("note: {note}"));
        config = config.tables(tables);
    }
    config = config.systems(options.systems.load().map_err(|it| Failure::of(printable(&it)))?);
    if let Some(folder) = std::env::var_os("DELVEKIT_WEB").filter(|it| !it.is_empty()) {
        config = config.web(folder);
    }
    Ok(config)
}

fn default_data() -> Option<PathBuf> {
    Some(choose_native_strategy().ok()?.data_dir().join("delvekit"))
}

fn address(text: &str) -> Result<IpAddr, AddrParseError> {
    if text == "localhost" { Ok(Ipv4Addr::LOCALHOST.into()) } else { text.parse() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_message() {
        assert_eq!(LOCALES.faults(), [""; 0]);
    }
}
