//! A pretend window: it runs the host's loop on a fake clock, presses keys by name, and clicks
//! things by name.

use std::path::Path;
use std::time::Duration;

use super::fake_host::FakeHost;
use crate::common::sound::Sound;
use crate::common::text::listed;
use crate::common::{Millis, PcKey, Point};
use crate::engine::recording::Header;
use crate::engine::script::Script;
use crate::engine::{Document, Launch, Progress, ScriptRunner, Session};
use crate::frontend::click::Click;
use crate::frontend::outputs::InputRecorder;
use crate::frontend::save_io::read_save;
use crate::frontend::{
    App, HostEvent, HostTime, KeyCode, KeyStroke, PlayRequest, Settings, Source, StartMode,
};
use crate::games::CATALOGUE;
use crate::render::scene::{Companion, Content, Item, Scene};

/// Smaller than a real window, because painting is most of these tests' time.
pub const SIZE: [i32; 2] = [800, 480];
pub const RECORDING: &str = "play.keys";
/// How long a key is down, and how long until the next.
const KEY_TIME: u64 = 5;

/// A game on its default machine, with a fixed seed.
pub fn session(game: &str, setup: Option<&str>) -> Session {
    let info = CATALOGUE.game(game).unwrap();
    let launch = Launch {
        setup: setup.map(str::to_owned),
        ..Launch::plain(info, 0)
    };
    Session::start(info, launch).unwrap()
}

/// The state in a save file.
pub fn saved_state(host: &FakeHost, name: &str) -> Document {
    read_save(host, Path::new(name)).unwrap().game().state()
}

/// Plays the host's recording from its header, as `bygone run --script` does.
pub fn replay(host: &FakeHost) -> Session {
    let text = host.text(RECORDING);
    let header = Header::read(&text, CATALOGUE).unwrap();
    let info = CATALOGUE.game(&header.game.unwrap()).unwrap();
    let launch = Launch {
        device: info.device(header.device.as_deref()).unwrap(),
        tv: header.tv.unwrap(),
        seed: header.seed.unwrap(),
        setup: header.setup,
        options: header.options,
    };
    let mut session = Session::start(info, launch).unwrap();
    let mut script = ScriptRunner::new(
        Script::new(text, session.launch.device).unwrap(),
        Millis::NEVER,
    );
    while script.play(&mut session, Millis::NEVER, &mut ()).unwrap() != Progress::Finished {}
    session
}

pub struct Window {
    pub app: App,
    pub host: FakeHost,
    /// Everything that the loudspeaker has been sent.
    pub sounds: Vec<Sound>,
    pub now: HostTime,
    /// The keys that have been pressed so far. A key's place in this list is its code.
    key_codes: Vec<PcKey>,
}

/// Opening and closing.
impl Window {
    pub fn open(host: &FakeHost, request: Option<PlayRequest>) -> Self {
        let settings = Settings::load(host).unwrap();
        let now = HostTime::default();
        let app = App::new(Box::new(host.clone()), settings, request, now).unwrap();
        let mut window = Self {
            app,
            host: host.clone(),
            sounds: Vec::new(),
            now,
            key_codes: Vec::new(),
        };
        window.present();
        window
    }

    /// `bygone`
    pub fn shelf(host: &FakeHost) -> Self {
        Self::open(host, None)
    }

    /// `bygone play GAME`
    pub fn play(host: &FakeHost, game: &str) -> Self {
        Self::open(host, Some(PlayRequest::continuing(session(game, None))))
    }

    /// `bygone play GAME --new`
    pub fn play_anew(host: &FakeHost, game: &str) -> Self {
        let request = PlayRequest::new(session(game, None), StartMode::New);
        Self::open(host, Some(request))
    }

    /// `bygone play ... --record play.keys`, on a host of its own.
    pub fn recorded(session: Session) -> Self {
        let host = FakeHost::default();
        let recorder = InputRecorder::new(&host, Path::new(RECORDING), &session).unwrap();
        let request = PlayRequest {
            mode: StartMode::Isolated,
            recorder: Some(recorder),
            ..PlayRequest::continuing(session)
        };
        Self::open(&host, Some(request))
    }

    pub fn quit(mut self) -> FakeHost {
        self.keys("Ctrl+Q");
        assert!(self.app.wants_to_quit());
        self.app.finish().unwrap();
        self.host
    }
}

/// The host's loop.
impl Window {
    /// Leaves out the painting, which happens when a test needs pixels or clicks.
    fn present(&mut self) {
        self.sounds.extend(self.app.take_sounds());
        self.app.save();
    }

    pub fn send(&mut self, event: HostEvent) {
        self.app.handle(event);
        self.present();
    }

