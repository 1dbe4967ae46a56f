//! Bricks in a real window, seen and heard.

use coinop_tests::{Desktop, SoundServer, is_loud};

#[test]
fn bricks_draws_plays_its_music_and_takes_keys() {
    let desktop = Desktop::start();
    let server = SoundServer::start();
    let mut recording = server.record();
    let mut command = desktop.command(env!("CARGO_BIN_EXE_sample"));
    let (mut bricks, window) = desktop.open(command.envs(server.env()));
    bricks.wait_for("the title", |_| desktop.picture(window).filter(|it| it.colors() > 1000));
    recording.until("the title's music", is_loud);

    desktop.run("xdotool key Return key space key F11");
    bricks.wait_for("full screen", |_| {
        desktop.picture(window).filter(|it| it.size == Desktop::SIZE && it.colors() > 1000)
    });
    desktop.run("xdotool key ctrl+q sleep 0.5 key Left key Return");
    assert_eq!(bricks.wait().code(), Some(0));
}
