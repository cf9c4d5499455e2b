//! What is known of a Python value.

use std::rc::Rc;

use crate::scripts::flow::{self, Scope};
use crate::scripts::text::{HOLE, Taint, Text};

/// A larger or deeper collection becomes unknown.
const MOST_WEIGHT: usize = 4096;
const MOST_DEPTH: usize = 16;

#[derive(Clone, PartialEq)]
pub enum Value {
    Unknown(Taint),
    Unset,
    Nothing,
    /// Booleans too.
    Number(f64),
    /// Bytes too.
    Text(Rc<Text>),
    Path(Rc<Text>),
    List(Rc<Items>),
    /// Keys and values in turn.
    Dict(Rc<Items>),
    /// So many numbers. `u64::MAX` for no end.
    Range(u64),
    /// Something imported or built in, by its full name.
    Name(Rc<str>),
    /// What a call to a name made, and the file or URL that it is about.
    Object(Rc<str>, Rc<Text>),
    /// A method, with its receiver as the one item.
    Bound(Rc<str>, Rc<Items>),
    /// A function, a list of arguments and a dict of keywords.
    Partial(Rc<Items>),
    /// One of the script's own, by its place among them.
    Function(usize),
    /// A class of the script's own, or an instance of it.
    Class(Scope),
}

#[derive(PartialEq)]
pub struct Items {
    pub values: Vec<Value>,
    /// Set if only so many come first for sure. The rest are samples of what follows.
    pub sure: Option<usize>,
    taint: Taint,
    weight: usize,
    depth: usize,
}

impl Value {
    pub const UNKNOWN: Self = Self::Unknown(Taint::NONE);

    pub fn list(values: impl IntoIterator<Item = Self>) -> Self {
        Self::holding(Self::List, values.into_iter().collect(), None)
    }

    /// A list of any length, of values like this one.
    pub fn many(sample: Self) -> Self {
        Self::holding(Self::List, vec![sample], Some(0))
    }

    pub fn holding(make: impl FnOnce(Rc<Items>) -> Self, values: Vec<Self>, sure: Option<usize>) -> Self {
        let taint = values.iter().fold(Taint::NONE, |taint, value| taint.and(value.taint()));
        let weight = values.iter().map(Self::weight).sum::<usize>() + 1;
        let depth =
            values.iter().filter_map(Self::items).map(|items| items.depth + 1).max().unwrap_or_default();
        if weight > MOST_WEIGHT || depth > MOST_DEPTH {
            return Self::Unknown(taint);
        }
        make(Rc::new(Items { values, sure, taint, weight, depth }))
    }

    pub fn path(text: Text) -> Self {
        Self::Path(text.into())
    }

    fn items(&self) -> Option<&Items> {
        match self {
            Self::List(items) | Self::Dict(items) | Self::Bound(_, items) | Self::Partial(items) => {
                Some(items)
            }
            _ => None,
        }
    }

    /// The work of copying or comparing this, in steps.
    pub fn weight(&self) -> usize {
        match self {
            Self::Text(text) | Self::Path(text) | Self::Object(_, text) => 1 + text.as_str().len() / 32,
            _ => self.items().map_or(1, |items| items.weight),
        }
    }

    pub fn taint(&self) -> Taint {
        match self {
            Self::Unknown(taint) => *taint,
            Self::Text(text) | Self::Path(text) => text.taint,
            Self::Name(name) if &**name == "os.environ" => Taint::ENVIRONMENT,
            _ => self.items().map_or(Taint::NONE, |items| items.taint),
        }
    }

    /// This, as found under a name that says that it is a secret.
    pub fn secret(self) -> Self {
        match self {
            Self::Unknown(taint) => Self::Unknown(taint.and(Taint::SECRET)),
            Self::Text(text) if !text.as_str().is_empty() => {
                Text::join([&*text, &Text::empty(Taint::SECRET)], "").into()
            }
            Self::Object(..) => Self::Unknown(Taint::SECRET),
            _ => self,
        }
    }

    /// As `str` gives it.
    pub fn text(&self) -> Text {
        match self {
            Self::Text(text) | Self::Path(text) => Text::clone(text),
            Self::Number(number) => number.to_string().into(),
            _ => Text::tainted(self.taint()),
        }
    }

