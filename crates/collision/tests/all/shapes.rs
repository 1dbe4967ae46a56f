use coinop_collision::math::{Random, Rect, Vec2};
use coinop_collision::{BroadPhase, Circle, Shape, overlaps, raycast, separation, sweep};

const BOX: Rect = Rect::new(0.0, 0.0, 10.0, 10.0);

#[test]
fn a_circle_meets_the_corner_of_a_box_along_the_line_between_them() {
    let hit = sweep(Circle::new([23.0, 14.0], 5.0), [-20.0, 0.0], BOX).unwrap();
    assert_eq!(hit.fraction, 0.5);
    assert_eq!(hit.normal, Vec2::new(0.6, 0.8));
    assert_eq!(hit.point, Vec2::new(10.0, 10.0));
}

#[test]
fn shapes_that_touch_hit_only_when_they_move_inwards() {
    let above = BOX.translated([3.0, -10.0]);
    assert!(!overlaps(above, BOX));
    assert_eq!(sweep(above, [0.0, 1.0], BOX).unwrap().fraction, 0.0);
    assert_eq!(sweep(above, [5.0, 0.0], BOX), None);
    assert_eq!(sweep(above, [1.0, -1.0], BOX), None);
}

#[test]
fn a_ray_hits_a_line_and_hits_at_once_from_inside() {
    let line = Rect::new(5.0, 0.0, 0.0, 10.0);
    assert_eq!(raycast([0.0, 5.0], [10.0, 0.0], line).unwrap().fraction, 0.5);
    assert_eq!(raycast([5.0, 5.0], [100.0, 0.0], BOX).unwrap().fraction, 0.0);
    assert_eq!(raycast([-5.0, 5.0], [4.9, 0.0], BOX), None);
}

#[test]
fn shapes_that_are_not_finite_meet_nothing() {
    for bad in [f32::NAN, f32::INFINITY] {
        assert!(!overlaps(Circle::new([bad, 0.0], 5.0), BOX));
        assert_eq!(sweep(BOX, [1.0, 1.0], Circle::new([0.0, 0.0], bad)), None);
        assert_eq!(raycast([-5.0, 5.0], [bad, 0.0], BOX), None);
    }
}

#[test]
fn a_sweep_agrees_with_small_steps_and_what_bounces_gets_away() {
    let mut random = Random::new(1);
    let mut hits = 0;
    for _ in 0..3000 {
        let mut vector =
            |most: f32| Vec2::new(random.range(-most..most), random.range(-most..most));
        let start = vector(20.0);
        let motion = vector(60.0);
        let sizes = [vector(5.0), vector(5.0)].map(|size| size + Vec2::splat(6.0));
        let kinds = [random.range(0..3), random.range(0..2)];
        let shape = |which: usize, at: Vec2| match kinds[which] {
            0 => Shape::Rect(Rect::centered(at, sizes[which])),
            1 => Shape::Circle(Circle::new(at, sizes[which].x)),
            _ => Shape::Point(at),
        };
        let target = shape(1, Vec2::ZERO);
        let depth = |at| separation(shape(0, at), target).map_or(0.0, Vec2::length);
        if let Some(push) = separation(shape(0, start), target) {
            assert!(depth(start + push) < 1e-4);
            continue;
        }
        let hit = sweep(shape(0, start), motion, target);
        let free = motion * hit.map_or(1.0, |hit| hit.fraction);
        assert!((0..=100).all(|step| depth(start + free * (step as f32 / 100.0)) < 1e-4));
        if let Some(hit) = hit {
            hits += 1;
            assert!(depth(start + free - hit.normal * 0.01) > 0.009);
            assert_eq!(sweep(shape(0, start + free), hit.bounce(motion), target), None);
        }
    }
    assert!(hits > 200, "{hits}");
}

#[test]
fn the_broad_phase_finds_what_comparing_all_pairs_finds() {
    let mut random = Random::new(2);
    for count in [0, 1, 8, 9, 17, 600] {
        let mut rect = |index: usize| {
            let most = if index.is_multiple_of(50) { 300 } else { 20 };
            let [x, y, width, height] = [300, 300, most, most].map(|most| random.range(0..most));
            Rect::new(x as f32, y as f32, width as f32, height as f32)
        };
        let boxes: Vec<Rect> = (0..count).map(&mut rect).collect();
        let nearby = BroadPhase::new(boxes.iter().copied());

        let all = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
        let expected: Vec<_> = all.filter(|&(a, b)| boxes[a].overlaps(boxes[b])).collect();
        assert_eq!(nearby.pairs(), expected);

        let area = rect(0);
        let expected: Vec<_> = (0..count).filter(|&index| boxes[index].overlaps(area)).collect();
        assert_eq!(nearby.query(area), expected);
    }
}

#[test]
fn a_box_that_is_not_a_number_keeps_its_index_and_pairs_with_nothing() {
    assert_eq!(BroadPhase::new([BOX, Rect { x: f32::NAN, ..BOX }, BOX]).pairs(), [(0, 2)]);
}
