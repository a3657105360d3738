//! What a visitor does with addresses, commands and files.

use std::rc::Rc;

use serde_json::Value;

use super::fake_browser::Profile;
use super::visitor::Visitor;
use crate::hosts::web::keys::KeyEvent;
use crate::hosts::web::message::Message;

impl Visitor {
    pub fn following(link: &str, profile: &Rc<Profile>) -> Self {
        let mut visitor = Self::new(profile);
        visitor.go_to(link);
        visitor
    }

    pub fn go_to(&mut self, link: &str) -> &mut Self {
        self.arrive(link, None)
    }

    fn arrive(&mut self, link: &str, bookmark: Option<&str>) -> &mut Self {
        self.send(Message::Address {
            link: link.to_owned(),
            bookmark: bookmark.map(str::to_owned),
        });
        self.wait(100)
    }

    /// The tab must have changed its address since it was opened.
    pub fn reload(mut self, profile: &Rc<Profile>) -> Self {
        self.send(Message::Hidden);
        let address = self.browser.last_order("address").unwrap();
        drop(self);
        let mut visitor = Self::new(profile);
        let link = address["link"].as_str().unwrap();
        visitor.arrive(link, address["bookmark"].as_str());
        visitor
    }

    pub fn last_link(&self, order: &str) -> String {
        let order = self.browser.last_order(order).unwrap();
        order["link"].as_str().unwrap().to_owned()
    }

    /// Presses Alt+Shift with a capital letter or a digit.
    pub fn command(&mut self, key: char) -> &mut Self {
        let kind = if key.is_ascii_digit() { "Digit" } else { "Key" };
        let code = format!("{kind}{key}");
        self.send(Message::KeyDown(KeyEvent {
            key: key.to_string(),
            code: code.clone(),
            alt_key: true,
            shift_key: true,
            ..KeyEvent::default()
        }));
        self.send(Message::KeyUp(code));
        self.wait(100)
    }

    pub fn open(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        let facts = (name.to_owned(), bytes.len() as u64, false);
        assert!(self.send(Message::Files(vec![facts])));
        self.send_with(Message::File(name.to_owned()), bytes);
        self.wait(100)
    }

    pub fn last_download(&self) -> (String, Vec<u8>) {
        let (name, bytes) = self.browser.orders("download").pop().unwrap();
        (name.as_str().unwrap().to_owned(), bytes)
    }

    /// The JSON of every outline so far.
    pub fn has_seen(&self) -> String {
        let outlines = self.browser.orders("outline").into_iter();
        Value::from_iter(outlines.map(|(outline, _)| outline)).to_string()
    }

    #[track_caller]
    pub fn assert_saw(&self, text: &str) {
        let seen = self.has_seen();
        assert!(seen.contains(text), "{text:?} is not in {seen}");
    }

    pub fn screen_text(&self) -> String {
        self.tab.app.session().unwrap().machine().text()
    }
}
