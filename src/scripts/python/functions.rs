//! The script's own functions and classes. A call is followed into the function, with its arguments.

use std::rc::Rc;

use foldhash::HashMap;
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

use super::value::{Arguments, Value};
use super::{Counts, Frame, Interpreter};
use crate::scripts::analysis::Origin;
use crate::scripts::effect::Effect;
use crate::scripts::flow::{Scope, Walker};
use crate::scripts::text::Text;

/// A function is followed with its real arguments until this many of its bytes have been walked.
const FUNCTION_BYTES: usize = 8 << 10;
/// Or for this many calls, if that is more.
const FUNCTION_CALLS: usize = 2;
const MOST_CALL_DEPTH: usize = 8;

#[derive(Default)]
pub(super) struct Functions<'i> {
    /// One for each time that a definition is reached, since each has its own enclosing scopes.
    closures: Vec<Rc<Closure<'i>>>,
    /// By the address of the definition.
    walks: HashMap<usize, Walks>,
    /// Those with calls that could not be followed.
    owed: Vec<usize>,
    depth: usize,
}

struct Closure<'i> {
    definition: usize,
    parameters: Option<&'i ast::Parameters>,
    defaults: Vec<Option<Value>>,
    body: Body<'i>,
    bytes: usize,
    scopes: Vec<Scope>,
    origin: Origin,
    class: Option<Scope>,
}

#[derive(Clone, Copy)]
enum Body<'i> {
    Block(&'i [Stmt]),
    Expression(&'i Expr),
}

#[derive(Clone, Copy, Default)]
struct Walks {
    count: usize,
    /// It has been walked with unknown arguments.
    blind: bool,
    /// The counts at its call, while it is running.
    running: Option<Counts>,
}

impl Functions<'_> {
    pub fn takes_self(&self, at: usize) -> bool {
        self.closures[at].class.is_some()
    }
}

