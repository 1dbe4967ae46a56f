use coinop_effects::canvas::{Canvas, Color};
use coinop_effects::{Burst, Particles};

#[test]
fn particles_fly_their_way_and_end() {
    let mut particles = Particles::default();
    particles.emit(
        [10.0, 10.0],
        Burst::new(5000, Color::RED).towards(0.0, 0.0).speed(100.0).drag(0.0).seconds(2.0),
    );
    assert_eq!(particles.count(), 4096);
    particles.update(0.5);
    let mut canvas = Canvas::new(80, 20);
    particles.draw(&mut canvas, 1.0);
    let red = [20, 47, 70].map(|x| canvas.pixel(x, 10) == Some(Color::RED));
    assert_eq!(red, [false, true, false], "they are 25 to 50 units on");
    particles.update(1.6);
    assert_eq!(particles.count(), 0);
}
