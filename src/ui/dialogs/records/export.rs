//! Writing the records to a file of the player's choice.

use adw::prelude::*;
use glib::clone;

use super::RecordsWindow;
use crate::app::tasks;
use crate::base::i18n::{fill, gettext};
use crate::messages;
use crate::store::export;
use crate::ui::dialogs::file_dialog::{self, Wanted};

impl RecordsWindow {
    pub(super) fn export(&self, extension: String) {
        // Translators: the name of an exported file, before its extension.
        let wanted = Wanted::Target(format!("{}.{extension}", gettext("Quinze records")));
        let write = clone!(
            #[weak(rename_to = window)]
            self,
            move |files: Vec<gio::File>| {
                let extension = extension.clone();
                tasks::spawn(async move {
                    if let Some(file) = files.first() {
                        window.write_export(file, extension).await;
                    }
                });
            }
        );
        file_dialog::ask(self.upcast_ref(), wanted, write);
    }

    pub(in crate::ui) async fn write_export(&self, file: &gio::File, extension: String) {
        let exporting = self.app().services.store().run(move |database| {
            let (records, mut bytes) = (export::wins(database).ok()?, Vec::new());
            let written = match extension.as_str() {
                "json" => crate::base::json::write(&records, &mut bytes),
                "csv" => export::write_csv(&records, &mut bytes),
                _ => std::io::Write::write_all(
                    &mut bytes,
                    messages::records::table(&records).as_bytes(),
                ),
            };
            written.ok().map(|()| bytes)
        });
        let Some(bytes) = exporting.await.flatten() else {
            return self.toast(&gettext("The records cannot be read"));
        };
        self.toast(&match file
            .replace_contents_future(bytes, None, false, gio::FileCreateFlags::NONE)
            .await
        {
            Ok(_) => gettext("Records exported"),
            Err((_, error)) => fill(
                gettext("Cannot export: {cause}"),
                &[("cause", &error.message())],
            ),
        });
    }
}
