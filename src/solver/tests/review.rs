//! The distance after each move of a game.

use std::collections::HashMap;

use super::*;

#[test]
fn a_review_gives_the_true_distance_after_each_move() {
    for start in [deal(3, 2), deal(4, 2)] {
        let mut moves = wander(start, 12, 3);
        moves.extend([moves[11].opposite(), moves[11]]);
        moves.extend(replayed_best(&start.after(&moves).unwrap()).moves);
        // Through the goal and out again, as in a game that is not finished.
        moves.push(moves.last().unwrap().opposite());
        let length = |index| {
            replayed_best(&start.after(&moves[..index]).unwrap())
                .moves
                .len()
        };
        let expected: Vec<_> = (0..=moves.len())
            .map(|index| (index, length(index)))
            .collect();
        assert_eq!(reported_distances(&start, &moves), expected);
    }
}

#[test]
fn a_review_ends_at_an_illegal_move_and_skips_large_boards() {
    let goal = |side| Board::solved(size(side), size(side).last_cell());
    let moves = [Direction::Right, Direction::Up, Direction::Right];
    assert_eq!(reported_distances(&goal(3), &moves), [(0, 0), (1, 1)]);
    assert_eq!(reported_distances(&goal(5), &moves), []);
}

#[test]
fn a_review_of_a_long_game_on_a_rectangle_equals_breadth_first_search() {
    for goal in goals(Size::of(4, 2)).chain(goals(Size::of(2, 2))) {
        let distances: HashMap<_, _> = breadth_first(goal, usize::MAX).into_iter().collect();
        let moves = wander(goal, 400, 5);
        let trail = goal.trail(&moves);
        let expected: Vec<_> = trail
            .iter()
            .map(|board| distances[board])
            .enumerate()
            .collect();
        assert_eq!(reported_distances(&goal, &moves), expected);
    }
}
