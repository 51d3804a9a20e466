//! Futures on the main thread. They are counted, so that a test can wait until all have ended.

use std::cell::Cell;

thread_local! {
    static UNDER_WAY: Cell<usize> = const { Cell::new(0) };
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    UNDER_WAY.set(UNDER_WAY.get() + 1);
    glib::spawn_future_local(async move {
        task.await;
        UNDER_WAY.set(UNDER_WAY.get() - 1);
    });
}

#[cfg(test)]
pub fn are_done() -> bool {
    UNDER_WAY.get() == 0
}