    /// Ticks at each deadline on the way, and only then, as a sleeping host does.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(millis);
        while self.now < end {
            let soonest = self.now + Duration::from_millis(1);
            self.now = self.app.next_deadline().unwrap_or(end).clamp(soonest, end);
            self.app.tick(self.now);
            self.present();
        }
        self
    }

    pub fn wait_until_idle(&mut self) -> &mut Self {
        const LONGEST_SECONDS: usize = 120;
        for _ in 0..LONGEST_SECONDS {
            if !self.session().machine().busy() {
                return self;
            }
            self.wait(1000);
        }
        panic!("the machine is still busy");
    }
}

/// The keyboard and the mouse.
impl Window {
    /// Presses and releases keys in turn. They are named as in the settings file, with spaces
    /// between them.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.hold(name).wait(KEY_TIME);
            self.release(name).wait(KEY_TIME);
        }
        self
    }

    pub fn hold(&mut self, name: &str) -> &mut Self {
        self.press(name, false)
    }

    /// What the system sends while a key stays down.
    pub fn repeat(&mut self, name: &str) -> &mut Self {
        self.press(name, true)
    }

    fn press(&mut self, name: &str, repeat: bool) -> &mut Self {
        let pc = name.parse().unwrap();
        let source = Some(self.source_of(pc));
        self.send(HostEvent::Press(KeyStroke {
            pc,
            fallback_key: None,
            is_capital: false,
            source,
            repeat,
        }));
        self
    }

    pub fn release(&mut self, name: &str) -> &mut Self {
        let source = self.source_of(name.parse().unwrap());
        self.send(HostEvent::Release(source));
        self
    }

    fn source_of(&mut self, pc: PcKey) -> Source {
        if !self.key_codes.contains(&pc) {
            self.key_codes.push(pc);
        }
        let code = self
            .key_codes
            .iter()
            .position(|&known| known == pc)
            .unwrap();
        Source::Key(KeyCode(code as u32))
    }

    /// Clicks the first button, row, card or grid cell with this legend or label. An open page
    /// hides the rest.
    pub fn click(&mut self, name: &str) -> &mut Self {
        let point = self.find(name);
        self.click_at(point)
    }

    pub fn hover(&mut self, name: &str) -> &mut Self {
        let point = self.find(name);
        self.send(HostEvent::MouseMove(point));
        self
    }

    /// Clicks a key of the drawn case, by its name in scripts.
    pub fn click_key(&mut self, name: &str) -> &mut Self {
        self.app.draw(SIZE);
        let point = self.app.painter().point_of_key(name).unwrap();
        self.click_at(point)
    }

    /// Clicks a thing on the device's screen, by its name in a script's `tap:`.
    pub fn tap(&mut self, name: &str) -> &mut Self {
        let point = self.tap_target(name);
        self.click_at(point)
    }

    pub fn tap_target(&mut self, name: &str) -> [f32; 2] {
        let targets = self.session().machine().tap_targets();
        let target = targets.iter().find(|target| target.name == name).unwrap();
        self.point_of_pixel(target.centre)
    }

    pub fn point_of_pixel(&mut self, pixel: Point) -> [f32; 2] {
        self.app.draw(SIZE);
        self.app.painter().point_of_pixel(pixel).unwrap()
    }

    pub fn click_at(&mut self, point: [f32; 2]) -> &mut Self {
        self.app.draw(SIZE);
        self.send(HostEvent::MouseDown(point));
        self.wait(KEY_TIME);
        self.send(HostEvent::MouseUp);
        self.wait(KEY_TIME)
    }

    fn find(&mut self, name: &str) -> [f32; 2] {
        self.app.draw(SIZE);
        let named = named_clicks(&self.app.scene());
        let Some((_, click)) = named.iter().find(|(known, _)| known == name) else {
            let known: Vec<&String> = named.iter().map(|(known, _)| known).collect();
            panic!("nothing is called {name}; there is {known:?}");
        };
        self.scroll_to(click)
    }

    /// Turns the wheel, from the top of the page if need be, until something is in view.
    fn scroll_to(&mut self, click: &Click) -> [f32; 2] {
        const TO_THE_TOP: f32 = 1000.0;
        const DOWN: [f32; 20] = [-6.0; 20];
        for notches in [TO_THE_TOP].into_iter().chain(DOWN) {
            if let Some(point) = self.app.painter().point_of_widget(click) {
                return point;
            }
            self.send(HostEvent::MouseWheel(notches));
            self.app.draw(SIZE);
        }
        panic!("{click:?} cannot be reached");
    }
}

/// What can be seen.
impl Window {
    pub fn session(&self) -> &Session {
        self.app.session().expect("the shelf is showing")
    }

    pub fn state(&self) -> Document {
        self.session().game().state()
    }

