use std::path::Path;

use crate::coinop;

#[test]
fn a_mistake_in_the_arguments_goes_to_standard_error_with_status_2() {
    for args in [&[][..], &["juggle"], &["--loud"]] {
        let outcome = coinop(Path::new("."), args);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""), "{outcome:?}");
        assert!(outcome.stderr.contains("Usage: coinop"), "{outcome:?}");
    }
}

#[test]
fn the_version_is_the_package_s() {
    let outcome = coinop(Path::new("."), &["--version"]);
    assert_eq!(outcome.stdout.trim(), format!("coinop {}", env!("CARGO_PKG_VERSION")));
}
