//! A browser that keeps its storage in memory, and notes the orders that it gets.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value;

use crate::hosts::web::browser::{Browser, LocalTime, Order, StoreError, UnixMillis};

/// What the tabs of one browser share.
#[derive(Default)]
pub struct Profile {
    pub records: RefCell<HashMap<String, Vec<u8>>>,
    pub refusal: Cell<Option<StoreError>>,
    locks: RefCell<Vec<String>>,
    clock: Cell<UnixMillis>,
    entropy: Cell<u32>,
}

pub struct FakeBrowser {
    profile: Rc<Profile>,
    /// As JSON, with their bytes.
    orders: RefCell<Vec<(Value, Vec<u8>)>>,
}

impl FakeBrowser {
    pub fn new(profile: &Rc<Profile>) -> Self {
        Self {
            profile: Rc::clone(profile),
            orders: RefCell::default(),
        }
    }

    /// The value and the bytes of each order that has this name in JSON, the oldest first.
    pub fn orders(&self, name: &str) -> Vec<(Value, Vec<u8>)> {
        let mut found = Vec::new();
        for (order, bytes) in self.orders.borrow().iter() {
            if let Some(value) = order.get(name) {
                found.push((value.clone(), bytes.clone()));
            } else if order == name {
                found.push((Value::Null, bytes.clone()));
            }
        }
        found
    }

    pub fn last_order(&self, name: &str) -> Option<Value> {
        self.orders(name).pop().map(|(value, _)| value)
    }

    /// The values of the orders that have this name, which are then forgotten.
    pub fn take_orders(&self, name: &str) -> Vec<Value> {
        let taken = self.orders(name);
        (self.orders.borrow_mut()).retain(|(order, _)| order.get(name).is_none());
        taken.into_iter().map(|(value, _)| value).collect()
    }

    pub fn forget_orders(&self) {
        self.orders.take();
    }
}

impl Browser for FakeBrowser {
    fn order(&self, order: Order, bytes: &[u8]) {
        match order {
            Order::Remove(name) => drop(self.profile.records.borrow_mut().remove(name)),
            Order::Unlock(name) => self.profile.locks.borrow_mut().retain(|held| held != name),
            _ => {}
        }
        // Pictures would soon fill the memory.
        let is_picture = matches!(order, Order::Paint { .. });
        let bytes = if is_picture { &[] } else { bytes };
        let json = serde_json::to_value(order).unwrap();
        self.orders.borrow_mut().push((json, bytes.to_vec()));
    }

    fn entropy(&self) -> u32 {
        self.profile.entropy.update(|last| last + 1);
        self.profile.entropy.get()
    }

    fn now(&self) -> UnixMillis {
        self.profile.clock.update(|last| last + 1);
        self.profile.clock.get()
    }

    fn local_time(&self, moment: UnixMillis) -> Option<LocalTime> {
        Some(LocalTime {
            year: 1970,
            month: 1,
            day: 1,
            seconds: (moment / 1000) as u32,
        })
    }

    fn stored_names(&self) -> Vec<String> {
        self.profile.records.borrow().keys().cloned().collect()
    }

    fn stored(&self, name: &str) -> Option<Vec<u8>> {
        self.profile.records.borrow().get(name).cloned()
    }

    fn store(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        if let Some(error) = self.profile.refusal.get() {
            return Err(error);
        }
        let mut records = self.profile.records.borrow_mut();
        records.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn lock(&self, name: &str) -> bool {
        let mut locks = self.profile.locks.borrow_mut();
        if locks.iter().any(|held| held == name) {
            return false;
        }
        locks.push(name.to_owned());
        true
    }
}
