//! Tables of names, by which enums are stored, sent to the open window and typed.

pub fn name_of<'a, T: PartialEq>(names: &[(&'a str, T)], value: T) -> &'a str {
    let found = names.iter().find(|(_, each)| *each == value);
    found.map_or("", |(name, _)| name)
}

pub fn named<T: Copy>(names: &[(&str, T)], name: &str) -> Option<T> {
    let found = names.iter().find(|(each, _)| *each == name);
    found.map(|&(_, value)| value)
}
