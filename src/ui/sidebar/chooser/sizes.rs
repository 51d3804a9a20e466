//! The size button, whose popover offers the squares, the shapes that fit the picture, and any other.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Chooser;
use crate::app::shapes;
use crate::base::i18n::gettext;
use crate::board::Size;
use crate::messages;
use crate::ui::widgets::speech::{set_description, set_name};
use crate::ui::widgets::text_button;

const ABREAST: usize = 4;

impl Chooser {
    /// The popover is made anew each time, and so costs a launch nothing.
    pub(super) fn set_up_sizes(&self) {
        let button = &self.imp().size;
        button.set_create_popup_func(clone!(
            #[weak(rename_to = chooser)]
            self,
            move |button| button.set_popover(chooser.size_popover().as_ref())
        ));
    }

    pub(super) fn show_size(&self, size: Size) {
        let (button, label) = (&*self.imp().size, messages::play::size(size));
        if button.label().as_deref() != Some(&label) {
            button.set_label(&label);
            // What takes the focus is a button inside.
            if let Some(inner) = button.first_child() {
                inner.reset_relation(gtk::AccessibleRelation::LabelledBy);
                set_name(&inner, &gettext("Size"));
                set_description(&inner, &label);
            }
        }
    }

    fn size_popover(&self) -> Option<gtk::Popover> {
        let current = self.imp().app.get()?.play().settings().size;
        let column = gtk::Box::new(gtk::Orientation::Vertical, 6);
        let popover = gtk::Popover::builder()
            .child(&column)
            .css_classes(["background", "sizes"])
            .build();
        set_name(&popover, &gettext("Size"));
        let squares: Vec<_> = Size::all().filter(|size| size.is_square()).collect();
        let fitting = self
            .imp()
            .picture_size
            .get()
            .map(|(width, height)| shapes::fitting(width, height));
        for (title, sizes) in [
            (gettext("Squares"), squares),
            (
                gettext("Shapes That Fit the Picture"),
                fitting.unwrap_or_default(),
            ),
        ] {
            if !sizes.is_empty() {
                column.append(&heading(&title));
                column.append(&self.size_buttons(&sizes, current));
            }
        }
        column.append(&heading(&gettext("Any Shape")));
        column.append(&self.side_fields(current));
        Some(popover)
    }

    fn size_buttons(&self, sizes: &[Size], current: Size) -> gtk::Grid {
        let grid = gtk::Grid::builder()
            .column_homogeneous(true)
            .row_spacing(3)
            .column_spacing(3)
            .build();
        for (index, &size) in sizes.iter().enumerate() {
            let button = text_button(&messages::play::size(size));
            if size == current {
                button.add_css_class("suggested-action");
                button.connect_map(|button| _ = button.grab_focus());
            }
            button.connect_clicked(clone!(
                #[weak(rename_to = chooser)]
                self,
                move |_| {
                    chooser.imp().size.popdown();
                    chooser.change_settings(|settings| settings.size = size);
                }
            ));
            grid.attach(
                &button,
                (index % ABREAST) as i32,
                (index / ABREAST) as i32,
                1,
                1,
            );
        }
        grid
    }

    fn side_fields(&self, current: Size) -> gtk::Grid {
        type Change = fn(Size, usize) -> Size;
        let sides: [(String, usize, Change); 2] = [
            (gettext("Columns"), current.columns(), |size, columns| {
                Size::of(columns, size.rows())
            }),
            (gettext("Rows"), current.rows(), |size, rows| {
                Size::of(size.columns(), rows)
            }),
        ];
        let grid = gtk::Grid::builder()
            .row_spacing(3)
            .column_spacing(12)
            .build();
        for (row, (name, length, change)) in (0..).zip(sides) {
            let field = gtk::SpinButton::with_range(
                Size::SHORTEST_SIDE as f64,
                Size::LONGEST_SIDE as f64,
                1.0,
            );
            field.set_value(length as f64);
            set_name(&field, &name);
            field.connect_value_changed(clone!(
                #[weak(rename_to = chooser)]
                self,
                move |field| chooser.change_settings(
                    |settings| settings.size = change(settings.size, field.value() as usize)
                )
            ));
            grid.attach(
                &gtk::Label::builder()
                    .label(name)
                    .xalign(0.0)
                    .hexpand(true)
                    .build(),
                0,
                row,
                1,
                1,
            );
            grid.attach(&field, 1, row, 1, 1);
        }
        grid
    }
}

fn heading(text: &str) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .xalign(0.0)
        .css_classes(["caption-heading", "dim-label"])
        .build()
}
