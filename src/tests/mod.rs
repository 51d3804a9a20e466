//! Tests that reach across the layers.

mod fuzz;
