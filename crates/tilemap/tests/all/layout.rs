use coinop_math::{Rect, Vec2};
use coinop_tilemap::{Layout, Map, Orientation, Stagger};

pub(crate) fn orientations() -> Vec<Orientation> {
    let mut all = vec![Orientation::Orthogonal, Orientation::Isometric];
    for stagger in [Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns]
    {
        all.extend([Orientation::Staggered(stagger), Orientation::Hexagonal { stagger, side: 4 }]);
    }
    all
}

#[test]
fn cells_lie_where_tiled_puts_them() {
    let rows = Stagger::OddRows;
    let columns = Stagger::EvenColumns;
    #[rustfmt::skip]
    let cases = [
        (Orientation::Orthogonal,                              [64.0, 16.0], [128.0, 48.0]),
        (Orientation::Isometric,                               [48.0, 24.0], [112.0, 56.0]),
        (Orientation::Staggered(rows),                         [80.0,  8.0], [144.0, 32.0]),
        (Orientation::Hexagonal { stagger: rows, side: 8 },    [80.0, 12.0], [144.0, 40.0]),
        (Orientation::Hexagonal { stagger: columns, side: 8 }, [40.0, 24.0], [ 92.0, 56.0]),
    ];
    for (orientation, corner, size) in cases {
        let layout = Layout::new(orientation, [4, 3], [32, 16]);
        assert_eq!(layout.cell_rect([2, 1]), Rect::at(corner, [32.0, 16.0]), "{orientation:?}");
        assert_eq!(Map::new(layout).bounds(), Rect::at(Vec2::ZERO, size), "{orientation:?}");
    }
}

#[test]
fn a_point_near_a_cells_tip_is_in_that_cell() {
    for orientation in orientations() {
        let layout = Layout::new(orientation, [5, 5], [32, 16]);
        for cell in [[0, 0], [3, 2], [2, 3], [-4, -7]] {
            for away in [[0.0, 0.0], [15.0, 0.0], [-15.0, 0.0], [0.0, 7.5], [0.0, -7.5]] {
                let point = layout.cell_rect(cell).center() + Vec2::from(away);
                assert_eq!(layout.cell_at(point), cell, "{orientation:?} {away:?}");
            }
        }
    }
}
