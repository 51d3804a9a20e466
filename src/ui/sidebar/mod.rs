//! What stands beside the board: the chooser, and the cards that come and go.

pub mod chooser;

pub mod path_card;
pub mod preview;
pub mod result_card;
pub mod speed_card;
pub mod teacher_card;

/// Of the parts of a card.
fn orientation(is_compact: bool) -> gtk::Orientation {
    if is_compact {
        gtk::Orientation::Horizontal
    } else {
        gtk::Orientation::Vertical
    }
}