impl<'i> Interpreter<'i, '_> {
    pub(super) fn define_function(&mut self, node: &'i ast::StmtFunctionDef) {
        let is_static = |decorator: &ast::Decorator| {
            decorator.expression.as_name_expr().is_some_and(|name| name.id == "staticmethod")
        };
        let functions = self.each_way(|this| {
            node.returns.iter().for_each(|annotation| drop(this.evaluate(annotation)));
            this.closure(
                node,
                Some(&node.parameters),
                Body::Block(&node.body),
                !node.decorator_list.iter().any(is_static),
            )
        });
        self.decorate(&node.decorator_list);
        self.bind_any(&node.name, functions.into_vec());
    }

    pub(super) fn define_lambda(&mut self, node: &'i ast::ExprLambda) -> Value {
        self.closure(node, node.parameters.as_deref(), Body::Expression(&node.body), false)
    }

    fn closure<N: Ranged>(
        &mut self,
        node: &N,
        parameters: Option<&'i ast::Parameters>,
        body: Body<'i>,
        takes_self: bool,
    ) -> Value {
        for parameter in parameters.into_iter().flatten() {
            parameter.annotation().into_iter().for_each(|annotation| drop(self.evaluate(annotation)));
        }
        let named = || parameters.into_iter().flat_map(ast::Parameters::iter_non_variadic_params);
        let defaults =
            named().map(|parameter| parameter.default().map(|value| self.evaluate(value))).collect();
        // A method does not see the names of its class.
        let (classes, scopes): (Vec<Scope>, _) =
            self.frame.scopes.iter().partition(|scope| self.bases.contains_key(scope));
        self.functions.closures.push(Rc::new(Closure {
            definition: std::ptr::from_ref(node).addr(),
            parameters,
            defaults,
            body,
            bytes: node.range().len().into(),
            scopes,
            origin: self.analysis.origin,
            class: classes.last().copied().filter(|_| takes_self),
        }));
        Value::Function(self.functions.closures.len() - 1)
    }

    /// A decorator is taken to leave what it decorates as it is.
    fn decorate(&mut self, decorators: &'i [ast::Decorator]) {
        for decorator in decorators {
            self.each_way(|this| {
                let decorator = this.evaluate(&decorator.expression);
                this.escape(&decorator);
            });
        }
    }

    pub(super) fn define_class(&mut self, node: &'i ast::StmtClassDef) {
        let mut bases: Vec<Value> = node.bases().iter().flat_map(|base| self.values(base)).collect();
        bases.retain(|base| *base != Value::Name("object".into()));
        node.keywords().iter().for_each(|keyword| drop(self.values(&keyword.value)));
        let scope = self.flow.open_scope();
        self.bases.insert(scope, bases);
        self.frame.scopes.push(scope);
        self.block(&node.body);
        self.frame.scopes.pop();
        self.decorate(&node.decorator_list);
        self.bind(&node.name, Value::Class(scope));
    }

    pub(super) fn instantiate(&mut self, class: Scope, arguments: &Arguments) -> Value {
        if let Some(initialise) = self.class_attribute(class, class, "__init__") {
            drop(self.call(&initialise, arguments));
        } else {
            for (name, value) in &arguments.keywords {
                self.set_attribute(class, name, value.clone());
            }
            self.unknown_call("", arguments);
        }
        Value::Class(class)
    }

    /// Walks, with unknown arguments, the functions that something which is not followed may call.
    pub(super) fn call_the_uncalled(&mut self) {
        let (mut waiting, mut known) = (Vec::new(), 0);
        loop {
            // Callers tend to follow the functions that they call, and `__init__` to precede other methods.
            let fresh = std::mem::replace(&mut known, self.functions.closures.len())..known;
            let (methods, functions): (Vec<usize>, Vec<usize>) =
                fresh.partition(|&at| self.functions.takes_self(at));
            waiting.extend(functions.into_iter().chain(methods.into_iter().rev()));
            let next = waiting
                .pop()
                .map(|at| (at, false))
                .or_else(|| self.functions.owed.pop().map(|at| (at, true)));
            let Some((at, owed)) = next.filter(|_| self.analysis.spend(0)) else { return };

            let closure = Rc::clone(&self.functions.closures[at]);
            let walks = self.functions.walks.entry(closure.definition).or_default();
            if !walks.blind && (owed || walks.count == 0) {
                walks.blind = true;
                let arguments = Arguments { open: true, ..Arguments::of(closure.class.map(Value::Class)) };
                self.maybe(|this| drop(this.walk_function(&closure, &arguments)));
            }
        }
    }

    pub(super) fn call_function(&mut self, at: usize, arguments: &Arguments) -> Value {
        let closure = Rc::clone(&self.functions.closures[at]);
        let walks = self.functions.walks.entry(closure.definition).or_default();
        let spawned = |then: Counts| self.counts.forks > then.forks || self.counts.workers > then.workers;
        let is_bomb =
            walks.running.is_some_and(spawned) && closure.parameters.is_none_or(ast::Parameters::is_empty);
        let is_spent = walks.count >= FUNCTION_CALLS && walks.count * closure.bytes > FUNCTION_BYTES;
        if walks.running.is_none() && !is_spent && self.functions.depth < MOST_CALL_DEPTH {
            let returned = self.walk_function(&closure, arguments);
            return self.flow.choose((closure.definition, arguments.positional.len()), &returned);
        }
        self.functions.owed.push(at);
        if is_bomb {
            self.analysis.effect(Effect::ForksForever);
        }
        self.unknown_call("", arguments);
        Value::UNKNOWN
    }

    fn walk_function(&mut self, closure: &Closure<'i>, arguments: &Arguments) -> Vec<Value> {
        let walks = self.functions.walks.entry(closure.definition).or_default();
        walks.count += 1;
        walks.running = Some(self.counts);
        let scopes = closure.scopes.iter().copied().chain([self.flow.open_scope()]).collect();
        let caller = std::mem::replace(&mut self.frame, Frame { scopes, ..Frame::default() });
        let (place, returns) = (self.analysis.visit(closure.origin), self.counts.returns);
        self.functions.depth += 1;

        closure
            .parameters
            .into_iter()
            .for_each(|parameters| self.bind_parameters(parameters, closure, arguments));
        match closure.body {
            Body::Block(body) => self.block(body),
            Body::Expression(body) => self.frame.returned = self.values(body).into_vec(),
        }

        self.functions.depth -= 1;
        self.counts.returns = returns;
        self.analysis.leave(place);
        self.functions.walks.entry(closure.definition).or_default().running = None;
        // Which of several numbers it returns is rarely worth walking the caller again for.
        let mut returned = std::mem::replace(&mut self.frame, caller).returned;
        if returned.len() > 1 {
            let is_dull = |value: &Value| matches!(value, Value::Number(_) | Value::Nothing);
            returned.retain(|value| !is_dull(value));
        }
        returned
    }

    fn bind_parameters(
        &mut self,
        parameters: &'i ast::Parameters,
        closure: &Closure<'i>,
        arguments: &Arguments,
    ) {
        let by_place = parameters.posonlyargs.len() + parameters.args.len();
        let mut rest = arguments.clone();
        for (at, (parameter, default)) in
            parameters.iter_non_variadic_params().zip(&closure.defaults).enumerate()
        {
            let name = parameter.name().as_str();
            let given =
                arguments.positional.get(at).filter(|_| at < by_place).or_else(|| arguments.keyword(name));
            let unknown = (arguments.open || default.is_none()).then_some(Value::UNKNOWN);
            let default = default.iter().filter(|default| {
                !arguments.open || matches!(default, Value::Text(_) | Value::Name(_) | Value::Path(_))
            });
            self.bind_any(
                name,
                given.map_or_else(|| default.cloned().chain(unknown).collect(), |given| vec![given.clone()]),
            );
            rest.keywords.retain(|(keyword, _)| keyword != name);
            self.analysis.spend(arguments.keywords.len() * 8);
        }
        if let Some(parameter) = &parameters.vararg {
            let extra = Value::list(arguments.positional.iter().skip(by_place).cloned());
            self.bind(
                &parameter.name,
                if arguments.open { extra.extended(&Text::unknown().into()) } else { extra },
            );
        }
        if let Some(parameter) = &parameters.kwarg {
            self.bind(&parameter.name, rest.keywords_as_dict());
        }
    }
}
