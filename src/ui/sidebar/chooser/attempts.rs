//! The attempts of a speed session, newest first, in the room of the list of puzzles.

use std::cell::RefCell;
use std::rc::Rc;

use glib::{BoxedAnyObject, clone};
use gtk::prelude::*;

use crate::app::play::{Command, Topic};
use crate::app::{App, tasks};
use crate::base::i18n::gettext;
use crate::game::record::Score;
use crate::game::speed::Session;
use crate::messages::{games, play};
use crate::ui::dialogs::review::ReviewWindow;
use crate::ui::widgets::lazy_list::LazyList;
use crate::ui::widgets::speech::set_name;
use crate::ui::widgets::{changed_run, children, pack_list};

/// With its number in the session.
struct Attempt(usize, Score);

pub struct Attempts {
    pub scroller: gtk::ScrolledWindow,
    list: gtk::ListView,
    model: LazyList,
    shown: RefCell<Rc<Session>>,
}

impl Attempts {
    pub fn new(app: &Rc<App>) -> Self {
        let model = LazyList::default();
        let list = gtk::ListView::new(
            Some(gtk::NoSelection::new(Some(model.clone()))),
            Some(factory()),
        );
        list.set_single_click_activate(true);
        set_name(&list, &gettext("Attempts"));
        list.connect_activate(clone!(
            #[weak]
            app,
            move |list, position| _ = review(&app, list, position)
        ));
        let scroller = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            .focusable(false)
            .vexpand(true)
            .min_content_height(42)
            .css_classes(["packs", "attempts", "numeric"])
            .child(&list)
            .build();
        Self {
            scroller,
            list,
            model,
            shown: RefCell::default(),
        }
    }

    pub fn show_session(&self, session: &Rc<Session>) {
        let earlier = self.shown.replace(session.clone());
        if Rc::ptr_eq(&earlier, session) {
            return;
        }
        // Every attempt after the first that differs may have another number.
        let (same, ..) = changed_run(&earlier.attempts, &session.attempts, PartialEq::eq);
        let (session, length) = (session.clone(), session.attempts.len());
        self.model.change(
            (0, earlier.attempts.len() - same, length - same),
            move |position| {
                Attempt(
                    length - position,
                    session.attempts[length - position - 1].clone(),
                )
            },
        );
        if length > same {
            let _ = self
                .list
                .activate_action("list.scroll-to-item", Some(&0u32.into()));
        }
    }
}

fn factory() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_setup(|_, item| {
        let row = gtk::Box::new(gtk::Orientation::Horizontal, 8);
        row.append(
            &gtk::Label::builder()
                .css_classes(["dim-label"])
                .width_chars(2)
                .xalign(1.0)
                .build(),
        );
        row.append(&gtk::Label::builder().css_classes(["heading"]).build());
        let moves = gtk::Label::builder()
            .css_classes(["caption", "dim-label"])
            .hexpand(true)
            .xalign(1.0);
        row.append(&moves.ellipsize(pango::EllipsizeMode::End).build());
        item.set_property("child", row);
    });
    factory.connect_bind(|_, item| _ = item.downcast_ref().and_then(bind));
    factory
}

fn bind(item: &gtk::ListItem) -> Option<()> {
    let (row, object) = (item.child()?, item.item().and_downcast::<BoxedAnyObject>()?);
    let Attempt(number, score) = &*object.borrow();
    let moves = score.pack.as_ref().map(|_| play::moves(score.moves));
    let texts = [
        number.to_string(),
        games::solve(score.solve()),
        moves.unwrap_or_default(),
    ];
    for (label, text) in children(&row).zip(&texts) {
        label.set_property("label", text);
    }
    pack_list::with_item(&row, move |item| set_name(item, &texts.join(", ")));
    Some(())
}

fn review(app: &Rc<App>, list: &gtk::ListView, position: u32) -> Option<()> {
    let object = list
        .model()?
        .item(position)
        .and_downcast::<BoxedAnyObject>()?;
    let (app, window) = (app.clone(), list.root().and_downcast::<gtk::Window>()?);
    let reading = app.records(vec![object.borrow::<Attempt>().1.id]);
    tasks::spawn(async move {
        match reading.await.pop() {
            Some(record) => ReviewWindow::open(&window, &app, record.game),
            None => app.send(Command::Tell(
                Topic::Done,
                gettext("This record cannot be replayed"),
            )),
        }
    });
    Some(())
}
