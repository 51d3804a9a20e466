//! A drop-down of the board's sizes.

use crate::board::Size;

pub fn fill(choice: &gtk::DropDown) {
    let names: gtk::StringList = Size::CLASSIC.iter().map(Size::to_string).collect();
    choice.set_model(Some(&names));
    super::speech::name_choice(choice);
}

pub fn select(choice: &gtk::DropDown, size: Size) {
    choice.set_selected((size.columns() - Size::CLASSIC[0].columns()) as u32);
}

pub fn selected(choice: &gtk::DropDown) -> Size {
    let size = Size::CLASSIC.get(choice.selected() as usize);
    size.copied().unwrap_or_default()
}
