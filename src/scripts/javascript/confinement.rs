//! Whether a script can do nothing but call tools by name and handle their results.
//!
//! It must not reach `tools`, the global object or `Function` in any other way. So it may use only listed syntax and
//! listed globals, set no property, and read none whose name cannot be seen.

use oxc_ast::ast::{
    Argument, AssignmentTarget, BinaryOperator, Expression, ForStatementLeft, IdentifierReference,
    ObjectProperty, PropertyKind, SimpleAssignmentTarget, UnaryOperator, VariableDeclarationKind,
};
use oxc_ast::{AstKind, AstType};
use oxc_span::GetSpan;

use super::Doubt;
use super::tree::{Node, Tree, method};
use crate::scripts::among;

/// Syntax that needs no closer look.
#[rustfmt::skip]
const PLAIN: &[AstType] = {
    #[allow(clippy::enum_glob_use, reason = "the list is long")]
    use AstType::*;
    &[
        Program, Directive, BlockStatement, EmptyStatement, ExpressionStatement, IfStatement, ForStatement,
        WhileStatement, DoWhileStatement, BreakStatement, ContinueStatement, ReturnStatement, ThrowStatement,
        TryStatement, CatchClause, CatchParameter, VariableDeclarator, BindingIdentifier, ObjectPattern, ArrayPattern,
        AssignmentPattern, BindingRestElement, Function, ArrowFunctionExpression, FormalParameters, FormalParameter,
        FormalParameterRest, FunctionBody, CallExpression, AwaitExpression, ChainExpression, BinaryExpression,
        LogicalExpression, ConditionalExpression, SequenceExpression, ArrayExpression, ObjectExpression, SpreadElement,
        Elision, IdentifierName, TemplateLiteral, TemplateElement, StringLiteral, NumericLiteral, BooleanLiteral,
        NullLiteral, RegExpLiteral,
    ]
};

/// The helpers of Codex, and those of the language that lead nowhere.
const GLOBALS: &str = "text image audio generatedImage notify store load exit yield_control clearTimeout ALL_TOOLS \
    undefined NaN Infinity String Number Boolean Math Date Error RegExp Promise parseInt parseFloat isNaN \
    encodeURIComponent decodeURIComponent";
/// Other methods of these globals reach prototypes, or change what they are given.
const METHODS: &str = "JSON.stringify Object.keys Object.values Object.entries Array.isArray Array.from";
const INTERNALS: &str = "constructor prototype caller callee";
/// A tool's arguments pass through `toJSON`, and the others are trusted to be an array's own.
const TRUSTED_METHODS: &str = "toJSON map flatMap forEach entries";

pub fn doubt(tree: &Tree<'_>) -> Option<Doubt> {
    tree.kinds().enumerate().find_map(|(node, kind)| {
        let (is_confined, why) = judge(tree, node, kind);
        (!is_confined).then(|| Doubt { why, at: kind.span().start as usize })
    })
}

fn judge(tree: &Tree<'_>, node: Node, kind: AstKind<'_>) -> (bool, &'static str) {
    const PROPERTY: &str = "uses a property that is internal, or is chosen at run time";
    const CHANGE: &str = "changes something other than a variable of its own";
    const SYNTAX: &str = "uses JavaScript that the guard does not follow";
    let is_own = |name: &IdentifierReference<'_>| tree.declaration(name).is_some();
    let declares = |left: &ForStatementLeft<'_>| matches!(left, ForStatementLeft::VariableDeclaration(_));
    match kind {
        AstKind::IdentifierReference(name) => (
            is_own(name) || is_harmless_global(tree, node, &name.name),
            "uses a global other than to call a tool by name or to handle a result",
        ),
        AstKind::StaticMemberExpression(it) => (is_ordinary(&it.property.name), PROPERTY),
        AstKind::ComputedMemberExpression(it) => match &it.expression {
            Expression::StringLiteral(name) => (is_ordinary(&name.value), PROPERTY),
            index => (is_number(tree, index), PROPERTY),
        },
        AstKind::BindingProperty(it) => {
            (!it.computed && it.key.static_name().is_some_and(|name| is_ordinary(&name)), PROPERTY)
        }
        AstKind::ObjectProperty(it) => (is_data(it), PROPERTY),
        AstKind::AssignmentExpression(it) => {
            (matches!(&it.left, AssignmentTarget::AssignmentTargetIdentifier(name) if is_own(name)), CHANGE)
        }
        AstKind::UpdateExpression(it) => (
            matches!(&it.argument, SimpleAssignmentTarget::AssignmentTargetIdentifier(name) if is_own(name)),
            CHANGE,
        ),
        AstKind::UnaryExpression(it) => (it.operator != UnaryOperator::Delete, CHANGE),
        AstKind::ForOfStatement(it) => (declares(&it.left), CHANGE),
        AstKind::ForInStatement(it) => (declares(&it.left), CHANGE),
        AstKind::VariableDeclaration(it) => {
            (matches!(it.kind, VariableDeclarationKind::Const | VariableDeclarationKind::Let), SYNTAX)
        }
        AstKind::NewExpression(it) => (
            ["Promise", "Error", "Date", "RegExp"].iter().any(|name| tree.is_global(&it.callee, name)),
            SYNTAX,
        ),
        AstKind::TaggedTemplateExpression(it) => (is_string_raw(tree, &it.tag), SYNTAX),
        _ => (PLAIN.contains(&kind.ty()), SYNTAX),
    }
}

