use coinop_math::Grid;

fn numbered() -> Grid<i32> {
    Grid::from_fn([3, 2], |[x, y]| 10 * y + x)
}

#[test]
fn values_lie_row_by_row() {
    let grid = numbered();
    assert_eq!(Vec::from_iter(grid.rows()), [[0, 1, 2], [10, 11, 12]]);
    assert_eq!(grid.iter().nth(4), Some(([1, 1], &11)));
    assert_eq!(grid.map(|value| value * 2)[[2, 1]], 24);
}

#[test]
fn a_cell_past_an_edge_does_not_wrap_into_the_next_row() {
    for cell in [[3, 0], [-1, 1], [0, 2], [0, -1], [i32::MAX, i32::MIN]] {
        assert_eq!(numbered().get(cell), None);
    }
    assert_eq!(Grid::new([-2, 5], 0).rows().count(), 0);
}

#[test]
#[should_panic = "the cell [3, 0] is outside a grid of 3 by 2"]
fn indexing_outside_names_the_cell() {
    numbered()[[3, 0]] = 1;
}

#[test]
fn neighbors_stay_in_the_grid() {
    let grid = numbered();
    assert_eq!(Vec::from_iter(grid.neighbors4([2, 0])), [[1, 0], [2, 1]]);
    assert_eq!(Vec::from_iter(grid.neighbors8([2, 0])), [[1, 0], [1, 1], [2, 1]]);
    assert_eq!(grid.neighbors8([i32::MAX, i32::MIN]).count(), 0);
}

#[test]
fn the_edge_is_the_outermost_ring() {
    let grid = Grid::new([4, 3], ());
    assert_eq!(Vec::from_iter(grid.cells().filter(|&cell| !grid.is_edge(cell))), [[1, 1], [2, 1]]);
    assert!(!grid.is_edge([0, 3]));
}

#[test]
fn a_stored_grid_opens_only_with_a_value_for_each_cell() {
    let text = toml::to_string(&numbered()).unwrap();
    assert_eq!(toml::from_str(&text), Ok(numbered()));
    let error = toml::from_str::<Grid<i32>>("size = [2, 2]\nvalues = [1, 2, 3]").unwrap_err();
    assert_eq!(error.message(), "a grid of 2 by 2 cannot have 3 values");
}
