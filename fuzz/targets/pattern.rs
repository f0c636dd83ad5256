//! The first line is a pattern, and the others are words to avoid. A name that is drawn reads as
//! itself.
#![no_main]

use adivina_names::{Factory, Pattern, Policy, Settings};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let Ok(plain) = lines.next().unwrap_or_default().parse::<Pattern>() else {
        return;
    };
    for pattern in [Ok(plain.clone()), plain.with_check_char()]
        .into_iter()
        .flatten()
    {
        let Ok(pattern) = pattern.avoiding(lines.clone()) else {
            continue;
        };
        let robot = Factory::new(Settings::new(pattern.clone(), Policy::Retire)).robot();
        let name = robot.name().unwrap();
        assert_eq!(pattern.read(name).as_deref(), Ok(name));
    }
});
