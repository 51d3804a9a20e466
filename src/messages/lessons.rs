//! The words of the lessons.

use crate::i18n::gettext;
use crate::teaching::lessons::{Exercise, Lesson};

pub fn title(lesson: Lesson) -> String {
    match lesson {
        Lesson::Sliding => gettext("Sliding"),
        Lesson::OneTile => gettext("One Tile Home"),
        Lesson::RowEnd => gettext("The End of a Row"),
        Lesson::Trap => gettext("The Trap"),
        Lesson::LastRows => gettext("The Last Two Rows"),
        Lesson::Whole => gettext("A Whole Puzzle"),
        Lesson::OtherGap => gettext("A Gap Elsewhere"),
    }
}

pub fn summary(lesson: Lesson) -> String {
    match lesson {
        Lesson::Sliding => gettext("Tiles slide into the gap"),
        Lesson::OneTile => gettext("Walk the gap round a tile"),
        Lesson::RowEnd => gettext("Two tiles go in together"),
        Lesson::Trap => gettext("Free a tile that is shut in"),
        Lesson::LastRows => gettext("Finish them column by column"),
        Lesson::Whole => gettext("Put it all together"),
        Lesson::OtherGap => gettext("When another tile is missing"),
    }
}

/// Shown with the demonstration.
pub fn idea(lesson: Lesson) -> String {
    match lesson {
        Lesson::Sliding => gettext(
            "Click or drag a tile beside the gap, and it slides in. Every tile has a home: the place where it belongs when the numbers are in order.",
        ),
        Lesson::OneTile => gettext(
            "To move a tile, walk the gap to where the tile should go next, then slide it in. Go round the tile, not through it, or you will push it back.",
        ),
        Lesson::RowEnd => gettext(
            "The last tile of a row cannot go in alone. Park 2 in the corner, and bring 3 just below it. Then slide 2 home, and 3 follows.",
        ),
        Lesson::Trap => gettext(
            "Here 2 is parked, but 3 is shut in beside it. Let 2 go, and lead 3 well away from the corner. Then park 2 again, and bring 3 below it.",
        ),
        Lesson::LastRows => gettext(
            "On any board, finish row after row until two are left. Then finish a column at a time, with the same trick: park 9 below its home, bring 13 beside it, and slide both in. The last three tiles just go round.",
        ),
        Lesson::Whole => gettext(
            "First the top row: 1, then 2 and 3 together. Then the left column: 4 and 7 together. Last, slide the other three round until they are home.",
        ),
        Lesson::OtherGap => gettext(
            "With a picture, any tile may be the missing one, and the gap ends where that tile belongs. Always start on the side farthest from there. Here 1 is missing, so do the bottom row, then the right column.",
        ),
    }
}

/// What the round asks for.
pub fn task(exercise: &Exercise) -> String {
    match exercise.lesson() {
        Lesson::Sliding => {
            gettext("Slide the tiles into order, from 1 to 8. The missing 9 then fills the gap.")
        }
        Lesson::OneTile => gettext("Bring tile 1 home, to the top left corner."),
        Lesson::RowEnd => gettext("Finish the top row: 1, 2, 3."),
        Lesson::Trap => gettext("Free tile 3, and finish the top row."),
        Lesson::LastRows if exercise.is_column_trap() => {
            gettext("The trap again, on its side. Free tile 7, and finish the puzzle.")
        }
        Lesson::LastRows => {
            gettext("Finish the last two rows: 9 with 13, then 10 with 14, then the rest.")
        }
        Lesson::Whole => {
            gettext("Solve the whole puzzle: the top row, the left column, then the rest.")
        }
        Lesson::OtherGap => {
            gettext("The gap must end at the top left. Start with the bottom row: 7, 8, 9.")
        }
    }
}
