//! Starting a pack for the Workbench's page, as `new` and `import` do for the command line.

use std::path::Path;

use delvekit::text::Language;
use delvekit_import::rpgmaker::Project;
use delvekit_server::Stock;

use super::{Failure, import, new};

#[derive(Debug)]
pub(super) struct Founder;

impl delvekit_server::Founder for Founder {
    fn rpgmaker_files(&self) -> &'static [&'static str] {
        &Project::FILES
    }

    fn found(
        &self,
        folder: &Path,
        stock: Stock,
        language: Language,
    ) -> Result<Vec<String>, String> {
        let notes = match stock {
            Stock::Blank => new::blank(folder).map(|_| Vec::new()),
            Stock::Bundled(id) => new::copy(folder, id).map(|_| Vec::new()),
            Stock::RpgMaker(project) => import::for_page(project, folder, language),
        };
        notes.map_err(|failure| match failure {
            Failure::Pack(faults) => faults.in_language(language).to_string(),
            Failure::Message(message) => message,
            Failure::Output(cause) => cause.to_string(),
            Failure::Reported | Failure::Interrupted => String::new(),
        })
    }
}