    /// Types each line and Enter, and gives the machine a moment for it.
    pub fn enter(&mut self, lines: &str) -> &mut Self {
        for line in lines.lines() {
            for character in line.chars() {
                self.keys(&PcKey::from(character).to_string());
            }
            self.keys("Enter").wait(300);
        }
        self
    }

    #[track_caller]
    pub fn assert_has_row(&self, row: &str) {
        let text = self.screen_text();
        assert!(text.lines().any(|line| line.trim_end() == row), "{text}");
    }

    pub fn screen_text(&self) -> String {
        self.session().machine().text()
    }

    pub fn toast(&mut self) -> String {
        self.app.scene().toast.unwrap_or_default()
    }

    pub fn has_page(&mut self) -> bool {
        self.app.scene().page.is_some()
    }

    /// Checks the text of the open page or, if there is none, of the sidebar.
    #[track_caller]
    pub fn assert_shows(&mut self, phrase: &str) {
        let text = self.text();
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }

    pub fn text(&mut self) -> String {
        let scene = self.app.scene();
        let lines: Vec<String> = items_on_top(&scene).into_iter().map(text_of).collect();
        lines.join("\n")
    }

    /// All the window's pixels.
    pub fn pixels(&mut self) -> Vec<u32> {
        self.app.draw(SIZE);
        self.app.painter().canvas().pixels().to_vec()
    }
}

fn items_on_top(scene: &Scene<Click>) -> Vec<&Item<Click>> {
    match (&scene.page, &scene.content) {
        (Some(page), _) => page.columns.iter().flatten().collect(),
        (None, Content::Game(game)) => game.sidebar.iter().collect(),
        (None, Content::Shelf(_)) => Vec::new(),
    }
}

fn text_of(item: &Item<Click>) -> String {
    match item {
        Item::Title(text)
        | Item::Heading(text)
        | Item::Text(text)
        | Item::Small(text)
        | Item::Notice(text) => text.clone(),
        Item::Keys { caps, label } => {
            let legends: String = caps
                .iter()
                .map(|cap| format!("[{}] ", cap.legend))
                .collect();
            legends + label
        }
        Item::Shortcuts(shortcuts) => shortcuts
            .iter()
            .flatten()
            .map(|shortcut| format!("[{}] {} ", shortcut.cap.legend, shortcut.label))
            .collect(),
        Item::Choice { label, value, .. } => format!("{label}: {value}"),
        Item::Field { text, .. } => text.clone(),
        Item::List(list) => {
            let labels = listed(list.rows.iter().map(|row| &row.label));
            format!("{}: {labels}", list.heading)
        }
        Item::Slot(slot) => {
            let date = slot.date.map(|date| date.to_string()).unwrap_or_default();
            format!("{} · {} · {date}", slot.title, slot.summary)
        }
        Item::Review(_) | Item::Rule | Item::Gap | Item::Spring => String::new(),
    }
}

/// Labels beside key caps come last, so that a button wins over a label with the same text.
fn named_clicks(scene: &Scene<Click>) -> Vec<(String, Click)> {
    let mut named = Vec::new();
    let mut labelled = Vec::new();
    let mut add = |name: &str, click: &Click| named.push((name.to_owned(), click.clone()));
    for item in items_on_top(scene) {
        match item {
            Item::Keys { caps, label } => {
                for cap in caps {
                    add(&cap.legend, &cap.click);
                }
                if let Some(first) = caps.first() {
                    labelled.push((label.clone(), first.click.clone()));
                }
            }
            Item::Shortcuts(shortcuts) => {
                for shortcut in shortcuts.iter().flatten() {
                    add(shortcut.label, &shortcut.cap.click);
                }
            }
            Item::Choice { label, click, .. } => add(label, click),
            Item::Slot(slot) => {
                for button in &slot.buttons {
                    add(&button.legend, &button.click);
                }
            }
            Item::List(list) => {
                for row in &list.rows {
                    add(&row.label, &row.click);
                }
            }
            _ => {}
        }
    }
    match &scene.content {
        _ if scene.page.is_some() => {}
        Content::Game(game) => {
            let cells = match &game.companion {
                Some(Companion::Grid(grid)) => grid.cells.as_slice(),
                _ => &[],
            };
            for cell in cells {
                if let (Some(label), Some(action)) = (&cell.label, &cell.action) {
                    add(&label.text, &action.clone().into());
                }
            }
        }
        Content::Shelf(shelf) => {
            for card in &shelf.cards {
                add(card.title, &card.click);
            }
            for selector in &shelf.details.selectors {
                for value in &selector.values {
                    add(&value.legend, &value.click);
                }
            }
            for button in &shelf.details.buttons {
                add(&button.label, &button.click);
            }
            for shortcut in &shelf.shortcuts {
                add(shortcut.label, &shortcut.cap.click);
            }
        }
    }
    named.extend(labelled);
    named
}
