//! One thumbnail of the gallery, with its name, its mark and its menu button.

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{BoxedAnyObject, clone};

use super::GalleryWindow;
use crate::app::albums::{Entry, Place};
use crate::base::i18n::{fill, gettext, ngettext};
use crate::game::statistics::Standing;
use crate::messages::{self, games, play};
use crate::pack::Pack;
use crate::ui::widgets::speech::{sentences, set_description, set_name};
use crate::ui::widgets::thumbnail::{Thumbnail, Thumbnails};
use crate::ui::widgets::{pack_list, set_class, set_line};

/// Two of them fit a window 360 pixels wide.
const SIDE: i32 = 148;

struct Parts {
    thumbnail: Thumbnail,
    name: gtk::Label,
    mark: gtk::Label,
    menu: gtk::Button,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct GalleryCell {
        pub(super) parts: OnceCell<Parts>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GalleryCell {
        const NAME: &str = "QuinzeGalleryCell";
        type Type = super::GalleryCell;
        type ParentType = gtk::Grid;
    }

    impl ObjectImpl for GalleryCell {}

    impl WidgetImpl for GalleryCell {
        /// Tab stops once, on the item round it. The menu has keys of its own.
        fn focus(&self, _: gtk::DirectionType) -> bool {
            false
        }
    }

    impl GridImpl for GalleryCell {}
}

glib::wrapper! {
    pub struct GalleryCell(ObjectSubclass<imp::GalleryCell>)
        @extends gtk::Grid, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

/// `pack` is any of the place's.
pub fn title(place: &Place, pack: &Pack) -> String {
    match place {
        Place::Top => gettext("Gallery"),
        Place::Folder(_) => messages::printable(&pack.album.name),
        // Translators: the album of the puzzles that the player has hidden.
        Place::Hidden => gettext("Hidden"),
    }
}

fn entry_of(item: &gtk::ListItem) -> Option<Entry> {
    Some(
        item.item()
            .and_downcast::<BoxedAnyObject>()?
            .try_borrow::<Entry>()
            .ok()?
            .clone(),
    )
}

impl GalleryWindow {
    pub(super) fn open_focused_menu(&self) {
        let item = self.imp().grid.focus_child();
        let cell = item
            .and_then(|item| item.first_child())
            .and_downcast::<GalleryCell>();
        cell.inspect(|cell| {
            _ = cell
                .imp()
                .parts
                .get()
                .inspect(|parts| parts.menu.emit_clicked())
        });
    }

    pub(super) fn cell_factory(&self) -> gtk::SignalListItemFactory {
        let (factory, thumbnails) = (
            gtk::SignalListItemFactory::new(),
            Thumbnails::within(&self.imp().scroller),
        );
        factory.connect_setup(clone!(
            #[weak(rename_to = window)]
            self,
            move |_, item| {
                if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
                    item.set_child(Some(&GalleryCell::new(&window, item)));
                }
            }
        ));
        factory.connect_bind(move |_, item| {
            let item = item.downcast_ref::<gtk::ListItem>();
            if let Some((cell, entry)) = item.and_then(|item| {
                item.child()
                    .and_downcast::<GalleryCell>()
                    .zip(entry_of(item))
            }) {
                cell.show_entry(entry, &thumbnails);
            }
        });
        factory
    }
}

impl GalleryCell {
    fn new(window: &GalleryWindow, item: &gtk::ListItem) -> Self {
        let cell: Self = glib::Object::builder()
            .property("halign", gtk::Align::Center)
            .build();
        let name = gtk::Label::builder()
            .xalign(0.0)
            .hexpand(true)
            .max_width_chars(1);
        let mark = gtk::Label::builder()
            .halign(gtk::Align::Start)
            .valign(gtk::Align::End);
        let menu = gtk::Button::builder()
            .icon_name("view-more-symbolic")
            .css_classes(["flat", "circular"]);
        let parts = cell.imp().parts.get_or_init(|| Parts {
            thumbnail: Thumbnail::new(&window.app().pictures, SIDE),
            name: name
                .ellipsize(pango::EllipsizeMode::Middle)
                .single_line_mode(true)
                .build(),
            mark: mark
                .css_classes(["mark", "caption-heading", "numeric"])
                .build(),
            menu: menu.build(),
        });
        cell.attach(&parts.thumbnail, 0, 0, 2, 1);
        cell.attach(&parts.mark, 0, 0, 2, 1);
        cell.attach(&parts.name, 0, 1, 1, 1);
        cell.attach(&parts.menu, 1, 1, 1, 1);
        parts
            .menu
            .reset_relation(gtk::AccessibleRelation::LabelledBy);

        let item = item.downgrade();
        let entry = move || entry_of(&item.upgrade()?);
        let credited = entry.clone();
        let credits = move || match credited()? {
            Entry::Puzzle { pack, .. } => Some((pack.name.clone(), pack.credits.clone())),
            Entry::Album {
                place: Place::Hidden,
                ..
            } => None,
            Entry::Album { cover, .. } => {
                Some((cover.album.name.clone(), cover.album.credits.clone()))
            }
        };
        // Not on the menu's button, where it would cover the menu.
        pack_list::offer_tooltip(&parts.thumbnail, credits.clone());
        pack_list::offer_tooltip(&parts.name, credits);
        parts.menu.connect_clicked(clone!(
            #[weak]
            window,
            move |button| entry()
                .into_iter()
                .for_each(|entry| window.open_menu(entry, button.upcast_ref()))
        ));
        cell
    }

    fn show_entry(&self, entry: Entry, thumbnails: &Thumbnails) {
        let Some(parts) = self.imp().parts.get() else {
            return;
        };
        let is_album = matches!(entry, Entry::Album { .. });
        let (pack, name, mark, description) = match entry {
            Entry::Puzzle { pack, standing } => {
                let mark = standing.map(|Standing { stars, best }| {
                    let stars = "★".repeat(stars) + &"☆".repeat(3 - stars);
                    best.map_or(stars.clone(), |best| {
                        format!("{stars} {}", play::exact_time(best))
                    })
                });
                let solved = standing.map(|Standing { stars, best }| {
                    let best = best
                        .map(play::exact_time)
                        .map(|best| fill(gettext("Solved. Best time: {time}"), &[("time", &best)]));
                    sentences([
                        best.unwrap_or_else(|| gettext("Solved")),
                        games::stars(stars),
                    ])
                });
                (pack.clone(), pack.name.clone(), mark, solved)
            }
            Entry::Album {
                place,
                cover,
                puzzles,
                solved,
            } => {
                let count = ngettext("{count} puzzle", "{count} puzzles", puzzles);
                let mark = if solved > 0 {
                    format!("{count} · ✓ {solved}")
                } else {
                    count.clone()
                };
                (
                    cover.clone(),
                    title(&place, &cover),
                    Some(mark),
                    Some(count),
                )
            }
        };
        thumbnails.bind(&parts.thumbnail, Some(pack));
        parts.name.set_text(&name);
        set_line(&parts.mark, mark);
        set_class(self, "album", is_album);

        set_name(
            &parts.menu,
            &fill(gettext("Menu for {name}"), &[("name", &name)]),
        );
        pack_list::with_item(self, move |item| {
            set_name(item, &name);
            set_description(item, &description.unwrap_or_default());
        });
    }
}
