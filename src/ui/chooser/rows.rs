//! The rows of the list. Only those in view have their pictures decoded, one at a time.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{BoxedAnyObject, clone};

use super::{Chooser, Event};
use crate::board::Size;
use crate::pack::numbers::Colours;
use crate::pack::{Pack, artwork};
use crate::ui::face::{Face, density};
use crate::ui::speech::set_name;

const PICTURE_SIDE: i32 = 30;

#[derive(Clone)]
pub struct Row {
    picture: gtk::Picture,
    pack: Rc<Pack>,
    is_filled: bool,
}

impl Chooser {
    pub(super) fn row_factory(&self) -> gtk::SignalListItemFactory {
        let factory = gtk::SignalListItemFactory::new();
        factory.connect_setup(|_, item| {
            if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
                item.set_child(Some(&new_row(item)));
            }
        });
        factory.connect_bind(clone!(
            #[weak(rename_to = chooser)]
            self,
            move |_, item| {
                item.downcast_ref().and_then(|item| chooser.bind_row(item));
            }
        ));
        factory.connect_unbind(clone!(
            #[weak(rename_to = imp)]
            self.imp(),
            move |_, item| {
                let child = item.property::<Option<gtk::Widget>>("child");
                imp.rows
                    .borrow_mut()
                    .retain(|row| row.picture.parent() != child);
            }
        ));
        let scrolled = clone!(
            #[weak(rename_to = chooser)]
            self,
            move |_: &gtk::Adjustment| chooser.fill_rows()
        );
        self.imp()
            .scroller
            .vadjustment()
            .connect_changed(scrolled.clone());
        self.imp()
            .scroller
            .vadjustment()
            .connect_value_changed(scrolled);
        self.connect_map(Self::fill_rows);
        factory
    }

    fn bind_row(&self, item: &gtk::ListItem) -> Option<()> {
        let pack = pack_of(item)?;
        let row = item.child()?;
        let picture = row.first_child().and_downcast::<gtk::Picture>()?;
        picture.set_paintable(gtk::gdk::Paintable::NONE);
        let name = row.last_child().and_downcast::<gtk::Label>()?;
        name.set_text(&pack.name);
        // GTK 4.8 gives the focusable item round the row no name of its own. Not now, though:
        // newer versions bind while that item is floating, and a reference would destroy it.
        glib::idle_add_local_once(clone!(
            #[weak]
            row,
            #[weak]
            name,
            move || {
                if let Some(item) = row.parent() {
                    set_name(&item, &name.text());
                }
            }
        ));
        self.imp().rows.borrow_mut().push(Row {
            picture,
            pack,
            is_filled: false,
        });
        self.fill_rows();
        Some(())
    }

    fn fill_rows(&self) {
        if self.imp().is_filling_rows.replace(true) {
            return;
        }
        let chooser = self.downgrade();
        // At a low priority, the rows have been laid out by the time that this runs.
        glib::MainContext::default().spawn_local_with_priority(glib::Priority::LOW, async move {
            while let Some(row) = chooser
                .upgrade()
                .and_then(|chooser| chooser.take_unfilled_row())
            {
                let (pack, side) = (Pack::clone(&row.pack), PICTURE_SIDE * density());
                let load = move || artwork::thumbnail(&pack, side, &gio::Cancellable::new());
                let (Ok(thumbnail), Some(chooser)) =
                    (gio::spawn_blocking(load).await, chooser.upgrade())
                else {
                    continue;
                };
                let is_row = |bound: &Row| {
                    bound.picture == row.picture && Rc::ptr_eq(&bound.pack, &row.pack)
                };
                match thumbnail {
                    Err(problem) => chooser
                        .imp()
                        .on_event
                        .tell(Event::Undecodable(row.pack, problem)),
                    Ok(picture) if chooser.imp().rows.borrow().iter().any(is_row) => {
                        let face = Face::thumbnail(picture, Size::CLASSIC[0], Colours::default());
                        row.picture.set_paintable(Some(&face));
                    }
                    Ok(_) => {}
                }
            }
        });
    }

    /// The topmost in view. With none left, the filling ends.
    fn take_unfilled_row(&self) -> Option<Row> {
        let imp = self.imp();
        let in_view = -PICTURE_SIDE..imp.scroller.height() + PICTURE_SIDE;
        let top = |row: &Row| {
            let bounds = row
                .picture
                .compute_bounds(&*imp.scroller)
                .filter(|_| row.picture.is_mapped())?;
            Some(bounds.y() as i32).filter(|top| bounds.height() > 0.0 && in_view.contains(top))
        };
        let mut rows = imp.rows.borrow_mut();
        let unfilled = rows
            .iter_mut()
            .filter(|row| !row.is_filled)
            .filter_map(|row| Some((top(row)?, row)));
        let next = unfilled.min_by_key(|(top, _)| *top).map(|(_, row)| {
            row.is_filled = true;
            row.clone()
        });
        imp.is_filling_rows.set(next.is_some());
        next
    }
}

fn pack_of(item: &gtk::ListItem) -> Option<Rc<Pack>> {
    let boxed = item.item().and_downcast::<BoxedAnyObject>()?;
    Some(boxed.borrow::<Rc<Pack>>().clone())
}

fn tooltip_text(pack: &Pack) -> String {
    let lines = [
        Some(pack.name.as_str()),
        pack.credits.description.as_deref(),
        pack.credits.author.as_deref(),
        pack.credits.license.as_deref(),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

fn new_row(item: &gtk::ListItem) -> gtk::Box {
    let picture = gtk::Picture::builder()
        .width_request(PICTURE_SIDE)
        .height_request(PICTURE_SIDE)
        .valign(gtk::Align::Center)
        .overflow(gtk::Overflow::Hidden)
        .accessible_role(gtk::AccessibleRole::Presentation);
    let name = gtk::Label::builder()
        .xalign(0.0)
        .ellipsize(pango::EllipsizeMode::Middle)
        .single_line_mode(true);
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 10);
    row.append(&picture.build());
    row.append(&name.build());
    // On demand: setting a tooltip asks the X server for the pointer, which stalls a fast scroll.
    row.set_has_tooltip(true);
    let item = item.downgrade();
    row.connect_query_tooltip(move |_, _, _, _, tooltip| {
        let pack = item.upgrade().and_then(|item| pack_of(&item));
        let text = pack.map(|pack| tooltip_text(&pack));
        tooltip.set_text(text.as_deref());
        text.is_some()
    });
    row
}
