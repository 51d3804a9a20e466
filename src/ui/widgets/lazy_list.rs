//! A list model that makes an item only when its row is made.

use std::cell::{Cell, RefCell};

use gio::prelude::*;
use gio::subclass::prelude::*;
use glib::BoxedAnyObject;

type Maker = Box<dyn Fn(usize) -> BoxedAnyObject>;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct LazyList {
        pub length: Cell<usize>,
        pub make: RefCell<Option<Maker>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LazyList {
        const NAME: &str = "QuinzeLazyList";
        type Type = super::LazyList;
        type Interfaces = (gio::ListModel,);
    }

    impl ObjectImpl for LazyList {}

    impl ListModelImpl for LazyList {
        fn item_type(&self) -> glib::Type {
            BoxedAnyObject::static_type()
        }

        fn n_items(&self) -> u32 {
            self.length.get() as u32
        }

        fn item(&self, position: u32) -> Option<glib::Object> {
            let make = self.make.borrow();
            Some(make.as_ref().filter(|_| position < self.n_items())?(position as usize).upcast())
        }
    }
}

glib::wrapper! {
    pub struct LazyList(ObjectSubclass<imp::LazyList>) @implements gio::ListModel;
}

impl Default for LazyList {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl LazyList {
    /// Only the rows of the run that has changed are made anew, so the list does not scroll.
    pub fn change<T: 'static>(
        &self,
        (start, removed, added): (usize, usize, usize),
        make: impl Fn(usize) -> T + 'static,
    ) {
        let imp = self.imp();
        imp.length.set(imp.length.get() + added - removed);
        imp.make.replace(Some(Box::new(move |position| {
            BoxedAnyObject::new(make(position))
        })));
        self.items_changed(start as u32, removed as u32, added as u32);
    }
}
