//! Screenshots named `.prg` and `.xex`. What they show is tested in `peers`.

use crate::support::Folder;

const MACHINES: [(&str, &str, [u8; 2]); 3] = [
    ("commodore --device c64", "x.prg", [0x01, 0x08]),
    ("meta-tac-toe --device c128-40", "x.PRG", [0x01, 0x08]),
    ("comp3", "x.Xex", [0xFF, 0xFF]),
];

#[test]
fn the_extension_asks_for_a_program_in_any_letter_case() {
    for (game, name, header) in MACHINES {
        let folder = Folder::new();
        let output = folder.output(&format!("run {game} --screenshot {name}"));
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert_eq!(folder.read(name)[..2], header, "{game}");
    }
}

#[test]
fn a_prg_lists_as_one_line_that_calls_its_code() {
    const SEI: u8 = 0x78;
    let folder = Folder::new();
    folder.ok("run commodore --screenshot x.prg");
    let text = folder.ok(r#"run commodore --load x.prg --keys '"LIST" RETURN' --text"#);
    let (_, line) = text.split_once("10 SYS").unwrap();
    let (entry, _) = line.split_once(":REM BYGONE SCREEN").unwrap();
    let offset = entry.parse::<usize>().unwrap() - 2049 + 2;
    assert_eq!(folder.read("x.prg")[offset], SEI);
}

#[test]
fn a_program_has_the_users_own_font() {
    for (game, name, size) in [("commodore", "x.prg", 4096), ("atari", "x.xex", 1024)] {
        let folder = Folder::new();
        let font = Vec::from_iter((0..size).map(|index| (index % 251) as u8));
        folder.write("font.bin", &font);
        folder.ok(&format!("run {game} --font font.bin --screenshot {name}"));
        let program = folder.read(name);
        assert!(program.windows(1024).any(|bytes| bytes == &font[..1024]));
    }
}

#[test]
fn a_program_that_cannot_show_the_screen_is_refused_before_anything_runs() {
    let cases = [
        ("mastermind", "x.prg", "end the name in .png"),
        ("tenpin", "x.xex", "end the name in .png"),
        ("atari", "x.prg", "end the name in .xex or .png"),
        ("commodore", "x.XEX", "end the name in .prg or .png"),
        ("commodore --device c128-80", "x.prg", "40-column"),
        ("commodore --scale 2", "x.prg", "leave --scale out"),
        ("atari --view device", "x.xex", "only the screen"),
    ];
    for (game, name, phrase) in cases {
        let folder = Folder::new();
        let as_option = format!("run {game} --keys shot:first.png --screenshot {name}");
        let as_step = format!("run {game} --keys 'shot:first.png shot:{name}'");
        for line in [as_option, as_step] {
            folder.refuses(&line, &[name, phrase]);
            assert!(!folder.path("first.png").exists(), "{line}");
        }
    }
}

#[test]
fn a_shot_replaces_an_earlier_one_and_no_other_program() {
    for (game, name, header) in MACHINES {
        let folder = Folder::new();
        let line = format!("run {game} --keys shot:{name}");
        folder.ok(&line);
        folder.ok(&line);

        let other = [header, [0, 0]].concat();
        folder.write(name, &other);
        folder.refuses(&line, &["can only replace a picture"]);
        assert_eq!(folder.read(name), other);
    }
}