    /// The string, if this is one and all of it is known.
    pub fn known(&self) -> Option<&str> {
        if let Self::Text(text) = self { text.known() } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    #[expect(clippy::cast_possible_truncation, reason = "the cast saturates")]
    pub fn integer(&self) -> Option<i64> {
        self.number().map(|number| number as i64)
    }

    pub fn count(&self) -> Option<u64> {
        self.integer()?.try_into().ok()
    }

    /// The items, if this is a list and they are all in their places.
    pub fn exact(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) if items.sure.is_none() => Some(&items.values),
            _ => None,
        }
    }

    pub fn is_callable(&self) -> bool {
        matches!(self, Self::Name(_) | Self::Function(_) | Self::Partial(_) | Self::Bound(..))
    }

    pub fn truth(&self) -> Option<bool> {
        match self {
            Self::Nothing => Some(false),
            Self::Number(number) => Some(*number != 0.0),
            _ => self.known().map(|text| !text.is_empty()),
        }
    }

    /// Values that iterating over this may give.
    pub fn samples(&self) -> Vec<Self> {
        match self {
            Self::List(items) if !items.values.is_empty() => items.values.clone(),
            Self::Dict(items) if !items.values.is_empty() => {
                items.values.iter().step_by(2).cloned().collect()
            }
            Self::Text(text) if text.known().is_some_and(|text| (1..=256).contains(&text.len())) => {
                text.as_str().chars().map(|c| text.with(c).into()).collect()
            }
            Self::Name(_) => vec![Self::UNKNOWN],
            _ => vec![Self::Unknown(self.taint())],
        }
    }

    /// How often a loop over this is known to go round.
    pub fn rounds(&self) -> u64 {
        if let Self::Range(count) = self {
            *count
        } else {
            self.exact().map_or(1, |items| items.len() as u64)
        }
    }

    /// This list, and then `other`.
    pub fn extended(&self, other: &Self) -> Self {
        let Self::List(items) = self else { return Self::Unknown(self.taint().and(other.taint())) };
        let (more, sure) = match other {
            Self::List(more) => (more.values.clone(), more.sure),
            _ => (vec![Self::Unknown(other.taint())], Some(0)),
        };
        let sure = items.sure.or(sure.map(|sure| items.values.len() + sure));
        let fresh =
            more.into_iter().filter(|value| items.sure.is_none() || items.values.last() != Some(value));
        Self::holding(Self::List, items.values.iter().cloned().chain(fresh).collect(), sure)
    }
}

impl From<Text> for Value {
    fn from(text: Text) -> Self {
        Self::Text(text.into())
    }
}

impl flow::Value for Value {
    fn unknown() -> Self {
        Self::UNKNOWN
    }

    fn unset() -> Self {
        Self::Unset
    }

    fn widened(&self, before: &Self) -> Option<Self> {
        match (self, before) {
            (Self::Number(_), _) => Some(Self::UNKNOWN),
            (Self::Text(now), Self::Text(before)) if now.as_str().contains(before.as_str()) => {
                Some(Text::clone(now).followed_by(HOLE.encode_utf8(&mut [0; 4])).into())
            }
            (Self::List(now), Self::List(before)) => {
                let sure =
                    before.sure.unwrap_or(before.values.len()).min(now.sure.unwrap_or(now.values.len()));
                Some(Self::holding(Self::List, now.values.clone(), Some(sure)))
            }
            _ => None,
        }
    }
}

/// The arguments of a call.
#[derive(Clone, Default)]
pub struct Arguments {
    pub positional: Vec<Value>,
    pub keywords: Vec<(String, Value)>,
    /// There may be more, which are not known.
    pub open: bool,
}

impl Arguments {
    pub fn of(positional: impl IntoIterator<Item = Value>) -> Self {
        Self { positional: positional.into_iter().collect(), ..Self::default() }
    }

    pub fn unknown() -> Self {
        Self { open: true, ..Self::default() }
    }

    pub fn keyword(&self, names: &str) -> Option<&Value> {
        self.keywords
            .iter()
            .rev()
            .find(|(name, _)| crate::scripts::among(name, names))
            .map(|(_, value)| value)
    }

    /// The argument at this place, or under one of these names.
    pub fn get(&self, at: usize, names: &str) -> Option<&Value> {
        self.positional.get(at).or_else(|| self.keyword(names)).or(self.open.then_some(&Value::UNKNOWN))
    }

    pub fn value(&self, at: usize, names: &str) -> Value {
        self.get(at, names).cloned().unwrap_or(Value::UNKNOWN)
    }

    pub fn text(&self, at: usize, names: &str) -> Text {
        self.get(at, names).map_or_else(Text::unknown, Value::text)
    }

    pub fn all(&self) -> impl Iterator<Item = &Value> {
        self.positional.iter().chain(self.keywords.iter().map(|(_, value)| value))
    }

    pub fn taint(&self) -> Taint {
        self.all().fold(Taint::NONE, |taint, value| taint.and(value.taint()))
    }

    /// Adds what `**dict` gives.
    pub fn spread(&mut self, dict: &Value) {
        let Value::Dict(items) = dict else { return self.open = true };
        for pair in items.values.chunks_exact(2) {
            match pair[0].known() {
                Some(name) => self.keywords.push((name.to_owned(), pair[1].clone())),
                None => self.open = true,
            }
        }
    }

    pub fn keywords_as_dict(&self) -> Value {
        let pairs = self.keywords.iter().flat_map(|(name, value)| [Text::from(name).into(), value.clone()]);
        let unknown = self.open.then_some([Value::UNKNOWN, Value::UNKNOWN]);
        Value::holding(Value::Dict, pairs.chain(unknown.into_iter().flatten()).collect(), None)
    }
}