fn is_harmless_global(tree: &Tree<'_>, node: Node, name: &str) -> bool {
    match tree.lineage(node) {
        _ if among(name, GLOBALS) => true,
        [_, AstKind::StaticMemberExpression(member), AstKind::CallExpression(call)]
            if call.callee.span() == member.span =>
        {
            match (name, member.property.name.as_str()) {
                // This one would return `tools` itself.
                ("tools", tool) => tool != "valueOf",
                // A reviver can give any property a function.
                ("JSON", "parse") => matches!(&call.arguments[..], [only] if !only.is_spread()),
                (_, method) => among(&format!("{name}.{method}"), METHODS),
            }
        }
        // Some hosts evaluate a string that is given in place of a function.
        [callee, AstKind::CallExpression(call), _] if name == "setTimeout" => {
            call.callee.span() == callee.span()
                && call.arguments.first().is_some_and(|it| is_function(tree, it))
        }
        _ => false,
    }
}

/// An arrow function, or the `resolve` of a new promise.
fn is_function(tree: &Tree<'_>, argument: &Argument<'_>) -> bool {
    match argument {
        Argument::Identifier(name) => matches!(
            unassigned(tree, name).map(|binding| tree.lineage(binding)),
            Some([_, AstKind::FormalParameter(parameter), _, _, AstKind::NewExpression(_)])
                if parameter.initializer.is_none()
        ),
        other => matches!(other, Argument::ArrowFunctionExpression(_)),
    }
}

fn is_ordinary(property: &str) -> bool {
    !property.starts_with("__") && !among(property, INTERNALS)
}

fn is_data(property: &ObjectProperty<'_>) -> bool {
    let is_no_function =
        property.value.is_literal() || matches!(property.value, Expression::ArrayExpression(_));
    let is_fit = |name: &str| is_ordinary(name) && (is_no_function || !among(name, TRUSTED_METHODS));
    property.kind == PropertyKind::Init
        && !property.computed
        && property.key.static_name().is_some_and(|name| is_fit(&name))
}

fn is_number(tree: &Tree<'_>, expression: &Expression<'_>) -> bool {
    match expression {
        Expression::BinaryExpression(it) if it.operator == BinaryOperator::Addition => {
            is_number(tree, &it.left) && is_number(tree, &it.right)
        }
        Expression::BinaryExpression(it) => it.operator.is_arithmetic(),
        Expression::Identifier(name) => unassigned(tree, name).is_some_and(|binding| is_index(tree, binding)),
        other => other.is_number_literal(),
    }
}

/// The `i` of `let i = 0`, of `list.map((item, i) => ...)` or of `for (const [i, item] of list.entries())`.
fn is_index(tree: &Tree<'_>, binding: Node) -> bool {
    match tree.lineage(binding) {
        [_, AstKind::VariableDeclarator(it), _, _, _] => {
            it.init.as_ref().is_some_and(Expression::is_number_literal)
        }
        [
            name,
            AstKind::ArrayPattern(pair),
            AstKind::VariableDeclarator(_),
            _,
            AstKind::ForOfStatement(each),
        ] => {
            let Expression::CallExpression(call) = &each.right else { return false };
            matches!(pair.elements.first(), Some(Some(first)) if first.span() == name.span())
                && call.arguments.is_empty()
                && matches!(method(call), Some((_, "entries")))
        }
        _ => matches!(tree.callback_parameter(binding), Some((_, 1))),
    }
}

fn unassigned(tree: &Tree<'_>, name: &IdentifierReference<'_>) -> Option<Node> {
    tree.declaration(name).filter(|_| !tree.assigned.contains(name.name.as_str()))
}

pub fn is_string_raw(tree: &Tree<'_>, tag: &Expression<'_>) -> bool {
    matches!(tag, Expression::StaticMemberExpression(it) if it.property.name == "raw" && tree.is_global(&it.object, "String"))
}
