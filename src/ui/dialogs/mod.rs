//! The windows that open over the main one.

pub mod calendar;
pub mod file_dialog;
mod frame;
pub mod gallery;
pub mod guided;
pub mod help;
pub mod lessons;
pub mod practice;
pub mod preferences;
pub mod problems;
pub mod question;
pub mod reading_window;
pub mod records;
pub mod review;
pub mod send;
