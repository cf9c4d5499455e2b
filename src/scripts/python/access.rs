//! Reading and assigning names, attributes and items.

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;

use super::value::{Arguments, Value};
use super::{Interpreter, fold};
use crate::scripts::effect::Effect;
use crate::scripts::flow::{self, Scope, Walker};
use crate::scripts::secrets::is_secret_name;
use crate::scripts::text::{Taint, Text};
use crate::scripts::{among, flow::Value as _};

/// The builtins that are modelled, which a star import is taken not to replace.
const BUILTINS: &str = "__import__ bytearray bytes chr compile dict enumerate eval exec exit filter float format getattr \
    globals input int iter len list locals map open print quit range repr reversed set setattr sorted str sum tuple vars zip";

/// Modules that lead to every effect, so that an unknown attribute of theirs may be anything.
pub const POTENT_MODULES: &str = "builtins os subprocess shutil socket sys importlib pty ctypes";

/// A longer dotted name is not one that is modelled.
const LONGEST_NAME: usize = 128;

impl<'i> Interpreter<'i, '_> {
    pub(super) fn module(name: &str) -> Value {
        Value::Name(match name {
            "posix" | "nt" => "os".into(),
            "posixpath" => "os.path".into(),
            "__builtins__" | "__builtin__" => "builtins".into(),
            "_io" | "_socket" | "_pickle" => name[1..].into(),
            _ => name.into(),
        })
    }

    pub(super) fn look_up(&mut self, name: &str) -> Value {
        let is_builtin = || among(name, BUILTINS);
        let mut values = Vec::new();
        for &scope in self.frame.scopes.iter().rev() {
            let Some(found) = self.flow.get(scope, name) else { continue };
            if values.is_empty() && !found.contains(&Value::Unset) {
                return secret_if(is_secret_name(name), self.flow.choose(name, &found));
            }
            values.extend(found.iter().filter(|value| **value != Value::Unset).cloned());
        }
        // A name that the script may not have bound may be a builtin, or left by an earlier run.
        if values.is_empty() || is_builtin() || among(name, POTENT_MODULES) {
            if name == "__file__" || is_secret_name(name) {
                values.push(Value::UNKNOWN);
            } else if self.star_imports.is_empty()
                || is_builtin()
                || name.starts_with("__")
                || among(name, POTENT_MODULES)
            {
                values.push(Self::module(name));
            } else {
                self.analysis.spend(self.star_imports.len() * 32);
                values.extend(
                    self.star_imports.iter().map(|module| Value::Name(format!("{module}.{name}").into())),
                );
            }
        }
        secret_if(is_secret_name(name), self.flow.choose(name, &values))
    }

    pub(super) fn bind(&mut self, name: &str, value: Value) {
        self.bind_any(name, vec![value]);
    }

    pub(super) fn bind_any(&mut self, name: &str, values: Vec<Value>) {
        let scope =
            self.frame.outer_names.get(name).or(self.frame.scopes.last()).copied().unwrap_or_default();
        self.flow.set(scope, name, values);
    }

    /// Changes a list or a dict in place, in whichever scope holds it.
    pub(super) fn mutate(&mut self, target: &'i Expr, value: Value) {
        match target {
            Expr::Name(name) => {
                let holder =
                    self.frame.scopes.iter().rev().find(|&&scope| self.flow.get(scope, &name.id).is_some());
                holder
                    .copied()
                    .into_iter()
                    .for_each(|scope| self.flow.set(scope, name.id.as_str(), [value.clone()]));
            }
            Expr::Attribute(_) | Expr::Subscript(_) => drop(self.deeper(|this| this.assign(target, value))),
            _ => {}
        }
    }

    pub(super) fn declare_nonlocal(&mut self, name: &'i str) {
        let mut outer = self.frame.scopes.iter().rev().skip(1);
        if let Some(&scope) = outer.find(|&&scope| self.flow.get(scope, name).is_some()) {
            self.frame.outer_names.insert(name, scope);
        }
    }

    pub(super) fn delete(&mut self, target: &'i Expr) {
        match target {
            Expr::Name(name) => self.bind(&name.id, Value::Unset),
            _ => drop(self.each_way(|this| this.assign(target, Value::UNKNOWN))),
        }
    }

    pub(super) fn assign(&mut self, target: &'i Expr, value: Value) {
        match target {
            Expr::Name(name) => self.bind(&name.id, value),
            Expr::Tuple(ast::ExprTuple { elts, .. }) | Expr::List(ast::ExprList { elts, .. }) => {
                let items = value
                    .exact()
                    .filter(|items| items.len() == elts.len() && !elts.iter().any(Expr::is_starred_expr));
                for (at, target) in elts.iter().enumerate() {
                    let item = items.map_or_else(|| Value::Unknown(value.taint()), |items| items[at].clone());
                    self.deeper(|this| this.assign(target, item));
                }
                if items.is_none() {
                    value.samples().iter().for_each(|item| self.escape(item));
                }
            }
            Expr::Starred(node) => self.assign(&node.value, value),
            Expr::Attribute(node) => match self.evaluate(&node.value) {
                Value::Class(scope) => self.set_attribute(scope, &node.attr, value),
                _ => self.escape(&value),
            },
            Expr::Subscript(node) => {
                let (container, key) = (self.evaluate(&node.value), self.evaluate(&node.slice));
                self.point_at(node);
                match (&container, key.known()) {
                    (Value::Dict(items), _) => {
                        let pairs = items
                            .values
                            .chunks_exact(2)
                            .filter(|pair| pair[0] != key || key.known().is_none() && pair[1] != value);
                        let pairs = pairs.flatten().cloned().chain([key.clone(), value.clone()]).collect();
                        self.mutate(&node.value, Value::holding(Value::Dict, pairs, None));
                    }
                    (Value::List(_), _) => {
                        self.mutate(
                            &node.value,
                            Value::holding(Value::List, [container.samples(), vec![value]].concat(), Some(0)),
                        );
                    }
                    (Value::Name(name), Some(key)) if &**name == "os.environ" => {
                        self.analysis.set_variable(key, &value.text(), true);
                    }
                    (Value::Name(name), Some(key)) if &**name == "globals()" => self.bind(key, value),
                    _ => self.escape(&value),
                }
            }
            _ => drop(self.evaluate(target)),
        }
    }

    /// All instances of a class share their attributes, so an assignment adds to what one may hold.
    pub(super) fn set_attribute(&mut self, class: Scope, name: &str, value: Value) {
        let mut values = self.flow.get(class, name).map(|values| values.to_vec()).unwrap_or_default();
        let widened = values.first().and_then(|before| value.widened(before));
        flow::merge(&mut values, &[value].into_iter().chain(widened).collect::<Vec<_>>());
        self.flow.set(class, name, values);
    }

    /// Lets go of a value that can no longer be followed. If it is a function, anything may call it.
    pub(super) fn escape(&mut self, value: &Value) {
        if value.is_callable() {
            self.maybe(|this| drop(this.call(value, &Arguments::unknown())));
        }
    }

    pub(super) fn attribute(&mut self, object: &Value, name: &str) -> Value {
        if among(name, "__subclasses__ __globals__ __builtins__ f_builtins f_globals")
            && !matches!(object, Value::Name(_))
        {
            self.analysis.effect(Effect::Unknown("it reaches into the interpreter"));
        }
        let value = match object {
            _ if name == "__call__" => object.clone(),
            Value::Name(module) => self.member(module, name),
            Value::Class(scope) => self.class_attribute(*scope, *scope, name).unwrap_or(Value::UNKNOWN),
            Value::Path(path) if name == "parent" => Value::path(path.parent()),
            Value::Path(path) if name == "name" => path.with(path.file_name()).into(),
            Value::Object(_, target) if name == "name" => Value::Text(target.clone()),
            Value::Object(..) if among(name, "stdin buffer") => object.clone(),
            Value::Unknown(_) | Value::Object(..) if is_secret_name(name) => Value::UNKNOWN,
            _ => Value::holding(|receiver| Value::Bound(name.into(), receiver), vec![object.clone()], None),
        };
        secret_if(is_secret_name(name), value)
    }

    fn member(&mut self, module: &str, name: &str) -> Value {
        match (module, name) {
            ("sys", "argv") => self.argv.clone(),
            ("sys", "executable") => Text::from("python").into(),
            ("os" | "os.path", "sep") => Text::from("/").into(),
            ("os", "devnull") => Text::from("/dev/null").into(),
            ("os", "environb") => Value::Name("os.environ".into()),
            ("builtins", _) if name != "__dict__" => Self::module(name),
            (_, "__self__") if !module.contains('.') => Self::module("builtins"),
            // Modules import one another: `shutil.os` is `os`.
            _ if name == "__builtins__"
                || (among(name, POTENT_MODULES) && module != "socket" && module != "asyncio") =>
            {
                Self::module(name)
            }
            _ if module.len() > LONGEST_NAME || is_secret_name(name) && !name.starts_with("get") => {
                Value::UNKNOWN
            }
            _ => Value::Name(format!("{module}.{name}").into()),
        }
    }

    pub(super) fn class_attribute(&mut self, instance: Scope, class: Scope, name: &str) -> Option<Value> {
        let Some(values) = self.flow.get(class, name) else {
            return self.bases.get(&class)?.clone().iter().find_map(|base| match base {
                Value::Class(base) => self.deeper(|this| this.class_attribute(instance, *base, name))?,
                Value::Name(base) if name != "__init__" => {
                    Some(self.attribute(&Value::Object(base.clone(), Text::unknown().into()), name))
                }
                _ => None,
            });
        };
        let values: Vec<Value> = values.iter().filter(|value| **value != Value::Unset).cloned().collect();
        Some(match self.flow.choose((class, name), &values) {
            method @ Value::Function(at) if self.functions.takes_self(at) => {
                let parts = vec![
                    method,
                    Value::list([Value::Class(instance)]),
                    Arguments::default().keywords_as_dict(),
                ];
                Value::holding(Value::Partial, parts, None)
            }
            value => value,
        })
    }

    pub(super) fn subscript(&mut self, node: &'i ast::ExprSubscript) -> Value {
        let container = self.evaluate(&node.value);
        if let Expr::Slice(slice) = &*node.slice {
            return fold::slice(&container, &self.bounds(slice));
        }
        let key = self.evaluate(&node.slice);
        self.point_at(node);
        let candidates = self.items(&container, &key);
        self.flow.choose(node.range(), &candidates)
    }

    /// What `container[key]` may be.
    pub(super) fn items(&mut self, container: &Value, key: &Value) -> Vec<Value> {
        let mut items = match (container, key.known()) {
            (Value::Name(name), _) if &**name == "os.environ" => {
                // An unknown name may be any of them, as when a loop goes through them all.
                return vec![
                    key.known()
                        .map_or(Value::Unknown(Taint::ENVIRONMENT), |key| self.analysis.variable(key).into()),
                ];
            }
            (Value::Name(name), Some(key)) if &**name == "sys.modules" => vec![Self::module(key)],
            (Value::Name(name), Some(key)) if &**name == "globals()" => vec![self.look_up(key)],
            (Value::Name(name), _) if &**name == "builtins" || name.ends_with(".__dict__") => {
                vec![self.get_attribute(&Value::Name(name.trim_end_matches(".__dict__").into()), key)]
            }
            (Value::Dict(items), _) => {
                let may_match = |own: &Value| own == key || own.truth().is_none() || key.truth().is_none();
                items
                    .values
                    .chunks_exact(2)
                    .filter(|pair| may_match(&pair[0]))
                    .map(|pair| pair[1].clone())
                    .collect()
            }
            (Value::List(_) | Value::Text(_), _) => {
                let samples = container.samples();
                let is_sure = |at: &i64| match container {
                    Value::List(items) => {
                        items.sure.is_none_or(|sure| usize::try_from(*at).is_ok_and(|at| at < sure))
                    }
                    _ => container.known().is_some(),
                };
                let at = key.integer().filter(is_sure).and_then(|at| fold::position(at, samples.len()));
                at.and_then(|at| samples.get(at).cloned()).map_or(samples, |item| vec![item])
            }
            _ => vec![Value::Unknown(Taint { foreign: container.taint().foreign, ..Taint::NONE })],
        };
        if let (Value::Unknown(taint), Some(key)) = (container, key.known())
            && *taint == Taint::ENVIRONMENT
        {
            items = vec![self.analysis.variable(key).into()];
        }
        items.dedup();
        items.into_iter().map(|item| secret_if(key.known().is_some_and(is_secret_name), item)).collect()
    }

    /// `getattr`.
    pub(super) fn get_attribute(&mut self, object: &Value, name: &Value) -> Value {
        match (object, name.known()) {
            (_, Some(name)) => self.attribute(object, name),
            (Value::Name(module), None) if among(module, POTENT_MODULES) => {
                self.analysis.effect(Effect::Unknown("the function is chosen at run time"));
                Value::UNKNOWN
            }
            _ => Value::UNKNOWN,
        }
    }
}

fn secret_if(is_secret: bool, value: Value) -> Value {
    if is_secret { value.secret() } else { value }
}
