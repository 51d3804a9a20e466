//! The rows of the list.

use std::rc::Rc;

use gtk::prelude::*;

use crate::app::pictures::PictureLoader;
use crate::ui::widgets::pack_list::{offer_tooltip, pack_of, with_item};
use crate::ui::widgets::speech::set_name;
use crate::ui::widgets::thumbnail::{Thumbnail, Thumbnails};

const PICTURE_SIDE: i32 = 30;

pub fn factory(
    pictures: &Rc<PictureLoader>,
    scroller: &gtk::ScrolledWindow,
) -> gtk::SignalListItemFactory {
    let (factory, pictures) = (gtk::SignalListItemFactory::new(), pictures.clone());
    factory.connect_setup(move |_, item| {
        if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
            item.set_child(Some(&new_row(item, &pictures)));
        }
    });
    let thumbnails = Thumbnails::within(scroller);
    factory.connect_bind(move |_, item| {
        item.downcast_ref().and_then(|item| bind(item, &thumbnails));
    });
    factory
}

fn new_row(item: &gtk::ListItem, pictures: &Rc<PictureLoader>) -> gtk::Box {
    let name = gtk::Label::builder()
        .xalign(0.0)
        .ellipsize(pango::EllipsizeMode::Middle)
        .single_line_mode(true);
    let row = gtk::Box::new(gtk::Orientation::Horizontal, 10);
    row.append(&Thumbnail::new(pictures, PICTURE_SIDE));
    row.append(&name.build());
    let item = item.downgrade();
    offer_tooltip(&row, move || {
        pack_of(&item.upgrade()?.item()?).map(|pack| (pack.name.clone(), pack.credits.clone()))
    });
    row
}

fn bind(item: &gtk::ListItem, thumbnails: &Thumbnails) -> Option<()> {
    let (pack, row) = (pack_of(&item.item()?)?, item.child()?);
    let name = row.last_child().and_downcast::<gtk::Label>()?;
    name.set_text(&pack.name);
    thumbnails.bind(&row.first_child().and_downcast()?, Some(pack));
    // GTK 4.8 gives the focusable item round the row no name of its own.
    with_item(&row, move |item| set_name(item, &name.text()));
    Some(())
}
