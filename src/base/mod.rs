//! What knows nothing of the game, and what every layer may use.

pub mod files;
pub mod i18n;
pub mod json;
pub mod lenient_toml;
pub mod names;
pub mod places;
pub mod resources;
pub mod text;
