//! What a visitor with a screen reader does and hears.

use std::rc::Rc;

use serde_json::Value;

use super::visitor::Visitor;
use crate::hosts::web::message::Message;

/// Long enough for the words to settle.
const MILLIS_FOR_A_PRESS: u64 = 400;

impl Visitor {
    /// Opens a link, and lets what is said of the new game go by.
    pub fn listening_to(link: &str) -> Self {
        let mut visitor = Self::new(&Rc::default());
        visitor.send(Message::Address {
            link: link.to_owned(),
            bookmark: None,
        });
        visitor.wait(MILLIS_FOR_A_PRESS).heard();
        visitor
    }

    /// Presses buttons in turn, by their ids, with `|` between them.
    pub fn press(&mut self, ids: &str) -> &mut Self {
        for id in ids.split('|') {
            let has_it = parts(&self.region_of(id))
                .iter()
                .any(|part| part["id"] == id);
            assert!(has_it, "no {id} in {}", self.region_of(id));
            self.send(Message::ButtonClick(id.to_owned()));
            self.wait(MILLIS_FOR_A_PRESS);
        }
        self
    }

    pub fn enter(&mut self, line: &str) -> &mut Self {
        self.send(Message::Line(line.to_owned()));
        self.wait(2 * MILLIS_FOR_A_PRESS)
    }

    /// What has been announced since the last call.
    pub fn heard(&self) -> Vec<String> {
        let orders = self.browser.take_orders("announce");
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        orders.iter().map(text).collect()
    }

    /// The text and the buttons of a region, as they are spoken.
    pub fn read(&self, region: &str) -> Vec<String> {
        let spoken = |part: &Value| match part["kind"].as_str().unwrap() {
            "button" => part["name"].as_str().unwrap().to_owned(),
            _ => part["text"].as_str().unwrap().to_owned(),
        };
        parts(&self.region_of(region)).iter().map(spoken).collect()
    }

    /// The region with this id, or that a button with this id is in, as it was last sent.
    fn region_of(&self, id: &str) -> Value {
        let region = id.split('/').next().unwrap();
        let orders = self.browser.orders("outline");
        let mut sent = orders
            .iter()
            .flat_map(|(order, _)| order.as_array().unwrap());
        sent.rfind(|part| part["id"] == region)
            .cloned()
            .unwrap_or_default()
    }
}

/// At any depth.
fn parts(parent: &Value) -> Vec<Value> {
    let mut all = Vec::new();
    for part in parent["parts"].as_array().into_iter().flatten() {
        all.push(part.clone());
        all.extend(parts(part));
    }
    all
}
