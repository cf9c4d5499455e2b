//! Shell variables. A scalar is an array of one.

use std::rc::Rc;

use super::shell::Shell;
use super::syntax::{Assigned, Assignment, is_name_char};
use crate::scripts::effect::Effect;
use crate::scripts::flow::{Flow, Scope, Value};
use crate::scripts::secrets;
use crate::scripts::text::{HOLE, Taint, Text};

#[derive(Clone, PartialEq)]
pub enum Variable {
    /// The script has not assigned it, so it has whatever the environment gives it.
    Unset,
    Items(Rc<[Text]>),
}

impl From<Text> for Variable {
    fn from(text: Text) -> Self {
        Self::Items(Rc::new([text]))
    }
}

impl From<&[Text]> for Variable {
    fn from(items: &[Text]) -> Self {
        Self::Items(items.into())
    }
}

impl Value for Variable {
    fn unknown() -> Self {
        Text::unknown().into()
    }

    fn unset() -> Self {
        Self::Unset
    }

    fn widened(&self, before: &Self) -> Option<Self> {
        let (Self::Items(now), Self::Items(before)) = (self, before) else { return None };
        match (&now[..], &before[..]) {
            ([now], [_]) if now.as_str().parse::<i64>().is_ok() => Some(Self::unknown()),
            ([now], [before]) => (now.as_str().contains(before.as_str()) && !before.as_str().is_empty())
                .then(|| now.clone().followed_by(HOLE.encode_utf8(&mut [0; 4])).into()),
            _ => Some(Self::Items(now.iter().cloned().chain([Text::unknown()]).collect())),
        }
    }
}

impl Shell<'_, '_> {
    fn scope_of(&self, name: &str) -> Scope {
        let declared = self.scopes.iter().rev().find(|&&scope| self.flow.get(scope, name).is_some());
        declared.copied().unwrap_or(Flow::<Variable>::GLOBAL)
    }

    /// The variable's items, if the script has assigned it.
    pub fn assigned(&mut self, name: &str) -> Option<Rc<[Text]>> {
        let values = self.flow.get(self.scope_of(name), name)?;
        let Variable::Items(items) = self.flow.choose(name, &values) else { return None };
        let paid = self.analysis.spend(items.iter().map(|item| item.as_str().len() + 16).sum());
        Some(if paid { items } else { Rc::new([Text::unknown()]) })
    }

    pub fn list_variable(&mut self, name: &str) -> Vec<Text> {
        self.assigned(name).map_or_else(|| vec![self.analysis.variable(name)], |items| items.to_vec())
    }

    pub fn variable(&mut self, name: &str) -> Text {
        if let Ok(position @ 1..) = name.parse::<usize>() {
            return item(self.assigned("@").as_deref(), position - 1);
        }
        match (self.assigned(name), name) {
            (Some(items), _) => item(Some(&items), 0),
            (None, "IFS") => " \t\n".into(),
            (None, "0") => super::builtins::ITSELF.into(),
            (None, _) => self.analysis.variable(name),
        }
    }

    pub fn number(&mut self, name: &str) -> Option<i64> {
        self.variable(name).as_str().parse().ok()
    }

    pub fn assign(&mut self, name: &str, value: impl Into<Variable>) {
        self.assign_any(name, vec![value.into()]);
    }

    pub fn assign_any(&mut self, name: &str, values: Vec<Variable>) {
        self.flow.set(self.scope_of(name), name, values);
    }

    pub fn declare(&mut self, name: &str) {
        let scope = self.scopes[self.scopes.len() - 1];
        if self.flow.get(scope, name).is_none() {
            self.flow.set(scope, name, [Variable::unknown()]);
        }
    }

    pub fn assignment(&mut self, assignment: &Assignment, local: bool, export: bool) {
        let Assignment { name, index, append, value } = assignment;
        let mut items = match value {
            Assigned::Scalar(word) => vec![self.text(word)],
            Assigned::Array(words) => self.fields(words),
        };
        if let Some(index) = index {
            self.text(index);
            // Which item is replaced is not followed, so the array holds this one among unknown ones.
            items.insert(0, Text::unknown());
        } else if *append {
            let earlier = self.list_variable(name);
            items = match value {
                Assigned::Scalar(_) => vec![Text::join(earlier.iter().take(1).chain(&items), "")],
                Assigned::Array(_) => [earlier, items].concat(),
            };
        }
        if local {
            self.declare(name);
        }
        self.assign_items(name, items, export);
    }

    pub fn assign_items(&mut self, name: &str, mut items: Vec<Text>, export: bool) {
        for item in &mut items {
            self.analysis.effect(Effect::Holds(item));
            self.check_subscript(item);
            if secrets::is_secret_name(name) && !item.as_str().is_empty() {
                item.taint = item.taint.and(Taint::SECRET);
            }
        }
        if let [value] = &items[..] {
            self.analysis.set_variable(name, value, export);
        }
        self.assign(name, &items[..]);
    }

    /// Arithmetic runs the commands in a subscript, even one that reaches it in quotes.
    pub fn check_subscript(&mut self, text: &Text) {
        let subscript = text.as_str().split_once('[').filter(|(name, _)| name.ends_with(is_name_char));
        let inside = subscript.and_then(|(_, rest)| rest.split_once(']')).unwrap_or_default().0;
        if inside.contains("$(") || inside.contains('`') {
            self.analysis.effect(Effect::Unknown("a subscript in a string holds a command"));
        }
    }

    /// Makes unknown the variables that an arithmetic expression may assign.
    pub fn forget_assigned(&mut self, expression: &str) {
        for name in super::arithmetic::assigned(expression) {
            self.assign(name, Text::unknown());
        }
    }
}

/// An item past a hole is unknown, since the hole may be any number of them.
pub fn item(items: Option<&[Text]>, at: usize) -> Text {
    match items {
        Some(items) if at < items.len() => items[at].clone(),
        Some(items) if items.last().is_none_or(|last| last.known().is_some()) => Text::default(),
        _ => Text::unknown(),
    }
}
