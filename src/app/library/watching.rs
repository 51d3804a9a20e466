//! Watching the folders. GIO's monitors do not look below a folder, so each has its own.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use gio::prelude::*;
use gio::{Cancellable, FileMonitorEvent, FileMonitorFlags};
use glib::clone;

use super::{GATHERING, Library};

/// New watches are made in batches, between which the window draws.
const WATCHES_AT_ONCE: usize = 100;

impl Library {
    pub(super) async fn watch_only(self: &Rc<Self>, mut folders: HashSet<PathBuf>) {
        self.watches
            .borrow_mut()
            .retain(|folder, _| folders.remove(folder));
        for batch in Vec::from_iter(folders).chunks(WATCHES_AT_ONCE) {
            for folder in batch {
                self.watch(folder);
            }
            glib::timeout_future_with_priority(glib::Priority::LOW, Duration::ZERO).await;
        }
    }

    fn watch(self: &Rc<Self>, folder: &Path) {
        let file = gio::File::for_path(folder);
        let Ok(watch) = file.monitor_directory(FileMonitorFlags::NONE, Cancellable::NONE) else {
            return;
        };
        watch.connect_changed(clone!(
            #[weak(rename_to = library)]
            self,
            move |_, file, _, event| {
                if let Some(path) = file.path() {
                    library.notice_change(&path, event);
                }
            }
        ));
        self.watches.borrow_mut().insert(folder.to_owned(), watch);
        // It may have changed between the search and the watch.
        self.search.borrow_mut().is_wanted = true;
    }

    fn notice_change(self: &Rc<Self>, path: &Path, event: FileMonitorEvent) {
        if event == FileMonitorEvent::Deleted {
            // A folder of the same name may take its place before the next search.
            let mut watches = self.watches.borrow_mut();
            let from_here = watches
                .range(path.to_owned()..)
                .map(|(folder, _)| folder.clone());
            let gone: Vec<_> = from_here
                .take_while(|folder| folder.starts_with(path))
                .collect();
            for folder in gone {
                watches.remove(&folder);
            }
        }
        let is_related = |root: &PathBuf| path.starts_with(root) || root.starts_with(path);
        if self.places.pack_folders().any(is_related) {
            self.search_after(GATHERING);
        }
    }
}
