//! The shapes of board that are offered for a picture.

use crate::board::Size;

/// Columns and rows of the shapes worth offering for a wide picture, easiest first.
const WIDE: [(usize, usize); 17] = [
    (3, 2),
    (4, 2),
    (4, 3),
    (6, 2),
    (5, 3),
    (8, 2),
    (6, 3),
    (10, 2),
    (6, 4),
    (12, 2),
    (9, 3),
    (7, 4),
    (12, 3),
    (8, 6),
    (9, 6),
    (11, 6),
    (12, 8),
];

/// A shape fits if its frame holds at least this much of the picture.
const FIT: f64 = 0.85;
const MOST_OFFERED: usize = 4;

/// Besides the squares.
pub fn fitting(width: i32, height: i32) -> Vec<Size> {
    let length = f64::from(width.max(height)) / f64::from(width.min(height));
    let fits = |&(long, short): &(usize, usize)| {
        // A picture longer than any board gets the longest.
        let share = long as f64 / short as f64 / length.min(Size::LONGEST_SIDE as f64 / 2.0);
        share.min(share.recip()) >= FIT
    };
    let turned = |(long, short)| {
        if width > height {
            Size::of(long, short)
        } else {
            Size::of(short, long)
        }
    };
    WIDE.into_iter()
        .filter(fits)
        .map(turned)
        .take(MOST_OFFERED)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(width: i32, height: i32) -> String {
        Vec::from_iter(fitting(width, height).iter().map(Size::to_string)).join(" ")
    }

    #[test]
    fn a_picture_is_offered_the_shapes_that_crop_little_of_it() {
        assert_eq!(offered(4000, 3000), "3×2 4×3 6×4 8×6");
        assert_eq!(offered(3000, 2000), "3×2 4×3 5×3 6×4");
        assert_eq!(offered(3000, 4000), "2×3 3×4 4×6 6×8");
        assert_eq!(offered(9000, 1000), "12×2");
        assert_eq!(offered(1000, 1000), "");
    }
}
